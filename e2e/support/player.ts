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

/** What a screen reader has been given to say of the game's text. */
export function gameOutput(page: Page): Locator {
  return page.getByRole("log", { name: "Game output" });
}

/** The same, line by line. */
export async function spokenLines(page: Page): Promise<string[]> {
  const passages = await gameOutput(page).locator("p").allTextContents();
  return passages.flatMap((passage) => passage.split("\n"));
}

/** Panels, menus and shortcuts come a moment after the input. */
export async function waitForFeatures(page: Page): Promise<void> {
  await expect(page.locator("[data-features=ready]")).toBeAttached();
}

export async function chooseFromMenu(page: Page, item: string): Promise<void> {
  await page.getByRole("button", { name: "Menu", exact: true }).click();
  await page.getByRole("menuitem", { name: item, exact: true }).click();
}

export const PASSWORD = "a long enough password";

/** From the sign-in page to the choice of characters. */
export async function signIn(
  page: Page,
  server: { url: string },
  username: string,
  way: "Sign in" | "Create account" = "Sign in",
): Promise<void> {
  await page.goto(server.url);
  if (way === "Create account") await page.getByRole("button", { name: "Sign up" }).click();
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByRole("button", { name: way, exact: true }).click();
  await expect(page.getByRole("button", { name: "Sign out" })).toBeVisible();
}

/** From the choice of characters, with the form open, into the game. */
export async function createCharacter(page: Page, name: string): Promise<void> {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByRole("button", { name: "Create and play" }).click();
  await waitUntilConnected(page);
}
