import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";

export async function openEditor(page: Page): Promise<Locator> {
  await expect(page.locator("[data-features=ready]")).toBeAttached();
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("menuitem", { name: "Aliases and triggers" }).click();
  return page.getByRole("dialog", { name: "Automation" });
}

export async function expectAccessible(page: Page, selector = "[role=dialog]"): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .include(selector)
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
    .analyze();
  expect(violations).toEqual([]);
}
