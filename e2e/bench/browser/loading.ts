import { chromium, type Browser } from "@playwright/test";
import lighthouse from "lighthouse";
import { readFileSync } from "node:fs";
import { findProgram } from "../../../scripts/find-program.js";
import { MaidProcess } from "../../support/maid-process";
import { freePort } from "../../support/ports";
import { percentile, type Result } from "../result";

const SIZES = new URL("../../../node_modules/.cache/maid-build/sizes.json", import.meta.url);
const SLOW_LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const RUNS = 5;

const NOTE_WHEN_USABLE = `new MutationObserver(() => {
  if (document.querySelector("main button")) window.usableAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })`;

function sizes(): Result {
  const report: Record<"sizes" | "budgets", Record<string, number>> = JSON.parse(
    readFileSync(SIZES, "utf8"),
  );
  const list = (bytes: Record<string, number>): string =>
    `${Object.values(bytes)
      .map((size) => +(size / 1000).toFixed(1))
      .join(", ")} kB`;
  return {
    work: "Gzip bytes: to sign-in, to the first command, in all",
    figure: list(report.sizes),
    baseline: "",
    goal: list(report.budgets),
    met: Object.entries(report.sizes).every(([stage, size]) => size <= report.budgets[stage]!),
  };
}

/** In a new profile: the milliseconds until the HTML has come, and until its button is there. */
async function loadCold(browser: Browser, url: string): Promise<{ html: number; usable: number }> {
  const page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_LINK);
  await page.addInitScript(NOTE_WHEN_USABLE);
  await page.goto(url);
  await page.locator("main button").first().waitFor();
  const times = await page.evaluate<{ html: number; usable: number }>(
    `({ html: performance.getEntriesByType("navigation")[0].responseEnd, usable: usableAt })`,
  );
  await page.close();
  return times;
}

async function audit(url: string, port: number): Promise<number> {
  const result = await lighthouse(url, {
    port,
    onlyCategories: ["performance"],
    logLevel: "error",
  });
  return Math.round((result?.lhr.categories.performance?.score ?? 0) * 100);
}

export async function run(): Promise<Result[]> {
  const maid = await new MaidProcess().start();
  const url = `${maid.url}/play/`;
  const port = await freePort();
  const browser = await chromium.launch({
    executablePath: findProgram("chromium"),
    args: ["--disable-gpu", `--remote-debugging-port=${port}`],
  });
  try {
    const loads = [];
    for (let count = 0; count < RUNS; count++) loads.push(await loadCold(browser, url));
    const usable = percentile(
      loads.map((load) => load.usable),
      0.5,
    );
    const bare = percentile(
      loads.map((load) => load.html),
      0.5,
    );
    const scores = [];
    for (let count = 0; count < RUNS; count++) scores.push(await audit(url, port));
    const score = percentile(scores, 0.5);
    return [
      sizes(),
      {
        work: "Cold load to a usable sign-in page at 1.6 Mbit/s and 150 ms",
        figure: `${Math.round(usable)} ms`,
        baseline: `${Math.round(bare)} ms for the HTML alone`,
        goal: "under 1,200 ms",
        met: usable < 1200,
      },
      {
        work: "Lighthouse performance, mobile",
        figure: `${score}, of ${Math.min(...scores)} to ${Math.max(...scores)}`,
        baseline: "",
        goal: "95 or more",
        met: score >= 95,
      },
    ];
  } finally {
    await browser.close();
    await maid.dispose();
  }
}
