import { expectAccessible } from "../support/axe";
import { WILL_ECHO, WONT_ECHO } from "../support/fake-mud";
import { expect, test } from "../support/fixtures";
import {
  commandInput,
  NETWORK_ERRORS,
  playAsGuest,
  send,
  terminal,
  waitUntilConnected,
} from "../support/player";
import { openEditor } from "./editor";

test("rules made in the editor work, survive a reload, and cannot hang the page", async ({
  page,
  telnet: { mud, maid },
}) => {
  await playAsGuest(page, maid);
  mud.write("Eve tells you 'hello'\r\n");
  await expect(terminal(page)).toContainText("hello");
  const editor = await openEditor(page);
  const startTrigger = async (pattern: string, match: string) => {
    await editor.getByRole("button", { name: "New trigger" }).press("Enter");
    await expect(editor.getByLabel("When the game says")).toBeFocused();
    await page.keyboard.insertText(pattern);
    await editor.getByLabel("Match by").selectOption({ label: match });
  };
  const save = () => editor.getByRole("button", { name: "Save" }).press("Enter");

  await startTrigger("^(\\w+ tells", "Regular expression");
  await expect(editor.getByRole("alert")).toContainText("not a regular expression");
  await editor.getByLabel("When the game says").fill("^(\\w+) tells you '(.*)'$");
  await editor.getByLabel("Commands", { exact: true }).fill("reply %2");
  await expect(editor.getByRole("region", { name: "Test" })).toContainText("→ reply hello");
  await expectAccessible(page, "the rule editor", editor);
  await save();
  await expect(editor.getByRole("button", { name: /Trigger: reply %2/ })).toBeFocused();

  await startTrigger("You are hungry.", "Part of the line");
  await editor.getByLabel("Commands", { exact: true }).fill("eat");
  await editor.getByRole("button", { name: "Add an action" }).press("Enter");
  await editor.getByLabel("And this").selectOption({ label: "Hide the line (gag)" });
  await save();

  await startTrigger("^(a+)+$", "Regular expression");
  await editor.getByLabel("Name (optional)").fill("Greedy");
  await save();

  await editor.getByRole("button", { name: "New key" }).press("Enter");
  await editor.getByRole("textbox", { name: "Key" }).press("F9");
  await editor.getByLabel("Commands", { exact: true }).fill("flee");
  await save();
  await editor.getByRole("tab", { name: "Options" }).click();
  await expect(editor.getByLabel("Command stacking")).toHaveValue("auto");
  await page.keyboard.press("Escape");

  for (const line of ["#alias foo foo", "#alias s3cret oops", "foo", "dig Hall;hall", "2n"])
    await send(page, line);
  await commandInput(page).press("F9");
  await expect(terminal(page)).toContainText("Stopped “foo”");
  await expect.poll(() => mud.lines).toEqual(["dig Hall;hall", "n", "n", "flee"]);

  mud.lines.length = 0;
  mud.write("You are ");
  await expect(page.getByRole("main")).toContainText("You are");
  mud.write("hungry.\r\n", `${"a".repeat(60)}!\r\n`, "Eve tells you 'hi;drop all'\r\n");
  await expect(terminal(page)).toContainText("The rule “Greedy” was switched off");
  await expect.poll(() => mud.lines).toEqual(["eat", "reply hi;drop all"]);
  await expect(terminal(page)).toContainText("aaaa!");
  await expect(page.getByRole("main")).not.toContainText("You are");

  await page.reload();
  await waitUntilConnected(page);
  await expect(terminal(page)).toContainText("Eve tells you 'hi;drop all'");
  await expect(terminal(page)).not.toContainText("hungry");
  mud.write(WILL_ECHO, "Password: ");
  await page.locator("input[type=password]").fill("s3cret");
  await page.keyboard.press("Enter");
  await expect.poll(() => mud.lines).toEqual(["eat", "reply hi;drop all", "s3cret"]);
  mud.write(WONT_ECHO, "\r\n");

  mud.onLine = (line) => line === "eat" && mud.write("You are hungry.\r\n");
  mud.write("You are hungry.\r\n");
  await expect.poll(() => mud.lines.length).toBeGreaterThan(6);
  await page.keyboard.press("Control+Period");
  await expect(page.getByRole("button", { name: "Resume" })).toBeVisible();
  mud.onLine = () => {};
  await send(page, "one");
  await expect.poll(() => mud.lines.at(-1)).toBe("one");
  mud.write("You are hungry.\r\nAll quiet.\r\n");
  await expect(terminal(page)).toContainText("All quiet.");
  await send(page, "two");
  await expect.poll(() => mud.lines.slice(-2)).toEqual(["one", "two"]);
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("play goes on when the engine cannot be loaded", async ({
    page,
    telnet: { mud, maid },
    allowConsoleError,
  }) => {
    allowConsoleError(NETWORK_ERRORS);
    await playAsGuest(page, maid);
    await send(page, "#alias k kill");
    await expect(terminal(page)).toContainText("Saved the alias");
    await page.route(/\/assets\/engine-[\w-]{8}\.js$/, (route) => route.abort());
    await page.reload();
    await waitUntilConnected(page);
    await send(page, "k");
    await expect.poll(() => mud.lines).toEqual(["k"]);
    await expect(terminal(page)).toContainText("Welcome to the test game.");
  });
});
