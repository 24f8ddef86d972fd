import { FakeMud, WILL_ECHO, WONT_ECHO } from "../support/fake-mud";
import { expect, test } from "../support/fixtures";
import { FlakyLink } from "../support/flaky-link";
import {
  commandInput,
  createCharacter,
  gameOutput,
  NETWORK_ERRORS,
  PHONE,
  playAsGuest,
  send,
  signIn,
  spokenLines,
  terminal,
  waitForFeatures,
  waitUntilConnected,
} from "../support/player";

test.beforeEach(({ allowConsoleError }) => allowConsoleError(NETWORK_ERRORS));

const numbered = (from, to) =>
  Array.from({ length: to - from }, (_, index) => `line ${from + index}`);
const becomeVisible = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** After a break of three seconds the player is asked, and a busy machine can take that long. */
async function letQueueGo(page, done) {
  await expect(async () => {
    const button = page.getByRole("button", { name: "Send all" });
    if (await button.isVisible()) await button.click();
    expect(done()).toBe(true);
  }).toPass();
}

test("cuts, a stall and an outage lose nothing and double nothing", async ({
  page,
  telnet: { mud, maid },
  own,
}) => {
  const link = await own(new FlakyLink(maid.port)).start();
  await playAsGuest(page, link);
  await waitForFeatures(page);

  await test.step("a healthy link is left alone", async () => {
    await becomeVisible(page);
    await send(page, "first");
    await expect(terminal(page)).toContainText("first");
    expect(link.upgrades).toBe(1);
  });

  await test.step("lines flow through ten cuts", async () => {
    for (let cut = 0; cut < 10; cut++) {
      const upgrades = link.upgrades;
      link.cut();
      mud.write(numbered(cut * 10, cut * 10 + 10).join("\r\n"), "\r\n");
      await expect.poll(() => link.upgrades, { intervals: [5] }).toBeGreaterThan(upgrades);
      if (cut % 3 === 2) await expect(gameOutput(page)).toContainText(`line ${cut * 10 + 9}`);
    }
    await expect
      .poll(() => spokenLines(page))
      .toEqual(["Welcome to the test game.", ...numbered(0, 100)]);
  });

  await test.step("a stalled link is found out on waking", async () => {
    await waitUntilConnected(page);
    link.stall();
    await becomeVisible(page);
    await send(page, "look");
    await letQueueGo(page, () => mud.lines.includes("look"));
  });

  await test.step("after an outage the player is asked", async () => {
    link.setDown(true);
    const overlay = page.getByRole("region", { name: "Reconnection" });
    await expect(overlay).toContainText("The server is not answering");
    await send(page, "north");
    await expect(overlay).toContainText(/· ([3-9]|\d\d) s/);
    link.setDown(false);
    await expect(page.getByRole("region", { name: /1 command was queued/ })).toBeVisible();
    expect(mud.lines).toEqual(["first", "look"]);
    await page.setViewportSize(PHONE.viewport);
    const top = async (name) => (await page.getByRole("button", { name }).boundingBox()).y;
    await expect.poll(async () => (await top("Discard")) - (await top("Send all"))).toBe(0);
    await page.getByRole("button", { name: "Send all" }).click();
    await expect.poll(() => mud.lines).toEqual(["first", "look", "north"]);
  });

  await test.step("a reload tells what was never confirmed", async () => {
    await expect(terminal(page)).toContainText("north");
    link.stall();
    await send(page, "south");
    link.setDown(true);
    await expect(page.getByRole("region", { name: "Reconnection" })).toBeVisible();
    await send(page, "east");
    await page.goto("about:blank");
    link.setDown(false);
    await page.goBack();
    await waitUntilConnected(page);
    await expect(page.getByRole("alert")).toHaveText([/south.*may or may not/, /east.*Not sent/]);
    expect(mud.lines).toEqual(["first", "look", "north"]);
  });
  expect(mud.sockets).toHaveLength(1);
});

