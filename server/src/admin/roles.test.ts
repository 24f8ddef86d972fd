import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { ADMIN_ROLES } from "@maid/shared/protocol";
import type { FastifyInstance } from "fastify";
import { expect, it } from "vitest";
import { PASSWORD } from "../testing/api-client";
import { startTinyServer } from "../testing/tiny-world";
import { atConsole, ConsoleClient, joinGame, signedInAs } from "./testing/console-client";

/**
 * Every route under `/admin`: the least role that may use it, and the status that such a role gets
 * for an empty request about nothing. A new route fails the test until it is entered here.
 */
const ROUTES: Record<string, [string, number]> = {
  "GET /admin": ["anyone", 302],
  "GET /admin/*": ["page", 0],
  "GET /admin/auth/*": ["anyone", 404],
  "GET /admin/auth/csrf": ["anyone", 200],
  "GET /admin/auth/state": ["anyone", 200],
  "POST /admin/auth/setup": ["anyone", 400],
  "POST /admin/auth/login": ["anyone", 400],
  "POST /admin/auth/refresh": ["viewer", 200],
  "POST /admin/auth/password": ["viewer", 400],
  "GET /admin/api/*": ["viewer", 404],
  "GET /admin/api/status": ["viewer", 200],
  "GET /admin/api/overview": ["viewer", 200],
  "GET /admin/api/health": ["viewer", 200],
  "GET /admin/api/sessions": ["viewer", 200],
  "GET /admin/api/accounts": ["viewer", 200],
  "GET /admin/api/bans": ["viewer", 200],
  "GET /admin/api/branding": ["viewer", 200],
  "GET /admin/api/audit": ["viewer", 200],
  "POST /admin/api/health": ["moderator", 200],
  "DELETE /admin/api/sessions/:id": ["moderator", 404],
  "POST /admin/api/sessions/:id/message": ["moderator", 400],
  "POST /admin/api/broadcast": ["moderator", 400],
  "POST /admin/api/accounts/:id/sign-out": ["moderator", 404],
  "PUT /admin/api/characters/:id/mute": ["moderator", 400],
  "POST /admin/api/bans": ["moderator", 400],
  "DELETE /admin/api/bans/:id": ["moderator", 404],
  "POST /admin/api/accounts/:id/password": ["admin", 404],
  "DELETE /admin/api/accounts/:id": ["admin", 404],
  "DELETE /admin/api/characters/:id": ["admin", 404],
  "PATCH /admin/api/branding": ["admin", 200],
  "PUT /admin/api/maintenance": ["admin", 400],
  "DELETE /admin/api/maintenance": ["admin", 200],
  "POST /admin/api/pack/reload": ["admin", 200],
  "POST /admin/api/nodes/:id/drain": ["admin", 404],
  "GET /admin/api/admins": ["admin", 200],
  "POST /admin/api/admins": ["admin", 400],
  "PATCH /admin/api/admins/:id": ["admin", 400],
  "POST /admin/api/admins/:id/password": ["admin", 404],
  "DELETE /admin/api/admins/:id": ["admin", 404],
  // Last, as it ends the walk's sign-in.
  "POST /admin/auth/logout": ["viewer", 200],
};

const WALKED = Object.entries(ROUTES)
  .filter(([, [role]]) => role !== "page")
  .map(([route, [role, status]]) => {
    const [method, pattern] = route.split(" ") as [string, string];
    const path = pattern.replace("/admin", "").replace(/:id|\*/, "nothing");
    return { route, method, path, role, status };
  });

const CHANGES = WALKED.filter(({ method }) => method !== "GET");

function request(client: ConsoleClient, method: string, path: string, headers = {}) {
  return method === "GET" ? client.get(path) : client.send(method, path, {}, headers);
}

it("knows every route that the server has under /admin", async () => {
  const found: string[] = [];
  const watch = (message: unknown) =>
    (message as { fastify: FastifyInstance }).fastify.addHook("onRoute", ({ method, url }) => {
      if (url.startsWith("/admin") && method !== "HEAD") found.push(`${method} ${url}`);
    });
  subscribe("fastify.initialization", watch);
  await startTinyServer().finally(() => unsubscribe("fastify.initialization", watch));

  expect(found.sort()).toEqual(Object.keys(ROUTES).sort());
});

it.each(["nobody", "a player", ...ADMIN_ROLES] as const)(
  "answers each route to %s",
  async (who) => {
    const server = await startTinyServer();
    let client = atConsole(server.url);
    if (who === "a player") {
      // Even with the player's token in the admin's cookie, and every other cookie sent along.
      const { browser } = await joinGame(server, "admin");
      for (const [name, { value }] of browser.cookies)
        browser.cookies.set(name, { value, path: "/" });
      browser.cookies.set("maid_admin", browser.cookies.get("maid_access")!);
      client = new ConsoleClient(browser);
      expect((await client.login("admin", PASSWORD)).status).toBe(401);
    } else if (who !== "nobody") {
      client = await signedInAs(server, who);
    }

    const rank = (role: string) => (ADMIN_ROLES as readonly string[]).indexOf(role);
    for (const { route, method, path, role, status } of WALKED) {
      const refusal = rank(who) < 0 ? 401 : 403;
      const answer = await request(client, method, path);
      expect([route, answer.status]).toEqual([route, rank(who) >= rank(role) ? status : refusal]);
    }
  },
);

it("refuses each change that comes from another origin or has no CSRF token", async () => {
  const server = await startTinyServer();
  const admin = await signedInAs(server, "admin");
  const otherPort = server.url.replace(/\d+$/, "1");

  for (const { route, method, path } of CHANGES) {
    const codeWith = async (headers: object) =>
      (await request(admin, method, path, headers)).body.code;
    expect([route, await codeWith({ origin: otherPort })]).toEqual([route, "ADMIN_ORIGIN"]);
    expect([route, await codeWith({ "x-csrf-token": "" })]).toEqual([route, "CSRF"]);
  }
  expect((await request(admin, "POST", "/auth/refresh", { origin: server.url })).status).toBe(200);
});

it("says 401, and not that the CSRF token is missing, to a bare request", async () => {
  const server = await startTinyServer();
  for (const { route, method, path } of CHANGES.filter(({ role }) => role !== "anyone")) {
    const answer = await server.browser().fetch(`/admin${path}`, { method });
    expect([route, answer.status]).toEqual([route, 401]);
  }
});

it("gives an admin's token no power over a player's routes", async () => {
  const server = await startTinyServer();
  const { browser } = await signedInAs(server, "admin");
  const { value } = browser.cookies.get("maid_admin")!;
  browser.cookies.set("maid_access", { value, path: "/" });

  expect((await browser.get("/characters")).status).toBe(401);
  const asPlayer = await browser.post("/auth/login", { username: "admin", password: PASSWORD });
  expect(asPlayer.status).toBe(401);
});
