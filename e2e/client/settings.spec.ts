import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "../support/fixtures";
import { MaidProcess } from "../support/maid-process";
import {
  chooseFromMenu,
  commandInput,
  createCharacter,
  gameOutput,
  playAsGuest,
  send,
  signIn,
  waitForFeatures,
} from "../support/player";

async function openSettings(page, section) {
  await page.getByRole("button", { name: "Settings", exact: true }).click();
  const dialog = page.getByRole("dialog", { name: "Settings" });
  await dialog.getByRole("tab", { name: section }).click();
  return dialog;
}

const jsonFile = (text, encoding = "utf8") => ({
  name: "settings.json",
  mimeType: "application/json",
  buffer: Buffer.from(text, encoding),
});

test("settings are found, remapped, exported and imported", async ({ page, world }) => {
  await playAsGuest(page, world);
  const dialog = await openSettings(page, "Appearance");
  await dialog.getByLabel("Theme", { exact: true }).selectOption("light");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await dialog.getByLabel("Text", { exact: true }).fill("#dddddd");
  await expect(dialog).toContainText("Poor contrast: Text on");
  await dialog.getByRole("button", { name: "Use the theme's colours" }).click();
  await expect(dialog).not.toContainText("Poor contrast");

  await dialog.getByLabel("Search settings").fill("speak vitals");
  const key = dialog.getByRole("button", { name: /^Speak vitals:/ });
  for (const [keys, answer] of [
    ["Control+C", "needed for typing or editing"],
    ["F1", "also do Keyboard shortcuts"],
    ["F8", "F8"],
  ]) {
    await key.click();
    await page.keyboard.press(keys);
    await expect(dialog).toContainText(answer);
  }

  await dialog.getByLabel("Search settings").fill("export");
  const download = page.waitForEvent("download");
  await dialog.getByRole("button", { name: "Export settings" }).click();
  const exported = readFileSync(await (await download).path(), "utf8");
  const picker = dialog.locator("input[type=file]");
  await picker.setInputFiles(jsonFile(exported.replace('"light"', '"plaid"')));
  await expect(dialog.getByRole("alert")).toContainText(/"theme".*Nothing was changed/);
  await picker.setInputFiles(
    jsonFile(`\ufeff${exported.replace('"light"', '"high-contrast"')}`, "utf16le"),
  );
  await expect(page.locator("html")).toHaveAttribute("data-theme", "high-contrast");

  await page.reload();
  await waitForFeatures(page);
  await page.keyboard.press("F8");
  await expect(page.getByRole("region", { name: "Announcements" })).toContainText(
    /Health \d+ of \d+/,
  );

  await (await openSettings(page, "Appearance")).getByLabel("Language").selectOption("es");
  await expect(page.getByRole("dialog", { name: "Ajustes" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("region", { name: "Inventario" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
});

test("two devices that change different settings both keep their change", async ({
  page,
  newPage,
  world,
  allowConsoleError,
}) => {
  // Whichever writes second may be told that it is out of date.
  allowConsoleError(/status of 409.*\/settings/);
  const other = await newPage();
  await signIn(page, world, "twodevices", "Create account");
  await createCharacter(page, "Deskbound");
  await signIn(other, world, "twodevices");
  await other.getByRole("button", { name: "New character" }).click();
  await createCharacter(other, "Roaming");
  const [one, two] = [
    await openSettings(page, "Appearance"),
    await openSettings(other, "Appearance"),
  ];
  await Promise.all([
    one.getByLabel("Font size").fill("20"),
    two.getByLabel("Compact layout").check(),
  ]);
  await expect(async () => {
    for (const device of [page, other])
      await device.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(one.getByLabel("Compact layout")).toBeChecked({ timeout: 1000 });
    await expect(two.getByLabel("Font size")).toHaveValue("20", { timeout: 1000 });
  }).toPass();
});

test("play goes on with storage blocked", async ({ page, world }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await playAsGuest(page, world);
  await (await openSettings(page, "Appearance")).getByLabel("Compact layout").check();
  await expect(page.getByText("storage is full or blocked").first()).toBeVisible();
  await page.keyboard.press("Escape");
  await send(page, "north");
  await expect(page.getByRole("region", { name: "Room", exact: true })).toContainText(
    "Fish Market",
  );
});

test("sidebars resize, and panels collapse and move, and stay so", async ({ page, world }) => {
  await playAsGuest(page, world);
  const left = page.getByRole("complementary", { name: "Left sidebar" });
  const names = () =>
    left
      .locator("[data-region]")
      .evaluateAll((regions) => regions.map((region) => region.ariaLabel));
  const handle = page.getByRole("separator", { name: "Width of the left sidebar" });
  await handle.hover();
  await page.mouse.down();
  await page.mouse.move(380, 400);
  await page.mouse.up();
  await handle.press("ArrowRight");
  const width = (await left.boundingBox()).width;
  expect(width).toBeGreaterThan(390);

  await page.getByRole("button", { name: "Move Map" }).click();
  await page.getByRole("menuitem", { name: "Move down" }).click();
  await page
    .getByRole("heading", { name: "Chat" })
    .dragTo(page.getByRole("heading", { name: "Room", exact: true }));
  await page.getByRole("button", { name: "Inventory", exact: true }).click();
  await page.reload();
  await expect.poll(names).toEqual(["Chat", "Room", "Map", "Quests"]);
  expect((await left.boundingBox()).width).toBe(width);
  await expect(page.getByRole("button", { name: "Inventory", exact: true })).toHaveAttribute(
    "aria-expanded",
    "false",
  );
  await page.keyboard.press("Control+I");
  await expect(page.getByRole("region", { name: "Inventory" })).toBeFocused();

  await page.setViewportSize({ width: 800, height: 1100 });
  await page.getByRole("tab", { name: "Room" }).click();
  await expect(page.getByRole("region", { name: "Room", exact: true })).toContainText("The Quay");
  await page.getByRole("button", { name: "Right sidebar" }).click();
  await expect(page.getByRole("complementary")).toHaveCount(0);
});

test("plugins are installed as files, turned on by the player, and fail alone", async ({
  page,
  own,
}) => {
  const maid = own(new MaidProcess());
  const folder = path.join(maid.data, "plugins");
  const [, example] = /```js\n([^]*?)```/.exec(
    readFileSync(new URL("../../docs/plugins.md", import.meta.url), "utf8"),
  );
  mkdirSync(folder);
  writeFileSync(path.join(folder, "footsteps.js"), example);
  writeFileSync(
    path.join(folder, "nosy.js"),
    example
      .replaceAll("Footsteps", "Nosy")
      .replace('"footsteps"', '"nosy"')
      .replace('"read:room"', ""),
  );
  writeFileSync(path.join(folder, "broken.js"), "export default {");
  await playAsGuest(page, await maid.start());

  const dialog = await openSettings(page, "Plugins");
  await expect(dialog.getByRole("list", { name: "Permissions of Footsteps" })).toContainText(
    "Reads the room",
  );
  await expect(dialog).toContainText("The plugin broken.js failed");
  for (const name of ["Footsteps", "Nosy", "Crafting", "GMCP inspector"])
    await dialog.getByRole("checkbox", { name }).check();
  await page.keyboard.press("Escape");

  await expect(page.getByRole("region", { name: "Nosy" })).toContainText('do not cover "room"');
  await expect(page.getByRole("region", { name: "Footsteps" })).toContainText("1 room");
  await send(page, "north");
  await expect(page.getByRole("region", { name: "Footsteps" })).toContainText("2 rooms");
  await expect(page.getByRole("region", { name: "GMCP inspector" })).toContainText("Room.Info");

  await page.getByRole("button", { name: "Make crab chowder" }).focus();
  await page.keyboard.press("Enter");
  await expect(gameOutput(page).locator("p").last()).toContainText(/crab|kitchen/i);
  await expect(commandInput(page)).toBeVisible();
  await chooseFromMenu(page, "Keyboard shortcuts");
  await expect(page.getByRole("row", { name: /Show Map/ })).toContainText("Ctrl+M");
});