test("a gap is shown and spoken, and a game that closed meanwhile has its last word", async ({
  page,
  own,
  startMaid,
}) => {
  const mud = await own(new FakeMud()).start();
  const maid = await startMaid(["--game", mud.url, "--resume-bytes", "4096"]);
  const link = await own(new FlakyLink(maid.port)).start();
  await playAsGuest(page, link);
  await waitForFeatures(page);

  link.setDown(true);
  await expect(page.getByRole("region", { name: "Reconnection" })).toBeVisible();
  mud.write(numbered(0, 3000).join("\r\n"), "\r\n");
  await expect.poll(() => mud.sockets[0].writableLength).toBe(0);
  await page.request.get(`${maid.url}/api/v1/status`);
  mud.write("Goodbye.\r\n");
  mud.hangUp();
  await expect.poll(() => mud.sockets[0].closed).toBe(true);
  link.setDown(false);

  await expect(gameOutput(page)).toContainText("Some output was lost");
  await expect(terminal(page)).toContainText("Goodbye.");
  await page.getByRole("button", { name: "Connect again" }).click();
  await waitUntilConnected(page);
  await expect(terminal(page)).toContainText(/Goodbye\..*Welcome to the test game/);
});

test("a reload at a password prompt, with the access token expired, asks nothing", async ({
  page,
  own,
  startMaid,
}) => {
  const mud = await own(new FakeMud()).start();
  const maid = await startMaid(["--game", mud.url, "--access-seconds", "5"]);
  const link = await own(new FlakyLink(maid.port)).start();
  const tokenExpires = () =>
    expect
      .poll(
        async () =>
          (await (await page.request.get(`${link.url}/api/v1/auth/session`)).json()).signedIn,
      )
      .toBeNull();
  await playAsGuest(page, link);
  mud.write(WILL_ECHO, "Password: ");
  await expect(commandInput(page)).toHaveAttribute("type", "password");

  await tokenExpires();
  await page.reload();
  await expect(terminal(page)).toContainText(/Welcome to the test game.*Password:/);
  await expect(commandInput(page)).toHaveAttribute("type", "password");
  await waitUntilConnected(page);
  await send(page, "s3cret");
  await expect.poll(() => mud.lines).toEqual(["s3cret"]);

  await tokenExpires();
  link.cut();
  mud.write(WONT_ECHO, "\r\nYou are in.\r\n");
  await expect(terminal(page)).toContainText("You are in.");
  await expect(page.locator("body")).not.toContainText("s3cret");
  expect(mud.sockets).toHaveLength(1);
});

test("an account carries a session to another device, which a waking one leaves alone", async ({
  page,
  newPage,
  telnet: { mud, maid },
  own,
}) => {
  const link = await own(new FlakyLink(maid.port)).start();
  await signIn(page, link, "traveller", "Create account");
  await createCharacter(page, "Main");
  await waitForFeatures(page);
  link.setDown(true);

  const desk = await newPage();
  await signIn(desk, maid, "traveller");
  await desk.getByRole("link", { name: "Play Main" }).click();
  await expect(terminal(desk)).toContainText("Welcome to the test game.");

  link.setDown(false);
  await becomeVisible(page);
  await expect(page.getByRole("button", { name: "Play here" })).toBeVisible();
  await send(desk, "still mine");
  await expect(terminal(desk)).toContainText("still mine");

  await page.getByRole("button", { name: "Play here" }).click();
  await expect(terminal(page)).toContainText("still mine");
  await expect(desk.getByRole("button", { name: "Play here" })).toBeVisible();
  expect(mud.sockets).toHaveLength(1);

  await page.getByRole("button", { name: "Disconnect" }).click();
  await expect(page.getByRole("region", { name: "You have disconnected." })).toBeVisible();
  await expect.poll(() => mud.sockets[0].closed).toBe(true);
});

test("the built-in world is rejoined after a restart, and a command in flight is not repeated", async ({
  page,
  startMaid,
  own,
}) => {
  const maid = await startMaid();
  const link = await own(new FlakyLink(maid.port)).start();
  await playAsGuest(page, link);
  await waitForFeatures(page);
  link.stall();
  await send(page, "say in flight");
  await maid.kill();
  link.cut();
  await maid.start();

  await expect(page.getByText("It may or may not have run.").first()).toBeVisible();
  await waitUntilConnected(page);
  await send(page, "say back again");
  await expect(gameOutput(page)).toContainText('You say, "back again"');
  await expect(gameOutput(page)).not.toContainText('You say, "in flight"');
});
