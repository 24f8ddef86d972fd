// Plays a little of the built-in world, and saves the pictures that the README shows.
import { chromium, type BrowserContextOptions, type Page } from "@playwright/test";
import { findProgram } from "../../scripts/find-program.js";
import { MaidProcess } from "../support/maid-process";
import { PHONE, playAsGuest, send, waitForFeatures } from "../support/player";

const maid = await new MaidProcess(["--world-seed", "1"]).start();
const browser = await chromium.launch({ executablePath: findProgram("chromium") });

async function newPlayer(options: BrowserContextOptions): Promise<Page> {
  const page = await browser.newPage({
    colorScheme: "dark",
    locale: "en-GB",
    serviceWorkers: "block",
    ...options,
  });
  await playAsGuest(page, maid);
  await waitForFeatures(page);
  return page;
}

async function play(page: Page, commands: string): Promise<void> {
  for (const command of commands.split("|")) {
    await send(page, command);
    await page.waitForTimeout(200);
  }
}

try {
  const phone = await newPlayer(PHONE);
  const desk = await newPlayer({ viewport: { width: 1440, height: 900 } });
  await play(
    desk,
    "east|west|west|east|north|north|south|west|east|south|wear scarf|talk maud|1|bye",
  );
  await play(phone, "say Has anyone seen the sea?");
  await play(desk, "say Not since Tuesday. I am off to fetch a kettle.|north|get kettle|use bun");
  await desk.waitForTimeout(1000);
  await desk.screenshot({ path: "docs/images/desktop.png" });
  await play(phone, "north");
  await phone.screenshot({ path: "docs/images/phone.png" });
} finally {
  await browser.close();
  await maid.dispose();
}
