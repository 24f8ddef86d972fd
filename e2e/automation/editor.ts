import type { Locator, Page } from "@playwright/test";
import { chooseFromMenu, waitForFeatures } from "../support/player";

export async function openEditor(page: Page): Promise<Locator> {
  await waitForFeatures(page);
  await chooseFromMenu(page, "Aliases and triggers");
  return page.getByRole("dialog", { name: "Automation" });
}
