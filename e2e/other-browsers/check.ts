// Signs in, plays and reloads in Firefox and in WebKit, and leaves a screenshot of each in test-results/.
import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { MaidProcess } from "../support/maid-process";
import type { Driver } from "./driver";
import { startFirefox } from "./firefox";
import { startWebKit } from "./webkit";

const INPUT = "#command-input";
const WATCH = `(window.faults = [], ["error", "unhandledrejection", "securitypolicyviolation"].forEach((type) =>
  addEventListener(type, (event) => faults.push(String(event.message ?? event.reason ?? event.violatedDirective)))))`;

async function sees(browser: Driver, selector: string, text = ""): Promise<void> {
  const read = `document.querySelector(${JSON.stringify(selector)})?.textContent ?? null`;
  for (let tries = 0; tries < 300; tries++) {
    const found = await browser.evaluate(read);
    if (typeof found === "string" && found.replaceAll("\u00a0", " ").includes(text)) return;
    await sleep(200);
  }
  throw new Error(`${selector} never showed "${text}".`);
}

async function play(browser: Driver, url: string): Promise<void> {
  await browser.open(url);
  await sees(browser, "main button", "Play as guest");
  await browser.evaluate(WATCH);
  await browser.click("main button");
  await sees(browser, "[data-features=ready] .xterm-rows", "The Quay");
  for (const command of ["talk maud", "1", "north", "get kettle", "south", "talk maud"])
    await browser.enter(INPUT, command);
  await sees(browser, "[role=log]", "Quest complete");
  const faults = String(await browser.evaluate("faults.join('; ')"));
  if (faults !== "") throw new Error(faults);

  await browser.reload();
  await sees(browser, ".xterm-rows", "Quest complete");
  await sees(browser, "#panel-room", "The Quay");
  await browser.enter(INPUT, "say still here");
  await sees(browser, ".xterm-rows", 'You say, "still here"');
}

const maid = await new MaidProcess().start();
mkdirSync("test-results", { recursive: true });
for (const [name, start] of Object.entries({ firefox: startFirefox, webkit: startWebKit })) {
  let browser: Driver | undefined;
  try {
    browser = await start();
    await play(browser, maid.url);
    console.log(`passed  ${browser.version}`);
  } catch (error) {
    console.error(`FAILED  ${name}: ${error}`);
    process.exitCode = 1;
  }
  if (browser) writeFileSync(`test-results/${name}.png`, await browser.screenshot());
  await browser?.close();
}
await maid.dispose();
