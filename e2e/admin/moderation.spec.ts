import { expectAccessible } from "../support/axe";
import { expect, test } from "../support/fixtures";
import { PHONE, playAsGuest, send, terminal, waitUntilConnected } from "../support/player";
import { button, choose, goTo, maidAdmin, setUp, setupLink, signIn, toast } from "./console";

const HOSTILE = "<img src=x onerror=alert(1)>";

test("an operator sets up the console, then broadcasts, kicks, bans and closes the game", async ({
  page,
  newPage,
  startMaid,
}) => {
  const maid = await startMaid();
  const player = await newPage({ userAgent: HOSTILE });
  await playAsGuest(player, maid);
  await send(player, "say a-private-word");

  await test.step("the set-up link works once", async () => {
    await page.goto(`${maid.url}/admin/`);
    await expect(page.getByText("There is no admin yet.")).toBeVisible();
    await setUp(page, maid);
    await expect(page).toHaveURL(`${maid.url}/admin/`);
    await expect(page.getByRole("img", { name: /^Players since .* highest 1\.$/ })).toBeVisible();
    await expect(page.getByText("The game can be played.")).toBeVisible();

    const latecomer = await newPage();
    await latecomer.goto(await setupLink(maid));
    await expect(latecomer.getByText("This set-up link no longer works")).toBeVisible();
    await expectAccessible(latecomer);
  });

  await test.step("a broadcast reaches the player as text", async () => {
    await goTo(page, "Operations");
    await page.getByLabel("Message", { exact: true }).fill(`Fair ${HOSTILE}`);
    await button(page, "Send to all players").click();
    await expect(toast(page)).toHaveText("The broadcast reached 1 session.");
    await expect(terminal(player)).toContainText(`Fair ${HOSTILE}`);
  });

  await test.step("a kick, by keyboard alone, shows its reason", async () => {
    await goTo(page, "Sessions");
    await expect(page.getByRole("cell", { name: HOSTILE })).toBeVisible();
    await expect(page.locator("body")).not.toContainText("a-private-word");
    for (let stop = 0; stop < 4; stop++) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("menuitem", { name: "Send a message" })).toBeFocused();
    await page.keyboard.press("ArrowDown");
    await expect(page.getByRole("menuitem", { name: "Kick" })).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(page.getByLabel("Reason")).toBeFocused();
    await page.keyboard.type("Cool off\n");
    await expect(page.getByText("No one is playing just now.")).toBeVisible();
    await expect(page.getByRole("heading", { name: "Sessions" })).toBeFocused();

    await expect(player.getByRole("region", { name: /removed you/ })).toContainText("Cool off");
    await expectAccessible(player, "the kicked player's page");
    await button(player, "Connect again").click();
    await waitUntilConnected(player);
  });

  await test.step("a ban holds until it is lifted", async () => {
    await goTo(page, "Accounts");
    const dialog = await choose(page, /^Actions for the account/, "Ban");
    await dialog.getByLabel("Reason").fill(HOSTILE);
    await button(dialog, "Ban").click();
    await expect(toast(page)).toContainText("1 session ended.");
    const stopped = player.getByRole("region", { name: /removed you/ });
    await expect(stopped).toContainText(HOSTILE);
    await player.reload();
    await expect(stopped).toContainText("Your account is banned until");

    await goTo(page, "Bans");
    await expect(page.getByRole("cell", { name: HOSTILE })).toBeVisible();
    await button(page, /^Lift the ban/).click();
    await button(page, "Lift").click();
    await expect(page.getByText("No one is banned.")).toBeVisible();
    await button(player, "Connect again").click();
    await waitUntilConnected(player);
  });

  await test.step("a newcomer sees the operator's look, and the maintenance", async () => {
    await goTo(page, "Appearance");
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>';
    const logo = { name: "logo.svg", mimeType: "image/svg+xml", buffer: Buffer.from(svg) };
    await page.getByLabel("Game name").fill("Saltmarsh");
    await page.getByLabel("Logo").setInputFiles(logo);
    await page.getByLabel("Accent colour").fill("#ffaa55");
    await page
      .getByLabel("Welcome page")
      .fill("<h2>Mind the tide</h2><img src=x><script>alert(1)</script>");
    const preview = page.getByRole("region", { name: "Preview" });
    await expect(preview.getByRole("heading", { name: "Mind the tide" })).toBeVisible();
    await expect(preview.locator("img")).toHaveAttribute("alt", "Logo");
    await button(page, "Save").click();
    await expect(toast(page)).toContainText("Saved.");

    await goTo(page, "Operations");
    await page.getByLabel("What to tell players").fill("Back at nine.");
    await page.getByLabel("Countdown").selectOption("0");
    await button(page, "Start maintenance").click();
    await expect(player.getByRole("region", { name: /is over/ })).toContainText("Back at nine.");

    const newcomer = await newPage();
    await newcomer.goto(maid.url);
    await expect(newcomer.getByRole("heading", { name: "Saltmarsh" })).toBeVisible();
    await expect(newcomer.getByRole("heading", { name: "Mind the tide" })).toBeVisible();
    await expect(newcomer.getByText("Back at nine.")).toBeVisible();
    await expect(newcomer.locator("img")).toHaveJSProperty("naturalWidth", 40);
    await expect(button(newcomer, "Play as guest")).toHaveCSS(
      "background-color",
      "rgb(255, 170, 85)",
    );
  });

  await test.step("the audit log has it all, as text", async () => {
    await goTo(page, "Audit log");
    await expect(page.getByRole("rowheader")).toHaveText([
      "Started maintenance",
      "Changed the appearance",
      "Lifted a ban",
      "Banned",
      "Kicked",
      "Broadcast",
      "Set up the console",
    ]);
    await expect(page.getByRole("cell", { name: HOSTILE })).toHaveCount(2);
    await expect(page.locator("img")).toHaveCount(0);
  });
});

test("an admin made in the shell signs in on a phone, at a port of its own", async ({
  newPage,
  startMaid,
}) => {
  const maid = await startMaid(["--admin-port", "0"]);
  expect(maidAdmin(maid, ["add", "vera", "--role", "viewer"]).status).toBe(0);
  const twice = maidAdmin(maid, ["add", "Vera"]);
  expect([twice.status, twice.stderr]).toEqual([1, expect.stringContaining("already an admin")]);
  expect(maidAdmin(maid, ["reset-password", "vera"], "another password").status).toBe(0);

  const phone = await newPage(PHONE);
  await phone.goto(new URL("/admin/audit", await setupLink(maid)).href);
  await signIn(phone, "vera", "another password");
  await expect(phone.getByRole("list", { name: "Audit log" }).getByRole("listitem")).toHaveText([
    /Signed in/,
    /Set an admin's password.*The server's shell/,
    /Added an admin.*viewer/,
  ]);
  await button(phone, "Menu").tap();
  const pages = ["Overview", "Sessions", "Accounts", "Bans", "Audit log"];
  await expect(phone.getByRole("navigation").getByRole("link")).toHaveText(pages);
  await button(phone, "vera Viewer").tap();
  await phone.getByRole("menuitem", { name: "Sign out" }).tap();
  await expect(button(phone, "Sign in")).toBeVisible();
});
