import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { atConsole, signedInAs } from "../admin/testing/console-client";
import { temporaryFolder } from "../storage/testing/temporary-database";
import { startTinyServer } from "../testing/tiny-world";

function dataWithPlugin() {
  const data = temporaryFolder();
  mkdirSync(path.join(data, "plugins"));
  writeFileSync(path.join(data, "plugins", "clock.js"), "export default {};");
  return data;
}

it("serves the console only on --admin-port, where the players' origin may change nothing", async () => {
  const server = await startTinyServer({ adminPort: 0, data: dataWithPlugin() });
  const url = /Admin console at (\S+)\/admin\//.exec(server.banner.join("\n"))![1]!;
  const admin = await signedInAs(server, "admin", url);
  const broadcastFrom = async (origin: string) =>
    (await admin.send("POST", "/api/broadcast", { text: "hi" }, { origin })).status;

  expect([await broadcastFrom(url), await broadcastFrom(server.url)]).toEqual([200, 403]);
  expect((await admin.browser.get("/game")).status).toBe(404);
  admin.browser.url = server.url;
  for (const page of ["", "/", "/auth/csrf", "/api/sessions"]) {
    expect((await admin.get(page)).body.code).toBe("CONSOLE_ELSEWHERE");
  }
});

it("serves no console beside a plugin, and says what to set", async () => {
  const server = await startTinyServer({ data: dataWithPlugin() });
  const answer = await atConsole(server.url).get("/auth/csrf");

  expect([answer.status, answer.body.message]).toEqual([
    404,
    expect.stringContaining("--admin-port"),
  ]);
  expect(server.banner.join()).toContain("--admin-port");
  expect(server.banner.join()).not.toContain("setup");
});

it.each([
  [{ adminPort: 8080, port: 8080 }, "both 8080"],
  [{ adminUrl: "https://admin.example.org" }, "need --admin-port"],
  [
    { adminPort: 0, adminUrl: "https://a.example.org/admin/", publicUrl: "https://a.example.org" },
    "the same as",
  ],
])("refuses to start with %o", async (flags, words) => {
  await expect(startTinyServer(flags)).rejects.toThrow(words);
});
