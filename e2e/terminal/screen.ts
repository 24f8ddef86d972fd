import { expect, type Page } from "@playwright/test";
import { playAsGuest, terminal } from "../support/player";

export interface Point {
  x: number;
  y: number;
}

/** Enters the game, and waits for the features that are fetched later and for the terminal's font. */
export async function play(page: Page, server: { url: string }): Promise<void> {
  await playAsGuest(page, server);
  await settled(page);
}

export async function settled(page: Page): Promise<void> {
  await expect(page.locator("[data-features=ready]")).toBeAttached();
  await expect(terminal(page)).toHaveCSS("font-family", /Source Code Pro/);
}

/** The main pane's rows, down to the last that has text. */
export async function rows(page: Page): Promise<string[]> {
  const texts = await terminal(page).locator("> div").allTextContents();
  return texts.join("\n").replaceAll("\u00a0", " ").replace(/ +$/gm, "").trimEnd().split("\n");
}

/** The left edge of a text in the terminal, or of so many characters into it. */
export async function pointAt(page: Page, text: string, characters = 0): Promise<Point> {
  await expect(terminal(page)).toContainText(text);
  return terminal(page).evaluate(
    (grid, wanted) => {
      const row = [...grid.children].findLast((at) => at.textContent.includes(wanted.text))!;
      let offset = row.textContent.indexOf(wanted.text) + wanted.characters;
      for (const span of row.children) {
        const { left, top, width, height } = span.getBoundingClientRect();
        const { length } = span.textContent;
        if (offset <= length)
          return { x: left + (width * offset) / length + 1, y: top + height / 2 };
        offset -= length;
      }
      throw new Error("That is past the end of the row.");
    },
    { text, characters },
  );
}

export function numbered(from: number, to: number): string {
  return Array.from({ length: to - from + 1 }, (_, index) => `line ${from + index}.\r\n`).join("");
}

export async function presetSettings(page: Page, values: Record<string, unknown>): Promise<void> {
  await page.addInitScript(
    (stored) => localStorage.setItem("maid.settings", stored),
    JSON.stringify({ version: 1, values }),
  );
}

export function clipboard(page: Page): Promise<string> {
  return page.evaluate(() => navigator.clipboard.readText());
}

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
