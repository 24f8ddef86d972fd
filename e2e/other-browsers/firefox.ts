import { launch } from "puppeteer-core";
import { findProgram } from "../../scripts/find-program.js";
import type { Driver } from "./driver";

export async function startFirefox(): Promise<Driver> {
  const executablePath = findProgram("firefox-esr") ?? findProgram("firefox");
  if (!executablePath)
    throw new Error("Firefox is not installed (Debian's package is firefox-esr).");
  const browser = await launch({
    browser: "firefox",
    executablePath,
    timeout: 120_000,
    defaultViewport: { width: 1440, height: 900 },
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    async enter(selector, text) {
      await page.type(selector, text);
      await page.keyboard.press("Enter");
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
