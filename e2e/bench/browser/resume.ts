import { chromium, type Page } from "@playwright/test";
import { findProgram } from "../../../scripts/find-program.js";
import { FakeMud } from "../../support/fake-mud";
import { FlakyLink } from "../../support/flaky-link";
import { playAsGuest, terminal } from "../../support/player";
import { percentile, type Result } from "../result";
import { Rig } from "../server/support/processes";

const CUTS = 40;

/** A link that drops again straight away is rightly retried more slowly, so the cuts are spaced. */
const BETWEEN_CUTS_MS = 1200;

/** Resolves, on the wall clock that this process shares, when the page first draws the text. */
const WATCH = `
  window.drawnAt = (text) => new Promise((resolve) => {
    const rows = document.querySelector(".xterm-rows");
    const observer = new MutationObserver(() => {
      if (!rows.textContent.includes(text)) return;
      observer.disconnect();
      resolve(Date.now());
    });
    observer.observe(rows, { childList: true, subtree: true, characterData: true });
  });`;

/** From `act` to the moment when a line that the game sent along with it is on the screen. */
async function timeLines(page: Page, mud: FakeMud, label: string, act: () => void) {
  const times: number[] = [];
  for (let round = 0; round < CUTS; round++) {
    const line = `${label}-${round}.`;
    await page.evaluate(`void (window.drawn = drawnAt(${JSON.stringify(line)}))`);
    await page.waitForTimeout(BETWEEN_CUTS_MS);
    const startedAt = Date.now();
    act();
    mud.write(`${line}\r\n`);
    times.push((await page.evaluate<number>("drawn")) - startedAt);
  }
  const [median, p95] = [percentile(times, 0.5), percentile(times, 0.95)];
  return { p95, text: `p95 ${p95} ms, median ${median} ms` };
}

export function run(): Promise<Result[]> {
  return Rig.with(async (rig) => {
    const mud = await rig.own(new FakeMud()).start();
    const maid = await rig.maid({ flags: ["--game", mud.url] });
    const link = await rig.own(new FlakyLink(maid.process.port)).start();
    const executablePath = findProgram("chromium");
    const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
    rig.own({ dispose: () => browser.close() });
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en-GB" });
    await playAsGuest(page, link);
    await terminal(page).getByText("Welcome").waitFor();
    await page.evaluate(WATCH);

    const whole = await timeLines(page, mud, "whole", () => {});
    const cut = await timeLines(page, mud, "cut", () => link.cut());
    return [
      {
        work: "From a cut of the link to the missed line on the screen",
        figure: `${cut.text}, over ${CUTS} cuts`,
        baseline: `${whole.text}, with no cut`,
        goal: "p95 under 100 ms",
        met: cut.p95 < 100 && link.upgrades > CUTS,
      },
    ];
  });
}
