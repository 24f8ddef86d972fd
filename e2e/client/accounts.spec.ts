import { readFile } from "node:fs/promises";
import { expect, test } from "../support/fixtures";
import {
  chooseFromMenu,
  createCharacter,
  gameOutput,
  PASSWORD,
  playAsGuest,
  send,
  signIn,
  terminal,
  waitUntilConnected,
} from "../support/player";

test("a player signs up, plays two characters in two tabs, and signs out of both", async ({
  page,
  world,
  allowConsoleError,
}) => {
  // The two refusals below, and the second tab's attempt to renew a sign-in that has ended.
  allowConsoleError(/status of 40[019].*\/api\/v1\/(characters|auth\/(login|refresh))/);
  await signIn(page, world, "twotabs", "Create account");
  await page.getByLabel("Name", { exact: true }).fill("<b>");
  await page.getByRole("button", { name: "Create and play" }).click();
  await expect(page.getByRole("alert")).toContainText(/name/i);
  await page.getByRole("radio", { name: "Selkie" }).check();
  await createCharacter(page, "Firstborn");
  const deepLink = page.url();

  const second = await page.context().newPage();
  await second.goto(world.url);
  await expect(second.getByRole("region", { name: "Preview" })).toContainText(
    /Firstborn.*Selkie.*The Quay/,
  );
  await second.getByRole("button", { name: "New character" }).click();
  await createCharacter(second, "Secondborn");
  await send(second, "tell firstborn across tabs");
  await expect(gameOutput(page)).toContainText("across tabs");

  await chooseFromMenu(page, "Sign out");
  await page.getByRole("dialog").getByRole("button", { name: "Sign out" }).click();
  await expect(page.getByRole("button", { name: "Play as guest" })).toBeVisible();
  await expect(second.getByRole("alert")).toContainText("You have been signed out");

  await page.goto(deepLink);
  await page.getByLabel("Username").fill("twotabs");
  await page.getByLabel("Password").fill("not the password");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("The username or the password is wrong.");
  await page.getByLabel("Password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(terminal(page)).toContainText("Firstborn");
});

test("a guest registers in mid-game, and then looks after the account", async ({
  page,
  newPage,
  world,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 40[13].*\/api\/v1\/(auth\/refresh|account|settings)/);
  await playAsGuest(page, world);
  const dialog = page.getByRole("dialog", { name: "Account", exact: true });
  await chooseFromMenu(page, "Account");
  await expect(dialog).toContainText("90 days");
  await dialog.getByLabel("Username").fill("settler");
  await dialog.getByLabel("Password").fill(PASSWORD);
  await dialog.getByRole("button", { name: "Create account" }).click();
  await expect(dialog).toBeHidden();
  await send(page, "say still here");
  await expect(gameOutput(page)).toContainText("still here");

  const other = await newPage();
  await signIn(other, world, "settler");
  await expect(other.getByRole("link", { name: /^Play / })).toHaveCount(1);
  await other.getByRole("button", { name: "New character" }).click();
  await createCharacter(other, "Shortlived");
  await chooseFromMenu(other, "Characters");
  await other.getByRole("button", { name: "Delete Shortlived" }).click();
  await other.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(other.getByRole("link", { name: /^Play / })).toHaveCount(1);

  await chooseFromMenu(page, "Account");
  await dialog.getByRole("button", { name: "Sign out other devices" }).click();
  await expect(dialog).toContainText("Every other device has been signed out.");
  await other.reload();
  await expect(other.getByRole("button", { name: "Play as guest" })).toBeVisible();

  await dialog.getByLabel("Current password").fill(PASSWORD);
  await dialog.getByLabel("New password").fill("another long password");
  await dialog.getByRole("button", { name: "Change password" }).click();
  await expect(dialog).toContainText("Your password has been changed.");
  const download = page.waitForEvent("download");
  await dialog.getByRole("button", { name: "Export my data" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain('"settler"');

  await dialog.getByRole("button", { name: "Delete account" }).click();
  const confirm = page.getByRole("dialog", { name: "Delete account" });
  await confirm.getByLabel("Password").fill(PASSWORD);
  await confirm.getByRole("button", { name: "Delete" }).click();
  await expect(confirm.getByRole("alert")).toContainText("That is not your password.");
  await expect(page.locator("[data-connection=connected]")).toBeAttached();
  await confirm.getByLabel("Password").fill("another long password");
  await confirm.getByRole("button", { name: "Delete" }).click();
  await page.getByRole("button", { name: "Play as guest" }).click();
  await waitUntilConnected(page);
});
