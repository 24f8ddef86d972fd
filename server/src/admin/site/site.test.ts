import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { defaultPackDir } from "../../paths";
import { temporaryFolder } from "../../storage/testing/temporary-database";
import { startTestServer } from "../../testing/test-server";
import { startTinyServer } from "../../testing/tiny-world";
import { joinGame, signedInAs } from "../testing/console-client";

const SVG = '<svg xmlns="http://www.w3.org/2000/svg"></svg>';
const dataUrl = (type: string, content: string) => `data:${type};base64,${btoa(content)}`;

it("shows players the name, logo, accent and welcome page, and keeps what a change leaves out", async () => {
  const server = await startTinyServer();
  const admin = await signedInAs(server, "admin");
  const player = server.browser();
  const change = (body: object) => admin.send("PATCH", "/api/branding", body);

  await change({ name: " Saltmarsh ", accent: "#c8742a", logo: dataUrl("image/svg+xml", SVG) });
  await change({ welcome: "<p>Hello</p>" });
  const game = (await player.get("/game")).body;
  expect(game).toMatchObject({ name: "Saltmarsh", accent: "#c8742a", welcome: "<p>Hello</p>" });
  const logo = await player.fetch(game.logo);
  expect([logo.body, logo.headers.get("content-security-policy")]).toEqual([SVG, "sandbox"]);

  await change({ name: null, logo: null });
  const plain = (await player.get("/game")).body;
  expect([plain.name, plain.logo, plain.accent]).toEqual(["Tiny", undefined, "#c8742a"]);
  expect((await player.fetch(game.logo)).status).toBe(404);
});

it("refuses branding that is not what it claims, and changes nothing", async () => {
  const admin = await signedInAs(await startTinyServer(), "admin");
  const codeFor = async (body: object) =>
    (await admin.send("PATCH", "/api/branding", { name: "New", ...body })).body.code;

  expect(await codeFor({ accent: "red; position: fixed" })).toBe("INVALID_REQUEST");
  expect(await codeFor({ logo: "https://example.org/logo.png" })).toBe("INVALID_LOGO");
  expect(await codeFor({ logo: dataUrl("text/html", SVG) })).toBe("INVALID_LOGO");
  expect(await codeFor({ logo: dataUrl("image/png", SVG) })).toBe("INVALID_LOGO");
  expect(await codeFor({ logo: dataUrl("image/gif", "GIF89a".padEnd(300_000)) })).toBe(
    "LOGO_TOO_LARGE",
  );
  expect((await admin.get("/api/branding")).body.name).toBeNull();
});

it("reloads the pack under a player's feet, and refuses one with faults", async () => {
  const pack = temporaryFolder();
  cpSync(defaultPackDir, pack, { recursive: true });
  const server = await startTestServer({ pack });
  const admin = await signedInAs(server, "admin");
  const { wire } = await joinGame(server);
  const file = readdirSync(pack, { recursive: true, encoding: "utf8" })
    .map((name) => path.join(pack, name))
    .find((name) => name.endsWith(".yaml") && /name: The Quay$/m.test(readFileSync(name, "utf8")))!;
  const renamed = readFileSync(file, "utf8").replace(/name: The Quay$/m, "name: The Painted Quay");
  const reloadWith = async (text: string) => {
    writeFileSync(file, text);
    const { body } = await admin.send("POST", "/api/pack/reload");
    await wire.command("look");
    await wire.settle();
    return { ...body, painted: wire.lines.join().includes("The Painted Quay") };
  };

  expect(await reloadWith(`${renamed}\n]broken`)).toMatchObject({
    reloaded: false,
    faults: expect.arrayContaining([expect.stringContaining(path.basename(file))]),
    painted: false,
  });
  expect(await reloadWith(renamed)).toEqual({ reloaded: true, faults: [], painted: true });
});
