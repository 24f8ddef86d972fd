import { fileURLToPath } from "node:url";
import type { Locator, Page } from "@playwright/test";
import { expectAccessibleInThemes, SIZES } from "../support/axe";
import { expect, test } from "../support/fixtures";
import { FlakyLink } from "../support/flaky-link";
import {
  chooseFromMenu,
  commandInput,
  createCharacter,
  gameOutput,
  NETWORK_ERRORS,
  PASSWORD,
  send,
  terminal,
  waitForFeatures,
} from "../support/player";
import { expectFingerSized, expectNoOverflow } from "./fit";

const PANELS = ["Character", "Room", "Map", "Inventory", "Quests", "Chat"];
const OPTIONAL_PANELS = { Crafting: "crab chowder", "GMCP inspector": "Room.Info" };
const SCRIPT = fileURLToPath(
  new URL(
    "../../player_frontend/src/features/automation/import/testing/ranger.tin",
    import.meta.url,
  ),
);

const isDesktop = (page: Page) => page.viewportSize()!.width > 1024;
const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const press = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).first().click();

async function auditNow(scope: Locator, what: string) {
  await expectAccessibleInThemes(scope, what);
  await expectNoOverflow(scope, what);
  if (!isDesktop(scope.page())) await expectFingerSized(scope, what);
}

/** Waits until what is loaded lazily has come. */
async function audit(scope: Locator, what: string) {
  await expect(scope).toBeAttached();
  await expect(scope.locator(".animate-spin")).toHaveCount(0);
  await auditNow(scope, what);
}

async function auditDialog(page: Page, what: string) {
  await audit(page.getByRole("dialog"), what);
  await press(page.getByRole("dialog"), "Close");
}

async function auditTabs(dialog: Locator, what: string) {
  await expect(dialog.getByRole("tabpanel")).toBeVisible();
  await audit(dialog, what);
  for (const tab of (await dialog.getByRole("tab").all()).slice(1)) {
    await tab.click();
    await audit(dialog.getByRole("tabpanel"), `${what}: ${await tab.innerText()}`);
  }
}

async function enter(page: Page, url: string, name: string) {
  const whole = page.locator("html");
  await page.goto(url);
  await expect(page.getByText("Server online")).toBeVisible();
  await audit(whole, "sign-in");
  await press(page, "Sign up");
  await page.getByLabel("Username").fill(name);
  await page.getByLabel("Password").fill(PASSWORD);
  await audit(page.getByRole("main"), "sign-up");
  await press(page, "Create account");
  await expect(page.getByRole("form", { name: "New character" })).toBeVisible();
  await audit(whole, "creation");
  await createCharacter(page, name);
  await waitForFeatures(page);
}

async function showPanel(page: Page, name: string) {
  if (!isDesktop(page)) await page.getByRole("tab", { name }).first().click();
  return region(page, name);
}

async function auditPanels(page: Page) {
  await send(page, "say Good evening");
  await send(page, "talk maud");
  await press(page, "Can I help?");
  await expect(gameOutput(page)).toContainText("First Things First");
  await audit(region(page, "Conversation with Maud"), "the dialogue");
  await press(page, "End the conversation");
  await expect(region(page, "Conversation with Maud")).toBeHidden();
  await audit(page.locator("html"), "the game");
  if (!isDesktop(page)) for (const name of PANELS) await audit(await showPanel(page, name), name);

  const inventory = await showPanel(page, "Inventory");
  await inventory.getByRole("tab", { name: "Equipment" }).click();
  await audit(inventory, "equipment");
  const map = await showPanel(page, "Map");
  await press(map, "Show the map as text");
  await audit(map, "the map as text");
  await press(map, "Map options");
  await page.getByRole("menuitem", { name: "Forget the map" }).click();
  await auditDialog(page, "forgetting the map");
}

async function auditSettings(page: Page) {
  const dialog = page.getByRole("dialog");
  await chooseFromMenu(page, "Settings");
  await auditTabs(dialog, "settings");
  await dialog.getByRole("tab", { name: "Plugins" }).click();
  for (const name of Object.keys(OPTIONAL_PANELS))
    await dialog.getByRole("checkbox", { name }).check();
  await dialog.getByLabel("Search settings").fill("macro bar");
  await dialog.getByLabel("Show the macro bar").selectOption("always");
  await auditDialog(page, "a search of the settings");
  await press(page, "Edit the macro bar");
  await auditDialog(page, "the macro bar's editor");
  await send(page, "north");
  for (const [name, text] of Object.entries(OPTIONAL_PANELS)) {
    await expect(await showPanel(page, name)).toContainText(text);
    await audit(region(page, name), name);
  }
}

