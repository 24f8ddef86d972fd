import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** The only rules whose result a theme can change. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

const THEMES = {
  dark: { colorScheme: "dark", contrast: "no-preference" },
  light: { colorScheme: "light", contrast: "no-preference" },
  "high-contrast": { colorScheme: "dark", contrast: "more" },
} as const;

const SIZES = [
  { width: 1440, height: 900 },
  { width: 820, height: 1180 },
  { width: 320, height: 640 },
];

/** Axe is put in the page once, where its Playwright wrapper would do so for each of many runs. */
async function violations(page: Page, runOnly: axe.RunOnly): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async (only) => {
    const inPage = (window as unknown as { axe: typeof axe }).axe;
    const results = await inPage.run({
      runOnly: only,
      resultTypes: ["violations"],
      preload: false,
    });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 200)}\n${node.failureSummary}`),
    );
  }, runOnly);
}

/** WCAG 2.2 A and AA, for the page as it is now. */
export async function expectAccessible(page: Page, what = "the page"): Promise<void> {
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect.soft(await violations(page, { type: "tag", values: WCAG_AA }), what).toEqual([]);
}

/** The same in three themes at three sizes, with no scrolling sideways. The page must follow the system's theme. */
export async function expectAccessibleEverywhere(page: Page, what: string): Promise<void> {
  const original = page.viewportSize()!;
  const useTheme = async (theme: keyof typeof THEMES): Promise<void> => {
    await page.emulateMedia(THEMES[theme]);
    await page.waitForFunction((name) => document.documentElement.dataset.theme === name, theme);
  };
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const theme of ["light", "high-contrast"] as const) {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await useTheme(theme);
      const found = await violations(page, { type: "rule", values: COLOUR_RULES });
      expect.soft(found, `${what}, ${theme}, ${size.width} px`).toEqual([]);
    }
    await useTheme("dark");
    await expectAccessible(page, `${what}, dark, ${size.width} px`);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, `the width of ${what}`).toBeLessThanOrEqual(size.width);
  }
  await page.setViewportSize(original);
}
