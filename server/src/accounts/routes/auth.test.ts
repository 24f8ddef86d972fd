import { describe, expect, it } from "vitest";
import { PASSWORD, type Answer } from "../../testing/api-client";
import { play } from "../../testing/play";
import { movedTo, startTinyServer } from "../../testing/tiny-world";
import { DAY, REFRESH_GRACE } from "../sign-ins";

const PAST_ACCESS = 901_000;
const failure = ({ status, body }: Answer) => `${status} ${body.code}`;
const cookieLines = ({ headers }: Answer) =>
  headers.getSetCookie().map((line) => line.replace(/=[^;]*/, ""));

describe("signing in", () => {
  it("gives a guest a character, and cookies for 90 days on their own paths", async () => {
    const browser = (await startTinyServer()).browser();
    const { token } = (await browser.get("/auth/csrf")).body;
    const answer = await browser.post("/auth/guest");
    expect(answer.body).toMatchObject({
      user: { guest: true, hasPassword: false },
      characters: [{ name: expect.stringMatching(/^[A-Z][a-z]+$/), class: "smith", race: "human" }],
    });
    expect(cookieLines(answer)).toEqual([
      "maid_access; Max-Age=900; Path=/api/v1/; HttpOnly; SameSite=Strict",
      "maid_ws; Max-Age=900; Path=/ws/; HttpOnly; SameSite=Strict",
      "maid_refresh; Max-Age=7776000; Path=/api/v1/auth/refresh; HttpOnly; SameSite=Strict",
      "maid_sign_in; Max-Age=7776000; Path=/api/v1/auth/; HttpOnly; SameSite=Strict",
      "XSRF-TOKEN; Path=/; SameSite=Strict",
    ]);
    expect(browser.cookies.get("XSRF-TOKEN")!.value).not.toBe(token);
  });

  it("keeps an Argon2id hash, and cookies past the browser's end only when asked", async () => {
    const server = await startTinyServer({ publicUrl: "https://mud.example.org" });
    const { user } = await server.browser().register("Zoë", "crème brûlée");
    expect((await server.accounts.users.byId(user.id))!.password_hash).toMatch(/^\$argon2id\$/);

    const credentials = { username: " ZOË ", password: "crème brûlée".normalize("NFD") };
    const brief = cookieLines(await server.browser().post("/auth/login", credentials));
    expect(brief.filter((line) => line.includes("Secure"))).toHaveLength(5);
    expect(brief.join()).not.toContain("Max-Age");
    const kept = await server.browser().post("/auth/login", { ...credentials, rememberMe: true });
    expect(cookieLines(kept)[2]).toContain("Max-Age=604800");
  });

  it("names what is wrong with a sign-up or a sign-in", async () => {
    const server = await startTinyServer();
    await server.browser().register("constructor");
    const cases = [
      ["register", "CONSTRUCTOR", PASSWORD, "409 USERNAME_TAKEN"],
      ["register", "<b>x</b>", PASSWORD, "400 INVALID_USERNAME"],
      ["register", "constructor\ufe0f", PASSWORD, "400 INVALID_USERNAME"],
      ["register", "constructor\u3164", PASSWORD, "400 INVALID_USERNAME"],
      ["register", "Guest-1", PASSWORD, "400 INVALID_USERNAME"],
      ["register", "mira", "short", "400 INVALID_PASSWORD"],
      ["register", "mira", undefined, "400 INVALID_REQUEST"],
      ["login", "constructor", "not this one", "401 INVALID_CREDENTIALS"],
      ["login", "nobody\0", PASSWORD, "401 INVALID_CREDENTIALS"],
    ];
    for (const [route, username, password, expected] of cases) {
      expect(failure(await server.browser().post(`/auth/${route}`, { username, password }))).toBe(
        expected,
      );
    }
  });

  it("obeys --no-guests and --no-registration", async () => {
    const browser = (await startTinyServer({ guests: false, registration: false })).browser();
    expect((await browser.get("/game")).body.signIn).toEqual({
      guest: false,
      password: true,
      registration: false,
    });
    expect(failure(await browser.post("/auth/guest"))).toBe("403 GUESTS_DISABLED");
    const credentials = { username: "mira", password: PASSWORD };
    expect(failure(await browser.post("/auth/register", credentials))).toBe(
      "403 REGISTRATION_DISABLED",
    );
  });

  it("keeps the character, settings and game of a guest who registers after a long sleep", async () => {
    const server = await startTinyServer();
    const browser = server.browser();
    const { characters } = await browser.guest();
    await browser.send("PUT", "/settings", { revision: 0, settings: { theme: "light" } });
    const game = await play(browser, characters[0]!.id);
    server.pass(PAST_ACCESS);
    await browser.register("mira");

    const phone = server.browser();
    expect(await phone.login("mira")).toMatchObject({
      user: { guest: false },
      characters: [{ id: characters[0]!.id }],
    });
    expect((await phone.get("/settings")).body.settings).toEqual({ theme: "light" });
    expect(await game.answers()).toBe(true);
  });

  it("refuses a change whose CSRF token is missing or wrong", async () => {
    const browser = (await startTinyServer()).browser();
    expect(failure(await browser.fetch("/api/v1/auth/guest", { method: "POST" }))).toBe("403 CSRF");
    await browser.guest();
    const forged = await browser.send("POST", "/auth/logout", {}, { "x-csrf-token": "guess" });
    expect(failure(forged)).toBe("403 CSRF");
    expect((await browser.get("/auth/me")).status).toBe(200);
  });

  it("takes no other token for an access token", async () => {
    const server = await startTinyServer();
    const browser = server.browser();
    await browser.guest();
    const [, claims] = browser.cookies.get("maid_access")!.value.split(".");
    const unsigned = `${Buffer.from('{"alg":"none"}').toString("base64url")}.${claims}.`;
    for (const token of [unsigned, browser.cookies.get("maid_refresh")!.value, "%"]) {
      expect(
        (await server.browser({ cookie: `maid_access=${token}` }).get("/auth/me")).status,
      ).toBe(401);
    }
    browser.cookies.get("maid_refresh")!.value = browser.cookies.get("maid_sign_in")!.value;
    expect((await browser.post("/auth/refresh")).status).toBe(401);
  });
});