async function auditAutomation(page: Page) {
  const dialog = page.getByRole("dialog");
  await chooseFromMenu(page, "Aliases and triggers");
  await auditTabs(dialog, "automation");
  await dialog.getByLabel("Choose a file").setInputFiles(SCRIPT);
  await expect(dialog).toContainText("To import");
  await audit(dialog, "an import");
  await press(dialog, /^Import \d+ rules$/);
  await dialog.getByRole("tab", { name: "Rules" }).click();
  await audit(dialog, "the list of rules");
  await press(dialog, "New");
  await page.getByRole("menuitem", { name: "Trigger", exact: true }).click();
  await expect(dialog.getByLabel("When the game says")).toBeVisible();
  await auditDialog(page, "a trigger's form");
}

async function auditOtherDialogs(page: Page) {
  await press(page, "Menu");
  await audit(page.getByRole("menu"), "the menu");
  await page.getByRole("menuitem", { name: "Keyboard shortcuts" }).click();
  await auditDialog(page, "shortcuts");
  await chooseFromMenu(page, "Review the output");
  await auditDialog(page, "review");
  await chooseFromMenu(page, "Logs");
  await expect(page.getByRole("button", { name: /^Delete the log/ })).toBeVisible();
  await audit(page.getByRole("dialog"), "logs");
  await page.getByRole("dialog").getByRole("listitem").getByRole("button").first().click();
  await expect(page.getByRole("dialog")).toContainText("The Quay");
  await auditDialog(page, "a log");
  await commandInput(page).press("Control+R");
  await auditDialog(page, "the history");
  await page.evaluate(() => navigator.clipboard.writeText("look\nscore"));
  await commandInput(page).press("Control+V");
  await auditDialog(page, "a paste");
  await commandInput(page).press("Control+F");
  await expect(page.getByRole("button", { name: "Close the search" })).toBeVisible();
  await expect(terminal(page)).toBeVisible();
  await audit(page.getByRole("main"), "the search bar");
  await press(page, "Close the search");
  await commandInput(page).fill("s");
  await commandInput(page).press("Tab");
  await audit(page.getByRole("listbox", { name: "Completions" }), "completions");
  await commandInput(page).fill("");
}

async function auditLeaving(page: Page, link: FlakyLink) {
  link.setDown(true);
  link.cut();
  await expect(page.getByRole("button", { name: "Retry now" })).toBeVisible();
  await auditNow(region(page, "Reconnection"), "a lost link");
  link.setDown(false);
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(page.locator("[data-connection=connected]")).toBeAttached({ timeout: 2000 });
  }).toPass();
  await chooseFromMenu(page, "Disconnect");
  await audit(region(page, "You have disconnected."), "a stopped game");
  await page.getByRole("link", { name: "Back to characters" }).click();
  await expect(page.getByText("Last seen in")).toBeVisible();
  await audit(page.locator("html"), "characters");
  await press(page, /^Delete /);
  await auditDialog(page, "deleting a character");
  await press(page, "Sign out");
  await auditDialog(page, "signing out");
  await press(page, "Account");
  await audit(page.getByRole("dialog"), "the account");
  await press(page, "Delete account");
  await audit(page.getByRole("dialog", { name: "Delete account" }), "deleting the account");
}

for (const [index, viewport] of SIZES.entries()) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({
      viewport,
      hasTouch: viewport.width < 1024,
      permissions: ["clipboard-read", "clipboard-write"],
      contextOptions: { reducedMotion: "reduce" },
    });

    test("every page, panel and dialog passes axe in three themes, and fits", async ({
      page,
      world,
      own,
      allowConsoleError,
    }) => {
      test.setTimeout(600_000);
      allowConsoleError(NETWORK_ERRORS);
      const link = await own(new FlakyLink(world.port)).start();
      await enter(page, link.url, ["Ansa", "Brede", "Corin"][index]!);
      await auditPanels(page);
      await auditOtherDialogs(page);
      await auditSettings(page);
      await auditAutomation(page);
      await auditLeaving(page, link);
    });
  });
}
