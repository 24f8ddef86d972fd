import type { Page } from "@playwright/test";
import { WILL_ECHO, WONT_ECHO } from "../support/fake-mud";
import { expect, test } from "../support/fixtures";
import { FlakyLink } from "../support/flaky-link";
import { commandInput, NETWORK_ERRORS, send, terminal } from "../support/player";
import { CLIPBOARD, play, rows, settled } from "./screen";

test.use(CLIPBOARD);

async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await commandInput(page).press("Control+V");
}

test("history, completion and pasting", async ({ page, telnet: { mud, maid } }) => {
  await play(page, maid);
  const input = commandInput(page);
  await expect(input).toBeFocused();

  await test.step("history outlasts a reload, and is searched by prefix or by any part", async () => {
    for (const command of ["say one", "north", "say two"]) await send(page, command);
    await expect(terminal(page)).toContainText("say two");
    await page.reload();
    await settled(page);
    await page.keyboard.type("sa");
    for (const [key, text] of [
      ["ArrowUp", "say two"],
      ["ArrowUp", "say one"],
      ["ArrowDown", "say two"],
      ["ArrowDown", "sa"],
      ["Escape", ""],
    ] as const) {
      await page.keyboard.press(key);
      await expect(input).toHaveValue(text);
    }
    await page.keyboard.press("Control+R");
    await page.keyboard.type("ORT");
    await expect(page.getByRole("combobox", { name: "Text to find" })).toHaveValue("ORT");
    await page.keyboard.press("Enter");
    await expect(input).toHaveValue("north");
    await expect(input).toBeFocused();
  });

  await test.step("Tab completes from recent words, and leaves an empty input", async () => {
    mud.write("A goblin guards a goblet and a halberd.\r\n");
    await expect(terminal(page)).toContainText("halberd");
    await input.fill("get hal");
    await input.press("Tab");
    await expect(input).toHaveValue("get halberd ");
    await input.fill("kill go");
    await input.press("Tab");
    await expect(page.getByRole("option")).toHaveText(["goblin", "goblet"]);
    await expect(page.locator("[aria-live]", { hasText: "2 completions" })).toBeAttached();
    await input.press("Tab");
    await expect(input).toHaveValue("kill goblin");
    await input.fill("");
    await input.press("Tab");
    await expect(input).not.toBeFocused();
  });

  await test.step("a paste of several lines is shown first", async () => {
    mud.lines.length = 0;
    await paste(page, "drop all\nquit");
    await page.getByRole("button", { name: "Cancel" }).click();
    await paste(page, "a\r\nb;c\n");
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText(["a", "b;c"]);
    await page.getByRole("button", { name: "Send all" }).click();
    await expect.poll(() => mud.lines).toEqual(["a", "b;c"]);
    await expect(input).toBeFocused();
    await paste(page, "say \x07hi\n");
    await expect(input).toHaveValue("say hi");
    await expect(page.getByText("Control characters were removed").first()).toBeAttached();
  });
});

test("a password is sent and kept nowhere", async ({ page, telnet, own, allowConsoleError }) => {
  const { mud, maid } = telnet;
  const link = await own(new FlakyLink(maid.port)).start();
  allowConsoleError(NETWORK_ERRORS);
  await play(page, link);
  const input = commandInput(page);

  await test.step("in a login line", async () => {
    mud.onLine = (line) => mud.write(`Huh? ${line}\r\n`);
    await send(page, "connect Name s3cret;1");
    await expect(terminal(page)).toContainText("Huh? connect Name ********");
    mud.onLine = () => {};
  });

  await test.step("masked, with an unsent command put aside", async () => {
    await input.fill("look");
    mud.write(WILL_ECHO, "Password: ");
    await expect(input).toHaveAttribute("type", "password");
    await page.keyboard.type("s3cret’2");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await expect.poll(() => mud.lines).toEqual(["connect Name s3cret;1", "s3cret’2"]);
    await page.keyboard.type("s3cret3");
    mud.write(WONT_ECHO, "\r\n");
    await expect(input).toHaveValue("look");
    await expect(input).toHaveAttribute("type", "text");
    for (const key of ["Control+Z", "Control+Z", "Escape", "ArrowUp", "ArrowUp"]) {
      await page.keyboard.press(key);
      await expect(input).not.toHaveValue(/s3cret/);
    }
  });

  await test.step("while the link is down, it stays in the field", async () => {
    await send(page, "wave");
    mud.write(WILL_ECHO);
    await expect(input).toHaveAttribute("type", "password");
    link.setDown(true);
    await expect(page.locator("[data-connection=reconnecting]")).toBeAttached();
    await send(page, "s3cret4");
    await expect(page.getByRole("list", { name: "Not delivered" })).toContainText("never queued");
    await expect(input).toHaveValue("s3cret4");
    link.setDown(false);
    await expect(page.locator("[data-connection=connected]")).toBeAttached();
    await input.press("Enter");
    await expect.poll(() => mud.lines.at(-1)).toBe("s3cret4");
  });

  await test.step("a game that never unmasks can be overruled", async () => {
    await page.getByRole("button", { name: "Unmask" }).click();
    await send(page, "score");
    await input.press("ArrowUp");
    await expect(input).toHaveValue("score");
    mud.write(WONT_ECHO);
  });

  await test.step("an ordinary command waits in sight for the link", async () => {
    await expect(page.getByRole("button", { name: "Mask" })).toBeHidden();
    link.setDown(true);
    await expect(page.locator("[data-connection=reconnecting]")).toBeAttached();
    await send(page, "smile");
    await expect.poll(async () => (await rows(page)).at(-1)).toBe("› smile  (queued)");
  });

  expect(await page.content()).not.toContain("s3cret");
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    "s3cret",
  );
});
