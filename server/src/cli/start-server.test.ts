import { expect, it } from "vitest";
import { PASSWORD } from "../testing/api-client";
import { play } from "../testing/play";
import { startTinyServer } from "../testing/tiny-world";

it("says what to do about a port that is taken, or half a single sign-on", async () => {
  const { port } = new URL((await startTinyServer()).url);
  await expect(startTinyServer({ port })).rejects.toThrow(`Port ${port} is already in use`);
  await expect(startTinyServer({ oidcClientId: "maid" })).rejects.toThrow("needs both");
});

it("describes its API from the schemas that it checks", async () => {
  const { paths } = (await (await startTinyServer()).browser().get("/openapi.json")).body;
  const login = paths["/api/v1/auth/login"].post;
  expect(login.requestBody.content["application/json"].schema.required).toEqual([
    "username",
    "password",
  ]);
  expect(Object.keys(login.responses)).toEqual(["200", "default"]);
  expect(Object.keys(paths["/api/v1/characters/{id}"])).toEqual(["get", "delete"]);
});

it("logs JSON with no password, token or command in it", async () => {
  const server = await startTinyServer();
  const browser = server.browser();
  await browser.post("/auth/login", { username: PASSWORD, password: PASSWORD });
  await browser.post("/auth/login", `{"password": "${PASSWORD}"`);
  await browser.register("mira");
  const game = await play(browser, (await browser.post("/characters", { name: "Ash" })).body.id);
  await game.answers("whisper a secret");
  await browser.get("/auth/me?token=in-the-query");

  expect(server.logged.map((line) => JSON.parse(line).msg)).toContain("Signed in");
  const tokens = [...browser.cookies.values()].map(({ value }) => value);
  for (const secret of [PASSWORD, "whisper", "in-the-query", ...tokens]) {
    expect(server.logged.join()).not.toContain(secret);
  }
});

it("serves metrics only for the token that the operator set", async () => {
  expect((await (await startTinyServer()).browser().fetch("/metrics")).status).toBe(404);
  const server = await startTinyServer({ metricsToken: "scrape" });
  const browser = server.browser();
  await (await play(browser, (await browser.guest()).characters[0]!.id)).answers();
  expect((await browser.fetch("/metrics")).status).toBe(401);
  const { body } = await server.browser({ authorization: "Bearer scrape" }).fetch("/metrics");
  expect(body).toContain('maid_sessions{state="attached"} 1');
  expect(body).toContain("maid_commands_total 1");
  expect(body).toContain("process_resident_memory_bytes");
});

it("warns the players and closes with 1012 when it stops", async () => {
  const server = await startTinyServer();
  const browser = server.browser();
  const game = await play(browser, (await browser.guest()).characters[0]!.id);
  await server.stop();
  expect(await game.closed).toBe(1012);
  expect(game.frames.map((frame) => JSON.parse(frame).type)).toContain("system");
});
