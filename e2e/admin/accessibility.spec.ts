import { ApiClient } from "../../server/src/testing/api-client";
import { expectAccessibleEverywhere } from "../support/axe";
import { expect, test } from "../support/fixtures";
import { WirePlayer } from "../wire/wire-player";
import { button, choose, goTo, maidAdmin, setUp, toast } from "./console";

test("axe finds nothing on any page or dialog of the console", async ({
  page,
  startMaid,
  allowConsoleError,
}) => {
  test.slow();
  const maid = await startMaid();
  await (await WirePlayer.guest(maid)).play();
  // The forwarded address brings out the warning about --trust-proxy.
  await new ApiClient(maid.url, { "x-forwarded-for": "203.0.113.7" }).register("w".repeat(64));
  const check = (what: string) => expectAccessibleEverywhere(page, what);
  const checkDialog = async (what: string) => {
    await check(what);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
  };

  await setUp(page, maid, () => check("set-up"));
  maidAdmin(maid, ["add", "vera", "--role", "viewer"]);
  await expect(page.getByText("The game can be played.")).toBeVisible();
  await expect(page.getByText("start the server with --trust-proxy")).toBeVisible();
  await check("the overview");

  await goTo(page, "Sessions");
  await check("sessions");
  await choose(page, /^Actions for/, "Send a message");
  await checkDialog("a message");
  await choose(page, /^Actions for/, "Kick");
  await checkDialog("a kick");

  await goTo(page, "Bans");
  await button(page, "New ban").click();
  await page.getByLabel("Ban by").selectOption("address");
  await page.getByLabel("Address or range").fill("2001:db8:aaaa:bbbb:cccc:dddd:eeee:0/112");
  await page.getByLabel("Reason").fill("Bots");
  await check("a new ban");
  await button(page, "Ban").click();
  await expect(toast(page)).toContainText("is banned");
  await check("bans");

  await goTo(page, "Accounts");
  await check("accounts");
  await choose(page, /^Actions for the account w/, "Reset password");
  await check("a confirmation");
  await button(page, "Reset password").click();
  await expect(page.getByLabel("New password")).toBeFocused();
  await checkDialog("a new password");

  for (const name of ["Operations", "Appearance", "Audit log", "Admins"]) {
    await goTo(page, name);
    await check(name);
  }
  await button(page, "New admin").click();
  await checkDialog("a new admin");
  await choose(page, "ada Admin", "Change password");
  await checkDialog("changing the password");

  await test.step("in Spanish, whose words are longer", async () => {
    await choose(page, "ada Admin", "Theme and language");
    await page.getByLabel("Language", { exact: true }).selectOption("es");
    await expect(page.getByRole("dialog", { name: "Tema e idioma" })).toBeVisible();
    await checkDialog("the preferences");
    await goTo(page, "Resumen");
    await check("the overview in Spanish");
  });

  await test.step("when the sign-in has run out", async () => {
    allowConsoleError(/status of 401/);
    await page.context().clearCookies();
    await expect(page.getByRole("dialog", { name: "Vuelve a iniciar sesión" })).toBeVisible();
    await check("signing in again");
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await expect(button(page, "Iniciar sesión")).toBeVisible();
    await check("signing in");
  });
});
