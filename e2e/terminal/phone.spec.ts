import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { gmcp, WILL_GMCP } from "../support/fake-mud";
import { commandInput, PHONE, terminal } from "../support/player";
import { CLIPBOARD, clipboard, numbered, play, pointAt, rows, type Point } from "./screen";

test.use({ ...PHONE, ...CLIPBOARD });

/** A finger, whose events carry times of the test's choosing, so that its speed is not the machine's. */
async function finger(page: Page) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Point[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (timestamp += 0.01) });
  const swipe = async ({ x, y }: Point, across: number, down: number) => {
    const sent = [touch("touchStart", { x, y })];
    for (let step = 1; step <= 10; step++) {
      await sent.at(-1);
      sent.push(touch("touchMove", { x: x + (across * step) / 10, y: y + (down * step) / 10 }));
    }
    await Promise.all([...sent, touch("touchEnd")]);
  };
  return { touch, swipe };
}

const PROSE = [
  "The harbour wall runs east from here, slick with weed and crowded with gulls",
  "that watch the boats come in. A flight of worn steps leads down to the water,",
  "where a ferry waits.",
];
const TABLE = [
  "Name          Level   Class          Guild                  Idle",
  "Anselm           12   Tidecaller     Lamplighters            3m",
];

test("reading and typing by touch", async ({ page, telnet: { mud, maid } }) => {
  await play(page, maid);
  const input = commandInput(page);
  const { touch, swipe } = await finger(page);
  await expect(input).not.toBeFocused();

  await test.step("vitals alone leave the game's name in the header", async () => {
    mud.write(WILL_GMCP, gmcp("Char.Vitals", { hp: 5, maxhp: 9 }));
    await expect(page.getByRole("meter", { name: "Health" })).toBeVisible();
    expect((await page.getByRole("heading", { level: 1 }).boundingBox())!.width).toBeGreaterThan(
      20,
    );
  });

  await test.step("prose is joined to fit, and a table keeps its shape", async () => {
    mud.write([...PROSE, ...TABLE, ""].join("\r\n"));
    await expect(terminal(page)).toContainText("Anselm");
    const shown = await rows(page);
    expect(shown.join(" ")).toContain(PROSE.join(" "));
    expect(shown.some((row) => row.includes("gulls that"))).toBe(true);
    expect(shown.at(-1)).toMatch(/^Anselm {11}12 {3}Tidecaller.*»$/);
    await swipe({ x: 340, y: (await pointAt(page, "Anselm", 0)).y }, -300, 0);
    await expect.poll(async () => (await rows(page)).at(-1)).toMatch(/Lamplighters {12}3m$/);
    await expect(terminal(page)).toBeVisible();
  });

  await test.step("the keyboard stays open, and buttons stand in for its missing keys", async () => {
    await input.tap();
    await page.keyboard.insertText("cast ‘heal’");
    await input.dispatchEvent("keydown", { key: "Enter", isComposing: true });
    await input.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
    await expect(input).toHaveValue("cast ‘heal’");
    await page.getByRole("button", { name: "Send", exact: true }).tap();
    await expect.poll(() => mud.lines).toEqual(["cast 'heal'"]);
    await page.getByRole("button", { name: "Earlier in history" }).tap();
    await expect(input).toHaveValue("cast 'heal'");
    await page.getByRole("button", { name: "Later in history" }).tap();
    await page.keyboard.insertText("board fer");
    await page.getByRole("button", { name: "Complete the word" }).tap();
    await expect(input).toHaveValue("board ferry ");
    await expect(input).toBeFocused();
  });

  await test.step("a tap on the output opens no keyboard, and a long press selects", async () => {
    await page.touchscreen.tap(200, 400);
    await expect(page.locator("input:focus, textarea:focus")).toHaveCount(0);
    const [from, to] = [await pointAt(page, "harbour", 2), await pointAt(page, "east from", 6)];
    await touch("touchStart", from);
    const copy = page.getByRole("button", { name: "Copy" });
    await expect(copy).toBeVisible();
    await touch("touchMove", to);
    await touch("touchEnd");
    await copy.tap();
    await expect.poll(() => clipboard(page)).toBe("harbour wall runs east from");
  });

  await test.step("a swipe down scrolls further than the finger went", async () => {
    mud.write(numbered(1, 500));
    await expect(terminal(page)).toContainText("line 500.");
    const top = async () => Number(/\d+/.exec((await rows(page))[0]!));
    const before = await top();
    await swipe({ x: 200, y: 150 }, 0, 200);
    // The finger's 200 pixels are about 12 rows.
    await expect.poll(top).toBeLessThan(before - 24);
  });
});
