import { expect, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";

const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** The only rules whose result a theme can change. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

const THEMES = {
  dark: { colorScheme: "dark", contrast: "no-preference" },
  light: { colorScheme: "light", contrast: "no-preference" },
  "high-contrast": { colorScheme: "dark", contrast: "more" },
} as const;
type Theme = keyof typeof THEMES;

export const SIZES = [
  { width: 1440, height: 900 },
  { width: 820, height: 1180 },
  { width: 320, height: 640 },
];

/** Axe is put in the page once, where its Playwright wrapper would do so for each of many runs. */
async function violations(scope: Locator, runOnly: axe.RunOnly): Promise<string[]> {
  const page = scope.page();
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return scope.evaluate(async (element, only) => {
    const inPage = (window as unknown as { axe: typeof axe }).axe;
    const results = await inPage.run(element === document.documentElement ? document : element, {
      runOnly: only,
      resultTypes: ["violations"],
      preload: false,
      iframes: false,
    });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 200)}\n${node.failureSummary}`),
    );
  }, runOnly);
}

async function switchTheme(page: Page, theme: Theme): Promise<void> {
  await page.emulateMedia(THEMES[theme]);
  await page.waitForFunction((name) => document.documentElement.dataset.theme === name, theme);
}

/** WCAG 2.2 A and AA, for the page as it is now. */
export async function expectAccessible(
  page: Page,
  what = "the page",
  scope = page.locator("html"),
): Promise<void> {
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect.soft(await violations(scope, { type: "tag", values: WCAG_AA }), what).toEqual([]);
}

/**
 * Every rule in the present theme, and the colour rules in the other two. The page must follow the
 * system's theme, and is left in the last one, as each change restyles all of it.
 */
export async function expectAccessibleInThemes(scope: Locator, what: string): Promise<void> {
  const page = scope.page();
  const first = await page.evaluate(() => document.documentElement.dataset.theme);
  await expectAccessible(page, `${what}, ${first}`, scope);
  for (const theme of Object.keys(THEMES) as Theme[]) {
    if (theme === first) continue;
    await switchTheme(page, theme);
    const found = await violations(scope, { type: "rule", values: COLOUR_RULES });
    expect.soft(found, `${what}, ${theme}`).toEqual([]);
  }
}

/** The whole page in three themes at three sizes, with no scrolling sideways. */
export async function expectAccessibleEverywhere(page: Page, what: string): Promise<void> {
  const original = page.viewportSize()!;
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expectAccessibleInThemes(page.locator("html"), `${what}, ${size.width} px`);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, `the width of ${what}`).toBeLessThanOrEqual(size.width);
  }
  await page.setViewportSize(original);
}
