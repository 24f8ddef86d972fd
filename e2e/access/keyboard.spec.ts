import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import {
  commandInput,
  gameOutput,
  PASSWORD,
  spokenLines,
  terminal,
  waitForFeatures,
  waitUntilConnected,
} from "../support/player";

/** Presses a key until focus is on the target, which must then show that it has it. */
async function reach(target: Locator, key = "Tab") {
  await expect(target).toBeAttached();
  const hasFocus = () => target.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 40 && !(await hasFocus()); presses++)
    await target.page().keyboard.press(key);
  await expect(target).toBeFocused();
  await expect(target).toBeInViewport();
  await expect(target).toHaveCSS("outline-style", "solid");
}

async function enter(page: Page, text: string) {
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

test("a blind player signs up and finishes a quest by keyboard alone", async ({
  page,
  startMaid,
}) => {
  const { keyboard } = page;
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const notice = page.locator("[aria-live=assertive] > p").last();
  const input = commandInput(page);
  const conversation = page.getByRole("region", { name: "Conversation with Maud" });

  await test.step("screen-reader mode is the first stop, and sign-up follows", async () => {
    await page.goto((await startMaid()).url);
    const mode = page.getByRole("checkbox", { name: "Screen-reader mode" });
    await expect(mode).toBeVisible();
    await keyboard.press("Tab");
    await expect(mode).toBeFocused();
    await keyboard.press("Space");
    await reach(button("Sign up"));
    await keyboard.press("Enter");
    await expect(page.getByRole("heading", { name: "New account" })).toBeFocused();
    await reach(page.getByLabel("Username"));
    await keyboard.type("listener");
    await keyboard.press("Tab");
    await enter(page, PASSWORD);
    await expect(page.getByRole("heading", { name: "Make your first character" })).toBeFocused();
    await keyboard.press("Tab");
    await enter(page, "Listener");
    await waitUntilConnected(page);
    await expect(input).toBeFocused();
    await waitForFeatures(page);
  });

  await test.step("each line of the quest is announced once, in order", async () => {
    await expect(gameOutput(page)).toContainText("The Quay");
    await enter(page, "talk maud");
    await expect(gameOutput(page)).toContainText("Can I help?");
    await expect(input).toBeFocused();
    await expect(conversation).toBeVisible();
    await keyboard.press("F6");
    await expect(conversation).toBeFocused();
    await reach(button("Can I help?"));
    await keyboard.press("Enter");
    await expect(gameOutput(page)).toContainText("First Things First");
    await expect(conversation).toBeFocused();
    await keyboard.press("Control+K");
    const commands = ["north", "get kettle", "south", "talk maud"];
    for (const command of commands) await enter(page, command);
    await expect(gameOutput(page)).toContainText("Quest complete: First Things First.");

    const lines = await spokenLines(page);
    const milestones = /^(The Quay|Fish Market|Quest complete)/;
    expect(lines.flatMap((line) => milestones.exec(line)?.[0] ?? [])).toEqual([
      "The Quay",
      "Fish Market",
      "The Quay",
      "Quest complete",
    ]);
    const noise = (line: string) =>
      !/\p{L}/u.test(line) || commands.includes(line.replace(/^> /, ""));
    expect(lines.filter(noise)).toEqual([]);
    // The world has been told, and sends no prompt of vitals.
    await expect(terminal(page)).not.toContainText(/HP \d+/);
  });

  await test.step("the conversation gives way when focus goes to a panel beneath it", async () => {
    await expect(conversation).toBeVisible();
    await keyboard.press("Control+Shift+H");
    await expect(page.getByRole("region", { name: "Chat" })).toBeFocused();
    await expect(conversation).toBeHidden();
    await keyboard.press("Control+K");
  });

  await test.step("keys read lines, chat, vitals, the room and effects", async () => {
    await enter(page, "say Tea at last");
    await expect(gameOutput(page)).toContainText("Tea at last");
    for (const [key, words] of [
      ["Alt+Shift+V", /Health \d+ of \d+/],
      ["Alt+1", /Tea at last/],
      ["Alt+Shift+R", /The Quay.*Exits: .*north/i],
      ["Alt+Shift+E", /No effects/],
    ] as const) {
      await keyboard.press(key);
      await expect(notice).toHaveText(words);
    }
    // The world may speak at any moment, so the latest line is whichever was last announced.
    await expect(async () => {
      await keyboard.press("Alt+Shift+E");
      await keyboard.press("Control+1");
      expect(await notice.textContent()).toBe((await spokenLines(page)).at(-1));
    }).toPass();
  });

  await test.step("skip links, dialogs and menus give focus back", async () => {
    await reach(page.getByRole("link", { name: "Skip to the input" }), "Shift+Tab");
    await keyboard.press("Enter");
    await expect(input).toBeFocused();
    await keyboard.press("F2");
    await expect(page.getByRole("dialog", { name: "Review" })).toContainText("Quest complete");
    // A dialog hides the page from a screen reader, but must not silence the game.
    await expect(gameOutput(page)).toBeAttached();
    await keyboard.press("Escape");
    await expect(input).toBeFocused();

    await reach(button("Menu"), "Shift+Tab");
    await keyboard.press("Enter");
    await expect(page.getByRole("menuitem").first()).toBeFocused();
    await keyboard.type("Key");
    await expect(page.getByRole("menuitem", { name: "Keyboard shortcuts" })).toBeFocused();
    await keyboard.press("Enter");
    await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toBeVisible();
    await keyboard.press("Escape");
    await expect(button("Menu")).toBeFocused();
  });

  await test.step("the map is text, and walks to a room by name", async () => {
    const map = page.getByRole("region", { name: "Map", exact: true });
    await keyboard.press("Control+M");
    await expect(map).toBeFocused();
    await expect(map).toContainText("North: Fish Market");
    await reach(map.getByLabel("Find a room"));
    await enter(page, "fish");
    await expect(page.getByRole("region", { name: "Announcements" })).toContainText(
      "Arrived at Fish Market.",
    );
  });

  await test.step("restored scrollback is not read again", async () => {
    await page.reload();
    await waitUntilConnected(page);
    await expect(input).toBeFocused();
    await enter(page, "say Still here");
    await expect(gameOutput(page)).toContainText("Still here");
    await expect(gameOutput(page)).not.toContainText("Quest complete");
  });
});
