import type { Page } from "@playwright/test";
import { contrastRatio, type Rgb } from "../../shared_frontend/src/theme/contrast";
import { GO_AHEAD } from "../support/fake-mud";
import { expect, test } from "../support/fixtures";
import { commandInput, send, terminal } from "../support/player";
import { CLIPBOARD, clipboard, numbered, play, pointAt, rows } from "./screen";

test.use(CLIPBOARD);

/** The colour and the background of each run of text that starts with `#`. */
function swatches(page: Page): Promise<[text: string, front: Rgb, back: Rgb][]> {
  return terminal(page).evaluate((grid) =>
    [...grid.querySelectorAll("span")]
      .filter((span) => span.textContent.startsWith("#"))
      .map((span) => {
        const { color, backgroundColor } = getComputedStyle(span);
        const clear = backgroundColor.endsWith(", 0)");
        const back = clear ? getComputedStyle(document.body).backgroundColor : backgroundColor;
        const [one, other] = [color, back].map((css) => css.match(/[\d.]+/g)!.map(Number));
        return [span.textContent, one as unknown as Rgb, other as unknown as Rgb];
      }),
  );
}

test("every colour can be read on every theme", async ({ page, telnet: { mud, maid } }) => {
  await play(page, maid);
  const codes = [
    ...Array.from({ length: 256 }, (_, index) => `38;5;${index}`),
    ...["30", "1;30", "2", "2;34", "7", "37;47", "44", "38;2;1;2;3", "38;2;255;200;100"],
  ];
  mud.write(codes.map((code) => `\x1b[${code}m#${code}\x1b[0m `).join(""), "\r\n");
  await expect(terminal(page)).toContainText("#38;2;255;200;100");
  await expect(terminal(page).getByText("#38;2;255;200;100")).toHaveCSS(
    "color",
    "rgb(255, 200, 100)",
  );

  for (const [media, least] of [
    [{ colorScheme: "dark" }, 4.5],
    [{ colorScheme: "light" }, 4.5],
    [{ contrast: "more" }, 7],
  ] as const) {
    await page.emulateMedia(media);
    await expect(async () => {
      const found = await swatches(page);
      expect(found).toHaveLength(codes.length);
      expect(found.filter(([, front, back]) => contrastRatio(front, back) < least)).toEqual([]);
    }).toPass({ timeout: 20_000 });
  }
});

test("text wraps, holds still, and can be copied and followed", async ({
  page,
  telnet,
  allowConsoleError,
}) => {
  const { mud, maid } = telnet;
  await play(page, maid);
  const prose = "The lamplighter walks the harbour wall, counting boats. ".repeat(5).trim();
  const art = ["+--------+   /\\", "|  map   |  /  \\", "+--------+ /____\\"];

  await test.step("an echo stands after the prompt that it closed", async () => {
    mud.write("hp 20> ", GO_AHEAD);
    await expect.poll(() => rows(page)).toContain("hp 20>");
    mud.onLine = () => mud.write([prose, ...art, ""].join("\r\n"));
    await send(page, "look");
    await expect(terminal(page)).toContainText("/____\\");
    expect((await rows(page)).filter((row) => row.includes("hp 20"))).toEqual(["hp 20> look"]);
    mud.onLine = () => {};
  });

  await test.step("a resize wraps on words again, and spares art and the prompt", async () => {
    const prompt = "[hp 100/100 mana 100/100 moves 100/100 gold 123456 exits ns]";
    mud.write(prompt);
    const wide = await rows(page);
    await page.setViewportSize({ width: 360, height: 900 });
    await expect.poll(async () => (await rows(page)).length).toBeGreaterThan(wide.length + 3);
    await expect.poll(async () => (await rows(page)).join(" ")).toContain(prompt);
    const narrow = await rows(page);
    expect(narrow.join(" ")).toContain(prose);
    expect(narrow).toEqual(expect.arrayContaining(art));
    await page.setViewportSize({ width: 1440, height: 900 });
    await expect.poll(() => rows(page)).toContain(prompt);
    mud.write("\r\n");
  });

  await test.step("a copy has no breaks of the terminal's making, and typing goes on", async () => {
    const [from, to] = [await pointAt(page, "hp 20> look", 7), await pointAt(page, "|  map", 6)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
    await page.keyboard.press("Control+C");
    expect(await clipboard(page)).toBe(`look\n${prose}\n${art[0]}\n|  map`);

    const word = await pointAt(page, "lamplighter", 3);
    await page.mouse.dblclick(word.x, word.y);
    await page.keyboard.press("Control+C");
    expect(await clipboard(page)).toBe("lamplighter");
    await page.keyboard.type("say hi");
    await expect(commandInput(page)).toHaveValue("say hi");
    await expect(page.getByRole("button", { name: "Copy" })).toBeHidden();
  });

  await test.step("an address opens in a new tab", async () => {
    // A page of JSON names no icon, so the browser guesses one.
    allowConsoleError(/favicon\.ico/);
    const url = `${maid.url}/api/v1/health`;
    mud.write(`See (${url}).\r\n`);
    const link = await pointAt(page, "/api/v1");
    const opened = page.context().waitForEvent("page");
    await page.mouse.click(link.x, link.y);
    await expect(await opened).toHaveURL(url);
    await (await opened).close();
  });

  await test.step("scrolled back, nothing moves, and live output stays in sight", async () => {
    mud.write(numbered(1, 300));
    await expect(terminal(page)).toContainText("line 300.");
    await page.mouse.wheel(0, -1500);
    await expect(terminal(page)).not.toContainText("line 300.");
    const before = await rows(page);
    mud.write(numbered(301, 12_000));
    await expect(page.locator(".xterm-rows").nth(1)).toContainText("line 12000.");
    expect(await rows(page)).toEqual(before);

    await page.keyboard.press("Alt+PageUp");
    await expect.poll(async () => (await rows(page))[0]).toBe("line 2001.");
    await page.getByRole("button", { name: "Back to the latest (11,700 new lines)" }).click();
    await expect(terminal(page)).toContainText("line 12000.");
    await expect(page.locator(".xterm-rows")).toHaveCount(1);
    await expect(commandInput(page)).toBeFocused();
  });
});

test("a full screen that narrows keeps its newest line at the foot", async ({ page, world }) => {
  await page.setViewportSize({ width: 1440, height: 500 });
  await play(page, world);
  for (const command of ["north", "south", "north", "south"]) await send(page, command);
  await expect.poll(async () => (await rows(page)).join()).toMatch(/Fish Market.*The Quay/);
  await expect(terminal(page)).not.toContainText("Welcome");
  await page.setViewportSize({ width: 1100, height: 500 });
  await send(page, "say Narrow");
  await expect(terminal(page)).toContainText("You say");
  await expect.poll(async () => (await rows(page)).at(-1)).toMatch(/^HP /);
});
