import { spawnSync } from "node:child_process";
import { expect, type Locator, type Page } from "@playwright/test";
import { PASSWORD } from "../../server/src/testing/api-client";
import { MAID_BIN, type MaidProcess } from "../support/maid-process";

/** Runs `maid admin ...` on the server's data, with a password on standard input. */
export function maidAdmin(maid: MaidProcess, args: string[], password = PASSWORD) {
  const command = [MAID_BIN, "admin", ...args, "--data", maid.data];
  return spawnSync(process.execPath, command, { input: `${password}\n`, encoding: "utf8" });
}

export async function setupLink(maid: MaidProcess): Promise<string> {
  const find = () => /http\S+\/admin\/setup#\S+/.exec(maid.output)?.[0];
  await expect.poll(find).toBeDefined();
  return find()!;
}

export function button(page: Page | Locator, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** Makes the admin "ada" through the link that the server printed. */
export async function setUp(page: Page, maid: MaidProcess, beforeSending?: () => Promise<void>) {
  await page.goto(await setupLink(maid));
  await page.getByLabel("Username").fill("ada");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.getByLabel("Repeat the password").fill(PASSWORD);
  await beforeSending?.();
  await button(page, "Create admin").click();
  await expect(page.getByRole("heading", { name: "Overview" })).toBeFocused();
}

export async function signIn(page: Page, username: string, password = PASSWORD): Promise<void> {
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password").fill(password);
  await button(page, "Sign in").click();
}

export async function goTo(page: Page, name: string): Promise<void> {
  await page.getByRole("navigation").getByRole("link", { name }).click();
  await expect(page.getByRole("heading", { level: 1, name })).toBeFocused();
  await expect(page.getByText("Loading…")).toHaveCount(0);
}

/** Opens a menu and picks an item, which opens a dialog. */
export async function choose(page: Page, menu: string | RegExp, item: string): Promise<Locator> {
  await button(page, menu).first().click();
  await page.getByRole("menuitem", { name: item, exact: true }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  return page.getByRole("dialog");
}

export function toast(page: Page): Locator {
  return page.getByRole("status");
}
