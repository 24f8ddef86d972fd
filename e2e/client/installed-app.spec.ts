import { expect, test } from "../support/fixtures";
import { FlakyLink } from "../support/flaky-link";
import {
  chooseFromMenu,
  gameOutput,
  NETWORK_ERRORS,
  playAsGuest,
  send,
  terminal,
  waitForFeatures,
} from "../support/player";

test("the app can be installed, caches only its shell, and opens with the server away", async ({
  newPage,
  world,
  own,
  allowConsoleError,
}) => {
  allowConsoleError(NETWORK_ERRORS);
  const link = await own(new FlakyLink(world.port)).start();
  const page = await newPage({ serviceWorkers: "allow" });
  await playAsGuest(page, link);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe("activated");

  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const cached = await page.evaluate(async () => {
    const requests = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
  expect(cached).toContain("/play/index.html");
  expect(cached.filter((name) => !/^\/play\/(assets\/|[\w.-]+$)/.test(name))).toEqual([]);

  link.setDown(true);
  await chooseFromMenu(page, "Settings");
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  link.setDown(false);
  await expect(terminal(page)).toContainText("The Quay");
});

test("a page left open across a deploy plays on without its missing files", async ({
  page,
  world,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 404|dynamically imported module/);
  await playAsGuest(page, world);
  await waitForFeatures(page);
  await page.route("**/assets/*.js", (route) => route.fulfill({ status: 404 }));
  await chooseFromMenu(page, "Settings");
  await expect(page.getByRole("alert")).toContainText("Reloading keeps your place");
  await send(page, "say playing on");
  await expect(gameOutput(page)).toContainText("playing on");

  await page.unrouteAll();
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(terminal(page)).toContainText("playing on");
  await chooseFromMenu(page, "Settings");
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
});
