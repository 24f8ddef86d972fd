import { describe, expect, it } from "vitest";
import { PASSWORD } from "../../testing/api-client";
import { startTinyServer } from "../../testing/tiny-world";
import { atConsole, signedInAs } from "../testing/console-client";

const MINUTE = 60_000;

const tokenIn = (banner: string[]) => /\/admin\/setup#(\S+)/.exec(banner.join("\n"))?.[1];

describe("the set-up link", () => {
  it("makes one admin, once, and is then no longer printed", async () => {
    const server = await startTinyServer();
    const token = tokenIn(server.banner);
    const setUp = (username: string, fields = {}) =>
      atConsole(server.url).send("POST", "/auth/setup", {
        token,
        username,
        password: PASSWORD,
        ...fields,
      });

    expect((await atConsole(server.url).get("/auth/state")).body).toEqual({
      admin: null,
      needsSetup: true,
    });
    expect((await setUp("ada", { token: "guess" })).body.code).toBe("SETUP_LINK_INVALID");
    expect((await setUp("ada", { password: "short" })).body.code).toBe("INVALID_PASSWORD");
    expect((await setUp("<ada>")).body.code).toBe("INVALID_ADMIN_NAME");

    const rivals = await Promise.all([setUp("ada"), setUp("bea")]);
    expect(rivals.map(({ status }) => status).sort()).toEqual([200, 403]);
    expect(rivals.find(({ status }) => status === 200)?.body.admin.role).toBe("admin");
    expect(server.logged.join()).not.toContain(token);

    await server.stop();
    expect(tokenIn((await startTinyServer({ data: server.settings.data })).banner)).toBeUndefined();
  });

  it.each([
    ["a day has passed", "SETUP_LINK_INVALID"],
    ["an admin was added another way", "SETUP_DONE"],
  ])("is void once %s", async (_case, code) => {
    const server = await startTinyServer();
    if (code === "SETUP_DONE") await signedInAs(server, "viewer");
    else server.pass(24 * 60 * MINUTE);
    const body = { token: tokenIn(server.banner), username: "ada", password: PASSWORD };

    expect((await atConsole(server.url).send("POST", "/auth/setup", body)).body.code).toBe(code);
  });
});

describe("a sign-in", () => {
  it("sets private cookies under /admin/, and rotates the CSRF token", async () => {
    const server = await startTinyServer({ publicUrl: "https://mud.example.org" });
    const admin = await signedInAs(server, "admin");
    const before = (await admin.get("/auth/csrf")).body.token;
    const { headers, body } = await admin.login("ADMIN");

    expect(body.token).not.toBe(before);
    expect((await admin.get("/auth/csrf")).body.token).toBe(body.token);
    expect(headers.getSetCookie().map((line) => line.replace(/=[^;]+/, ""))).toEqual([
      "maid_admin; Max-Age=3600; Path=/admin/; HttpOnly; Secure; SameSite=Strict",
      "maid_admin_csrf; Path=/admin/; Secure; SameSite=Strict",
    ]);
  });

  it("lasts an hour, or up to twelve when it is renewed", async () => {
    const server = await startTinyServer();
    const idle = await signedInAs(server, "viewer");
    const busy = await signedInAs(server, "admin");
    const seen = [];
    for (let step = 1; step <= 13; step++) {
      server.pass(59 * MINUTE);
      const renewed = await busy.send("POST", "/auth/refresh");
      seen.push([(await idle.get("/api/status")).status, renewed.status]);
    }

    expect(seen).toEqual([[200, 200], ...Array(11).fill([401, 200]), [401, 401]]);
  });

  it("is over at sign-out, for a copy of the cookie too", async () => {
    const admin = await signedInAs(await startTinyServer(), "admin");
    const copy = admin.browser.copy();
    await admin.send("POST", "/auth/logout");

    expect((await copy.fetch("/admin/api/status")).status).toBe(401);
  });

  it("is refused after ten wrong passwords, and no unknown name is kept", async () => {
    const server = await startTinyServer();
    const admin = await signedInAs(server, "admin");
    const stranger = atConsole(server.url);
    await stranger.login("my-secret-password\0", "x");
    for (let guess = 0; guess < 10; guess++) await stranger.login("admin", "wrong");

    expect((await stranger.login("admin")).status).toBe(429);
    expect(await admin.audit()).toEqual(["admin signIn", ...Array(10).fill("admin signInFailed")]);
  });

  it("survives a change of password only on the device that made it", async () => {
    const server = await startTinyServer();
    const here = await signedInAs(server, "viewer");
    const elsewhere = atConsole(server.url);
    await elsewhere.login("viewer");
    const change = (currentPassword: string) =>
      here.send("POST", "/auth/password", { currentPassword, newPassword: "a newer one" });

    expect((await change("not it")).status).toBe(403);
    expect((await change(PASSWORD)).status).toBe(200);
    expect((await here.get("/api/status")).status).toBe(200);
    expect((await elsewhere.get("/api/status")).status).toBe(401);
    expect((await elsewhere.login("viewer", "a newer one")).status).toBe(200);
  });
});

it("lets an admin manage the others, with effect at once, but not themselves", async () => {
  const server = await startTinyServer();
  const admin = await signedInAs(server, "admin");
  const add = (username: string) =>
    admin.send("POST", "/api/admins", { username, password: PASSWORD, role: "moderator" });
  const path = `/api/admins/${(await add("Zoë")).body.id}`;
  const other = atConsole(server.url);
  await other.login("zoë");
  expect((await add("ZOË")).status).toBe(409);

  await admin.send("PATCH", path, { role: "viewer" });
  expect((await other.send("POST", "/api/broadcast", { text: "hi" })).status).toBe(403);

  const { password } = (await admin.send("POST", `${path}/password`)).body;
  expect((await other.get("/api/status")).status).toBe(401);
  expect((await other.login("Zoë", password)).status).toBe(200);

  await admin.send("DELETE", path);
  expect((await other.get("/api/status")).status).toBe(401);
  expect((await admin.send("DELETE", `/api/admins/${admin.id}`)).status).toBe(409);
  expect((await admin.send("PATCH", `/api/admins/${admin.id}`, { role: "viewer" })).status).toBe(
    409,
  );
  expect((await admin.audit()).filter((entry) => !entry.includes("signIn"))).toEqual([
    "admin adminAdd Zoë moderator",
    "admin adminRole Zoë moderator → viewer",
    "admin adminPassword Zoë",
    "admin adminRemove Zoë",
  ]);
});
