import { expect, type Locator, type Page } from "@playwright/test";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Chromium's own complaints when a test takes the network or the server away. */
export const NETWORK_ERRORS = /net::ERR_|WebSocket connection to/;

export function commandInput(page: Page): Locator {
  return page.getByLabel("Command", { exact: true });
}

/** The rows that the terminal shows now. */
export function terminal(page: Page): Locator {
  return page.locator(".xterm-rows").first();
}

export async function waitUntilConnected(page: Page): Promise<void> {
  await expect(page.locator("[data-connection=connected]")).toBeAttached();
  await expect(commandInput(page)).toBeVisible();
}

export async function playAsGuest(page: Page, server: { url: string }): Promise<void> {
  await page.goto(server.url);
  await page.getByRole("button", { name: "Play as guest" }).click();
  await waitUntilConnected(page);
}

export async function send(page: Page, command: string): Promise<void> {
  await commandInput(page).fill(command);
  await commandInput(page).press("Enter");
}
