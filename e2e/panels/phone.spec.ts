import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { PHONE, playAsGuest, send, terminal } from "../support/player";
import { middleOf, panel } from "./panels";

test.use(PHONE);

/** Lifts the finger once `isThere` has passed, and without it in mid-flick. */
async function dragByFinger(
  page: Page,
  from: Locator,
  to: { x: number; y: number },
  isThere?: () => Promise<void>,
) {
  const session = await page.context().newCDPSession(page);
  const start = await middleOf(from);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  for (const share of [0.3, 0.6, 0.9, 1]) {
    const point = { x: start.x + (to.x - start.x) * share, y: start.y + (to.y - start.y) * share };
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  }
  await isThere?.();
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a finger moves by the pad, moves the pad, and drags an item to its slot", async ({
  page,
  world,
}) => {
  await playAsGuest(page, world);
  const header = page.getByRole("banner");
  const pad = page.getByRole("group", { name: "Direction pad" });
  const key = (name: string) => pad.getByRole("button", { name, exact: true });
  const padLeft = async () => (await pad.boundingBox())!.x;
  await expect(header.getByRole("meter", { name: "Health" })).toBeVisible();
  await expect(key("Northeast, no exit")).toBeVisible();
  const boxOf = async (locator: Locator) => (await locator.boundingBox())!;
  const row = (text: string) => terminal(page).locator("> div", { hasText: text }).last();
  const gapBelowText = async () => {
    const text = await boxOf(terminal(page));
    return (await boxOf(pad)).y - text.y - text.height;
  };
  await expect.poll(gapBelowText).toBeGreaterThan(0);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect
    .poll(async () => (await padLeft()) - (await boxOf(terminal(page))).width)
    .toBeGreaterThan(0);
  await page.setViewportSize(PHONE.viewport);
  await key("North").tap();
  await expect(header).toContainText("Fish Market");

  await key("Up, down and pad options").tap();
  await key("Move the pad").tap();
  await page.getByRole("menuitem", { name: "Top left" }).tap();
  await expect.poll(padLeft).toBeLessThan(20);
  await dragByFinger(page, key("Up, down and pad options"), { x: 380, y: 400 }, () =>
    expect.poll(padLeft).toBeGreaterThan(200),
  );
  await page.reload();
  await expect.poll(padLeft).toBeGreaterThan(200);
  expect(await gapBelowText()).toBeLessThan(0);
  await dragByFinger(page, key("Up, down and pad options"), { x: 70, y: 760 }, () =>
    expect.poll(padLeft).toBeLessThan(20),
  );
  await expect(page.locator("[data-docked]")).toBeVisible();
  expect(await padLeft()).toBeLessThan(20);

  const inventory = panel(page, "Inventory");
  await page.getByRole("tab", { name: "Inventory" }).tap();
  await inventory.getByRole("tab", { name: "Equipment" }).tap();
  const amulet = await middleOf(inventory.getByRole("img", { name: "Amulet: empty" }));
  await dragByFinger(
    page,
    inventory.getByRole("button", { name: "Drag a holiday scarf" }),
    amulet,
    () => expect(inventory.locator("[data-aimed-at]")).toHaveAttribute("title", "Amulet: empty"),
  );
  await expect(inventory.getByRole("button", { name: "Amulet: a holiday scarf" })).toBeVisible();

  // The answer to a command shows beneath the panel, and a tap on it goes back to the game.
  await send(page, "say Snug");
  await expect(row("You say")).toBeVisible();
  const cover = await boxOf(inventory);
  expect((await boxOf(row("You say"))).y).toBeGreaterThan(cover.y + cover.height);
  await page.getByRole("button", { name: "Back to the game's text" }).tap();
  await expect(inventory).toHaveCount(0);

  // On a small screen, a speech is shown from its start.
  await page.setViewportSize({ width: 320, height: 568 });
  await send(page, "talk dab");
  const said = page.getByRole("group", { name: "What was said" });
  const speech = said.getByRole("listitem").last();
  await expect.poll(async () => (await boxOf(speech)).y - (await boxOf(said)).y).toBeGreaterThan(0);

  // On a lower one still, or above a keyboard, the conversation keeps its field in sight.
  await page.setViewportSize({ width: 390, height: 500 });
  await expect(page.getByLabel("Reply to Dab")).toBeInViewport({ ratio: 0.95 });
});

test("the first tap after a flick of the pad or the map counts", async ({ page, world }) => {
  await playAsGuest(page, world);
  const tab = (name: string) => page.getByRole("tab", { name, exact: true });
  const handle = page.getByRole("button", { name: "Up, down and pad options" });
  await dragByFinger(page, handle, { x: 300, y: 200 });
  await tab("Map").tap();
  const map = panel(page, "Map")
    .getByRole("group")
    .filter({ has: page.locator("svg svg") });
  await expect(map).toBeVisible();
  await dragByFinger(page, map, { x: 200, y: 800 });
  await tab("Inventory").tap();
  await expect(panel(page, "Inventory")).toBeVisible();
});

test("the tabs' Spanish labels are whole at 320 px", async ({ newPage, world }) => {
  const page = await newPage({ ...PHONE, viewport: { width: 320, height: 568 }, locale: "es" });
  await page.goto(world.url);
  await page.getByRole("button", { name: "Jugar como invitado" }).tap();
  const tabs = page.getByRole("navigation").getByRole("tab");
  await expect(tabs).toHaveCount(7);
  const cut = await tabs
    .locator("span.truncate")
    .evaluateAll(
      (labels) => labels.filter((label) => label.scrollWidth > label.clientWidth).length,
    );
  expect(cut).toBe(0);
  await expect(tabs.last()).toBeInViewport({ ratio: 0.8 });
});