describe("staying signed in", () => {
  it("tells a page whether to refresh, and never with an error", async () => {
    const server = await startTinyServer();
    const browser = server.browser();
    expect((await browser.get("/auth/session")).body).toEqual({
      signedIn: null,
      refreshable: false,
    });
    expect(browser.cookies.has("XSRF-TOKEN")).toBe(true);
    const signedIn = await browser.guest();
    expect((await browser.get("/auth/session")).body).toEqual({ signedIn, refreshable: false });

    server.pass(PAST_ACCESS);
    expect(failure(await browser.get("/auth/me"))).toBe("401 NOT_SIGNED_IN");
    expect(await (await play(browser, signedIn.characters[0]!.id)).closed).toBe(4001);
    expect((await browser.get("/auth/session")).body).toEqual({
      signedIn: null,
      refreshable: true,
    });
    expect((await browser.post("/auth/refresh")).body).toEqual(signedIn);
    expect((await browser.get("/auth/me")).body).toEqual(signedIn);

    await server.accounts.signOutEverywhere(signedIn.user.id);
    expect((await browser.get("/auth/session")).body).toEqual({
      signedIn: null,
      refreshable: false,
    });
  });

  it("lets two tabs refresh at once", async () => {
    const server = await startTinyServer();
    const browser = server.browser();
    await browser.guest();
    const tabs = [browser.copy(), browser.copy()];
    await Promise.all(tabs.map((tab) => tab.post("/auth/refresh")));
    const [first, second] = tabs.map((tab) => tab.cookies.get("maid_refresh")!.value);
    expect(first).toBe(second);
    expect(first).not.toBe(browser.cookies.get("maid_refresh")!.value);
    server.pass(DAY);
    expect((await tabs[1]!.post("/auth/refresh")).status).toBe(200);
  });

  it.each([
    ["late", 1, REFRESH_GRACE + 1],
    ["two tokens behind", 2, 0],
  ])("ends the sign-in and its game when a used token comes %s", async (_case, refreshes, wait) => {
    const server = await startTinyServer();
    const browser = server.browser();
    const game = await play(browser, (await browser.guest()).characters[0]!.id);
    const thief = browser.copy();
    for (let count = 0; count < refreshes; count++) await browser.post("/auth/refresh");
    server.pass(wait);
    expect((await thief.post("/auth/refresh")).status).toBe(401);
    expect((await browser.get("/auth/me")).status).toBe(401);
    expect((await browser.post("/auth/refresh")).status).toBe(401);
    expect(await game.closed).toBe(4001);
  });

  it("forgives a browser that repeats a refresh whose answer was lost", async () => {
    const server = await startTinyServer();
    const browser = server.browser();
    await browser.guest();
    const attempt = { "x-refresh-attempt": "f81d4fae" };
    await browser.copy().send("POST", "/auth/refresh", {}, attempt);
    server.pass(DAY);
    expect((await browser.send("POST", "/auth/refresh", {}, attempt)).status).toBe(200);
    expect((await browser.get("/auth/me")).status).toBe(200);
  });

  it("outlives a restart", async () => {
    const before = await startTinyServer();
    const browser = before.browser();
    const signedIn = await browser.guest();
    await before.stop();
    const after = await startTinyServer({ data: before.settings.data });
    expect((await movedTo(after, browser).get("/auth/me")).body).toEqual(signedIn);
  });

  it("signs out after a long sleep, and ends only that sign-in's games", async () => {
    const server = await startTinyServer();
    const [desktop, phone] = [server.browser(), server.browser()];
    await desktop.register("mira");
    await phone.login("mira");
    const ended = await play(desktop, (await desktop.post("/characters", { name: "Ash" })).body.id);
    const kept = await play(phone, (await phone.post("/characters", { name: "Oak" })).body.id);
    const saved = desktop.copy();
    server.pass(PAST_ACCESS);

    await desktop.post("/auth/logout");
    expect([...desktop.cookies.keys()]).toEqual(["XSRF-TOKEN"]);
    expect((await saved.post("/auth/refresh")).status).toBe(401);
    expect(await ended.closed).toBe(4001);
    expect(await kept.answers()).toBe(true);
  });
});
