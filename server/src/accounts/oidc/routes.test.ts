import { expect, it, onTestFinished } from "vitest";
import { ApiClient } from "../../testing/api-client";
import { startTinyServer } from "../../testing/tiny-world";
import { CLIENT, startIssuer } from "./testing/issuer";

async function setUp() {
  const issuer = await startIssuer();
  onTestFinished(() => issuer.dispose());
  const flags = {
    oidcIssuer: issuer.url,
    oidcClientId: CLIENT.id,
    oidcClientSecret: CLIENT.secret,
  };
  const server = await startTinyServer({ ...flags, oidcName: "The Guild" });

  /** Follows redirects through the provider, up to the address that it sends the browser back to. */
  async function setOut(browser: ApiClient) {
    const atIssuer = new ApiClient(issuer.url);
    let location = (await browser.get("/auth/oidc/start")).headers.get("location")!;
    while (location.startsWith(issuer.url) || location.startsWith("/interaction")) {
      location = (await atIssuer.fetch(location.replace(issuer.url, ""))).headers.get("location")!;
    }
    return location.replace(server.url, "");
  }
  const arrive = async (browser: ApiClient, callback: string) =>
    (await browser.fetch(callback)).headers.get("location");
  async function signIn(id: string, name: string, browser = server.browser()) {
    issuer.next = { id, name };
    expect(await arrive(browser, await setOut(browser))).toBe("/play/");
    return (await browser.get("/auth/me")).body;
  }
  return { issuer, server, setOut, arrive, signIn };
}

it("knows a player by their subject, never by a name that another account has", async () => {
  const { issuer, server, signIn } = await setUp();
  issuer.open(server.url);
  expect((await server.browser().get("/game")).body.signIn.oidc).toBe("The Guild");
  const { user } = await signIn("1", "Mira Vale");
  expect(user).toMatchObject({ username: "Mira_Vale", guest: false, hasPassword: false });
  expect((await signIn("1", "Renamed")).user).toEqual(user);

  const local = await server.browser().register("ash");
  const namesake = await signIn("2", "Ash");
  expect(namesake.user.id).not.toBe(local.user.id);
  expect(namesake.user.username).toMatch(/^Ash-\d+$/);
  expect((await signIn("3", "<script>")).user.username).toBe("player");
  await expect(server.browser().login("Mira_Vale", "")).rejects.toThrow("INVALID_CREDENTIALS");

  const browser = server.browser();
  const { characters } = await browser.guest();
  expect(await signIn("4", "oak", browser)).toMatchObject({
    user: { username: "oak" },
    characters,
  });
});

it("leads back to the page with a reason when it fails", async () => {
  const { issuer, server, setOut, arrive } = await setUp();
  const [browser, other] = [server.browser(), server.browser()];
  expect(await setOut(browser)).toBe("/play/?signInError=OIDC_UNAVAILABLE");
  issuer.open(server.url);
  expect(await arrive(browser, await setOut(browser))).toBe("/play/?signInError=OIDC_DENIED");

  issuer.next = { id: "1", name: "mira" };
  const callback = await setOut(browser);
  expect(await arrive(other, callback)).toBe("/play/?signInError=OIDC_FAILED");
  await setOut(other);
  expect(await arrive(other, callback)).toBe("/play/?signInError=OIDC_FAILED");
  const replayer = browser.copy();
  expect(await arrive(browser, callback)).toBe("/play/");
  expect(await arrive(replayer, callback)).toBe("/play/?signInError=OIDC_FAILED");
  expect(server.logged.join()).not.toContain(
    new URL(callback, server.url).searchParams.get("code"),
  );
});

it("refuses a provider that is neither on HTTPS nor on this machine", async () => {
  const flags = { oidcIssuer: "http://id.invalid", oidcClientId: "maid" };
  await expect(startTinyServer(flags)).rejects.toThrow("must start with https://");
});
