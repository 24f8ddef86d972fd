import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import {
  commandInput,
  PASSWORD,
  PHONE,
  terminal,
  waitForFeatures,
  waitUntilConnected,
} from "../support/player";
import { expectFingerSized, expectNoOverflow } from "./fit";

// Without motion, nothing is measured half way through a transition.
test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

async function swipe(page: Page, way: "left" | "right") {
  // A drag on the map's drawing pans it, so the finger goes along the tools above.
  const tools = page.getByRole("button", { name: "Map options" });
  const box = (await tools.isVisible()) ? await tools.boundingBox() : null;
  const y = box ? box.y + box.height / 2 : 420;
  const session = await page.context().newCDPSession(page);
  const stops = way === "left" ? [290, 220, 140, 60] : [60, 140, 220, 300];
  for (const [step, x] of stops.entries()) {
    const type = step === 0 ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

test("a player signs up and finishes a quest by touch alone", async ({ page, startMaid }) => {
  const whole = page.locator("html");
  const tap = (name: string | RegExp) => page.getByRole("button", { name, exact: true }).tap();
  const tab = (name: string) => page.getByRole("navigation").getByRole("tab", { name });
  const front = page.getByRole("navigation").getByRole("tab", { selected: true });
  // As an on-screen keyboard does it, with no key events.
  const write = async (label: string, text: string) => {
    await page.getByLabel(label, { exact: true }).tap();
    await page.keyboard.insertText(text);
  };
  const expectFit = async (what: string) => {
    await expectNoOverflow(whole, what);
    await expectFingerSized(whole, what);
  };

  await page.goto((await startMaid()).url);
  await tap("Sign up");
  await write("Username", "thumbs");
  await write("Password", PASSWORD);
  await tap("Create account");
  await write("Name", "Thumbs");
  await tap("Create and play");
  await waitUntilConnected(page);
  await waitForFeatures(page);

  await test.step("the quest, by the input, the sheet, the pad and the room panel", async () => {
    await write("Command", "talk maud");
    await tap("Send");
    await expect(commandInput(page)).toBeFocused();
    await tap("Can I help?");
    await expect(terminal(page)).toContainText("First Things First");
    await expectFit("the dialogue");
    await tap("End the conversation");
    await tap("North");
    await expect(page.getByRole("banner")).toContainText("Fish Market");
    await expectFit("the game");
    await tab("Room").tap();
    await tap(/^Maud's kettle.*Take$/);
    await tab("Game").tap();
    await tap("South");
    await tab("Room").tap();
    await tap(/^Maud .*Talk$/);
    await expect(page.getByRole("log")).toContainText("Quest complete: First Things First.");
    await tap("End the conversation");
  });

  await test.step("swipes lead through every panel, each of which fits 320 px", async () => {
    await page.setViewportSize({ width: 320, height: 844 });
    await tab("Game").tap();
    const names = await page.getByRole("navigation").getByRole("tab").allTextContents();
    expect(names).toHaveLength(7);
    for (const name of names.slice(1)) {
      await swipe(page, "left");
      await expect(front).toHaveText(name);
      await expect(page.locator(".animate-spin")).toHaveCount(0);
      await expectFit(name);
    }
    await swipe(page, "right");
    await expect(front).toHaveText(names.at(-2)!);
  });

  await test.step("the input and the newest lines stay in sight on a low screen", async () => {
    await tab("Game").tap();
    // A keyboard shrinks the page, as on Android. The last size is a desktop's at 400% zoom.
    for (const [what, width, height] of [
      ["landscape", 844, 390],
      ["landscape with a keyboard", 844, 170],
      ["zoomed", 320, 256],
    ] as const) {
      await page.setViewportSize({ width, height });
      await write("Command", `say ${height}`);
      await tap("Send");
      const said = terminal(page).locator("> div", { hasText: `"${height}` });
      await expect(said).toBeInViewport({ ratio: 0.9 });
      await expect(commandInput(page)).toBeInViewport({ ratio: 0.9 });
      await expect.poll(() => terminal(page).locator("> div").count()).toBeGreaterThan(3);
      await expectFit(what);
    }
    await tab("Inventory").tap();
    const panel = await page.getByRole("region", { name: "Inventory" }).boundingBox();
    expect(panel!.height).toBeGreaterThan(200);
  });
});
