import { chromium, type Page } from "@playwright/test";
import { findProgram } from "../../../scripts/find-program.js";
import { greetWith, mapRoom, panel, press } from "../../panels/panels";
import { FakeMud, gmcp } from "../../support/fake-mud";
import { playAsGuest } from "../../support/player";
import type { Result } from "../result";
import { Rig } from "../server/support/processes";
import { longestTaskOf } from "./support/measure";

const [COLUMNS, ROWS] = [200, 100];
const ITEMS = 2000;
/** The game sends this many rooms at a time, and waits until they are drawn. */
const ROOMS_A_WRITE = 1000;
const GOAL_MS = 50;

/** One area, a full grid, with no coordinates: the map must lay it out. */
function roomAt(index: number): Buffer {
  const [x, y] = [index % COLUMNS, Math.floor(index / COLUMNS)];
  const exits = {
    ...(x > 0 && { w: index }),
    ...(x < COLUMNS - 1 && { e: index + 2 }),
    ...(y > 0 && { s: index + 1 - COLUMNS }),
    ...(y < ROWS - 1 && { n: index + 1 + COLUMNS }),
  };
  return gmcp("room.info", { num: index + 1, name: `Field ${x}-${y}.`, exits });
}

async function explore(page: Page, mud: FakeMud, from: number, to: number): Promise<void> {
  for (let start = from; start < to; start += ROOMS_A_WRITE) {
    mud.write(...Array.from({ length: ROOMS_A_WRITE }, (_, index) => roomAt(start + index)));
    const last = `Field ${COLUMNS - 1}-${(start + ROOMS_A_WRITE) / COLUMNS - 1}.`;
    await mapRoom(page, last).waitFor({ state: "attached" });
  }
}

/** Steps about, drags the map, and looks a room up. */
async function useMap(page: Page, mud: FakeMud): Promise<void> {
  const map = panel(page, "Map");
  for (let x = 90; x < 100; x++) {
    mud.write(roomAt(2 * COLUMNS + x));
    await panel(page, "Room").getByText(`Field ${x}-2.`).waitFor();
  }
  await page.mouse.move(280, 150);
  await page.mouse.down();
  await page.mouse.move(20, 350, { steps: 25 });
  await page.mouse.up();
  await map.getByRole("searchbox").pressSequentially("field 7-3.");
  await press(map, "Show Field 7-3. on the map");
}

/** Scrolls, searches, and gains an item. */
async function useInventory(page: Page, mud: FakeMud, name: string): Promise<void> {
  const inventory = panel(page, "Inventory");
  await inventory.getByRole("list", { name: "Items" }).hover();
  for (let turn = 0; turn < 15; turn++) await page.mouse.wheel(0, 120);
  await inventory.getByRole("searchbox").pressSequentially(name);
  mud.write(gmcp("Char.Items.Add", { location: "inventory", item: { id: name, name } }));
  await inventory.getByRole("button", { name, exact: true }).waitFor();
  await inventory.getByRole("searchbox").clear();
}

async function stock(page: Page, mud: FakeMud, count: number): Promise<void> {
  const items = Array.from({ length: count }, (_, id) => ({
    id: `${id}`,
    name: `pebble ${id}`,
    weight: 1,
  }));
  mud.write(gmcp("Char.Items.List", { location: "inventory", items }));
  await page.locator(`[aria-setsize="${count}"]`).first().waitFor();
}

function row(work: string, large: number, small: number, smallCase: string): Result {
  return {
    work,
    figure: `Longest task ${large.toFixed(0)} ms of CPU`,
    baseline: `${small.toFixed(0)} ms with ${smallCase}`,
    goal: `No task over ${GOAL_MS} ms`,
    met: large <= GOAL_MS,
  };
}

export function run(): Promise<Result[]> {
  return Rig.with(async (rig) => {
    const mud = await rig.own(new FakeMud()).start();
    greetWith(mud, {});
    const maid = await rig.maid({ flags: ["--game", mud.url] });
    const browser = await chromium.launch({
      executablePath: findProgram("chromium"),
      args: ["--disable-gpu"],
    });
    rig.own({ dispose: () => browser.close() });
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en-GB" });
    page.setDefaultTimeout(120_000);
    await playAsGuest(page, maid.process);

    await explore(page, mud, 0, ROOMS_A_WRITE);
    // The first use also compiles the code.
    await useMap(page, mud);
    const fewRooms = await longestTaskOf(page, () => useMap(page, mud));
    await explore(page, mud, ROOMS_A_WRITE, COLUMNS * ROWS);
    await page.waitForTimeout(3000);
    const manyRooms = await longestTaskOf(page, () => useMap(page, mud));

    await stock(page, mud, 100);
    await useInventory(page, mud, "pebble 1a");
    const fewItems = await longestTaskOf(page, () => useInventory(page, mud, "pebble 1b"));
    await stock(page, mud, ITEMS);
    const manyItems = await longestTaskOf(page, () => useInventory(page, mud, "pebble 1c"));

    // The replay holds only the last rooms, so this one must come from storage.
    await page.reload();
    await panel(page, "Map").getByRole("searchbox").fill("field 150-50.");
    await press(panel(page, "Map"), "Show Field 150-50. on the map");

    return [
      row(
        "Moving, panning and searching on a map of 20,000 rooms",
        manyRooms,
        fewRooms,
        "1,000 rooms",
      ),
      row("Scrolling, searching and adding to 2,000 items", manyItems, fewItems, "100 items"),
    ];
  });
}
