import type { Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { expectAccessible } from "../support/axe";
import { expect, test } from "../support/fixtures";
import { commandInput, send, terminal } from "../support/player";
import { numbered, play, presetSettings, rows, settled } from "./screen";

async function exported(page: Page, button: string): Promise<string> {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  return readFile(await (await download).path(), "utf8");
}

test("search and review", async ({ page, telnet: { mud, maid } }) => {
  await play(page, maid);
  const dialog = page.getByRole("dialog", { name: "Review" });

  await test.step("the first search takes the very next keys", async () => {
    await page.keyboard.press("Control+F");
    await page.keyboard.type("test");
    await expect(page.getByRole("search")).toContainText("1 of 1");
    await expect(commandInput(page)).toHaveValue("");
    await page.keyboard.press("Escape");
  });

  await test.step("the review view is real text that holds still", async () => {
    await send(page, "read sign");
    await expect.poll(() => mud.lines).toEqual(["read sign"]);
    mud.write(`\x1b[31mA needle\x1b[0m <b>here</b>: ${maid.url}/x.\r\nGo on? `);
    await expect(terminal(page)).toContainText("Go on?");
    await page.keyboard.press("F2");
    await expect(dialog.getByText("Go on?")).toBeFocused();
    await expect(dialog.getByRole("heading", { name: "read sign" })).toBeVisible();
    await expect(dialog.getByRole("link")).toHaveAttribute("href", `${maid.url}/x`);
    await expect(dialog).toContainText("A needle <b>here</b>");
    await expectAccessible(page);

    mud.write("\r\n", numbered(1, 4000), "A second NEEDLE.\r\n", numbered(4001, 9000));
    const showNew = dialog.getByRole("button", { name: "Show 9,002 new lines" });
    await expect(showNew).toBeVisible();
    await expect(dialog.getByText("Go on?")).toBeFocused();
    await expect(dialog).not.toContainText("line 1.");
    await showNew.click();
    await expect(dialog).toContainText("line 9000.");
  });

  await test.step("it is searched with the browser's own key", async () => {
    await page.keyboard.press("Control+F");
    await page.keyboard.type("needle");
    await expect(dialog.locator("mark", { hasText: /NEEDLE/ })).toBeInViewport();
    await expect(dialog.locator("[role=status]")).toHaveText("2 of 2");
    await page.keyboard.press("Enter");
    await expect(dialog.locator("mark", { hasText: /needle/ })).toBeInViewport();
    await page.keyboard.press("F2");
    await expect(commandInput(page)).toBeFocused();
  });

  await test.step("the terminal's search scrolls to each match and marks it", async () => {
    await page.keyboard.press("Control+F");
    await page.keyboard.type("needle");
    await expect(commandInput(page)).toHaveValue("");
    const match = terminal(page).getByText("NEEDLE", { exact: true });
    await expect(match).toHaveCSS("background-color", "rgb(255, 176, 64)");
    await page.keyboard.press("Enter");
    await expect(terminal(page)).toContainText("A needle");
    await expect(page.getByRole("search")).toContainText("1 of 2");
    await page.keyboard.press("Escape");
    await expect(commandInput(page)).toBeFocused();
  });
});

test("logs hold each line once, and can be exported and deleted", async ({ page, telnet }) => {
  const { mud, maid } = telnet;
  await presetSettings(page, { showTimestamps: true });
  await play(page, maid);
  const openLogs = async () => {
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("menuitem", { name: "Logs" }).click();
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(1);
  };
  mud.write("\x1b[32m<script>before</script>\x1b[0m\r\n");
  await expect.poll(async () => (await rows(page)).at(-1)).toMatch(/^\d\d:\d\d:\d\d <script>/);
  await openLogs();
  await page.reload();
  await settled(page);
  mud.write("after\r\n");
  await expect(terminal(page)).toContainText("after");

  await openLogs();
  await expectAccessible(page);
  await page.getByRole("button", { name: /\d lines/ }).click();
  await expect(page.getByRole("group", { name: /\d{4}/ })).toContainText("after");
  const text = await exported(page, "Export as text");
  expect(text.replace(/^\S+ /gm, "")).toMatch(/test game\.\n<script>before<\/script>\nafter\n$/);
  expect(text.match(/before/g)).toHaveLength(1);
  expect(await exported(page, "Export as HTML")).toMatch(/color:#\w+">&#60;script&#62;before/);

  await page.getByRole("button", { name: "All logs" }).click();
  await page.getByRole("button", { name: /^Delete the log/ }).click();
  await page.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(page.getByText("No logs yet")).toBeVisible();
});
