import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { expectAccessible } from "../support/axe";
import { expect, test } from "../support/fixtures";
import { commandInput, playAsGuest, send, terminal } from "../support/player";
import { openEditor } from "./editor";

const sample = (name: string) =>
  readFileSync(
    new URL(
      `../../player_frontend/src/features/automation/import/testing/${name}`,
      import.meta.url,
    ),
  );

test("a file of each client is previewed and imported, and its rules fire", async ({
  page,
  telnet: { mud, maid },
}) => {
  await playAsGuest(page, maid);
  const editor = await openEditor(page);
  await editor.getByRole("tab", { name: "Import" }).click();
  const choose = (name: string, buffer: Buffer) =>
    editor
      .getByLabel("Choose a file")
      .setInputFiles({ name, buffer, mimeType: "application/octet-stream" });
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));

  await choose("broken.tin", Buffer.from("#alias {a} {b}\n#alias {c} {d\n"));
  await expect(editor.getByRole("alert")).toContainText("broken.tin, line 2");
  expect(await stored()).not.toContain("automation.group");

  // In GBK, the second byte of this character is a closing brace.
  await choose("gbk.tin", Buffer.from("#alias {a} {say \x95\x7d}", "latin1"));
  await expect(editor.getByRole("alert")).toContainText("gbk.tin, line 1");
  await editor.getByLabel("Encoding").selectOption("GBK");
  await expect(editor.getByRole("listitem")).toContainText("say 晑");
  await editor.getByLabel("Encoding").selectOption("Latin1");

  const files = [
    ["ranger.tin", sample("ranger.tin"), "There is nothing here like #if."],
    ["cleric.mcl", sample("cleric.mcl"), "It may hold a password"],
    ["thief.mpackage", Buffer.from(zipSync({ "thief.xml": sample("thief.xml") })), "Counter"],
  ] as const;
  for (const [name, buffer, skipped] of files) {
    await choose(name, buffer);
    await expect(editor.getByRole("heading", { name })).toBeFocused();
    await expect(editor.getByRole("region", { name: "Skipped" })).toContainText(skipped);
    if (name === "ranger.tin") await expectAccessible(page, "the preview", editor);
    await editor.getByRole("button", { name: /^Import \d+ rules/ }).click();
    await expect(editor.getByRole("status")).toContainText(`rules from ${name}`);
  }
  expect(await stored()).not.toMatch(/hunter2|aHVudGVyMg/);
  await page.keyboard.press("Escape");

  await send(page, "stow gem;smite;van");
  await commandInput(page).press("F5");
  await expect
    .poll(() => mud.lines)
    .toEqual([
      "get gem",
      "put gem sack",
      "cast smite rat",
      "say 100% done; honest",
      "flee",
      "hide",
      "flee",
    ]);

  mud.lines.length = 0;
  const lines = [
    ...["The wind howls.", "It starts to rain.", "A bird sings."],
    ...["Ann gives you bread.", "Bob bows to you.", "Cy falls asleep.", "A guard has gold coins."],
  ];
  mud.write(lines.map((line) => `${line}\r\n`).join(""));
  await expect
    .poll(() => mud.lines)
    .toEqual(["thank Ann for the bread", "bow Bob", "steal coins Cy"]);
  await expect(terminal(page)).toContainText("A guard has shiny coins.");
  await expect(terminal(page)).not.toContainText(/wind|rain|bird/);
  await expect(terminal(page).getByText("guard", { exact: true })).toHaveCSS(
    "color",
    "rgb(255, 136, 0)",
  );
});
