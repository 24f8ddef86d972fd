import { mkdirSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import path from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { temporaryFolder } from "../storage/testing/temporary-database";
import { startTinyServer } from "../testing/tiny-world";

const SCRIPT = "console.log('hello');";

function folderOf(files: Record<string, string | Buffer>) {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

async function serve(flags = {}) {
  const root = folderOf({
    "private.txt": "private",
    "player/index.html": '<meta nonce="__CSP_NONCE__"><style nonce="__CSP_NONCE__"></style>',
    "player/sw.js": SCRIPT,
    "player/plugins/crafting.js": SCRIPT,
    "player/assets/main-1a2b.js": SCRIPT,
    "player/assets/main-1a2b.js.br": brotliCompressSync(SCRIPT),
    "player/assets/main-1a2b.js.gz": gzipSync(SCRIPT),
  });
  return (await startTinyServer(flags, { playerFolder: path.join(root, "player") })).browser();
}

it("serves the page at each deep link, uncached and with a fresh nonce", async () => {
  const browser = await serve({ mediaOrigins: "https://media.example.org/" });
  const nonces = new Set();
  for (const link of ["/play/", "/play/index.html", "/play/characters/7?tab=map"]) {
    const { headers, body } = await browser.fetch(link);
    const policy = headers.get("content-security-policy")!;
    const nonce = /'nonce-([^']+)'/.exec(policy)![1];
    nonces.add(nonce);
    expect(body).toBe(`<meta nonce="${nonce}"><style nonce="${nonce}"></style>`);
    expect(headers.get("cache-control")).toBe("no-store");
    expect(policy).toContain("default-src 'none'; script-src 'self';");
    expect(policy).toContain("media-src 'self' https://media.example.org;");
    expect(policy).not.toContain("unsafe");
  }
  expect(nonces.size).toBe(3);
  expect((await browser.fetch("/")).headers.get("location")).toBe("/play/");
  expect((await browser.fetch("/play?a=1")).headers.get("location")).toBe("/play/?a=1");
});

it("sends hashed files precompressed and for good, and others only until they change", async () => {
  const browser = await serve();
  for (const encoding of ["br", "gzip", "identity"]) {
    const init = { headers: { "accept-encoding": encoding } };
    const { headers, body } = await browser.fetch("/play/assets/main-1a2b.js", init);
    expect(body).toBe(SCRIPT);
    expect(headers.get("content-encoding") ?? "identity").toBe(encoding);
    expect(headers.get("content-type")).toContain("javascript");
    expect(headers.get("cache-control")).toContain("immutable");
  }
  const worker = await browser.fetch("/play/sw.js");
  expect([worker.body, worker.headers.get("cache-control")]).toEqual([SCRIPT, "no-cache"]);
});

it("answers a missing file with an error, and gives nothing from outside its folder", async () => {
  const browser = await serve();
  for (const missing of ["/play/assets/old.js", "/play/assets/", "/play/gone.js", "/api/v1/gone"]) {
    const { status, body, headers } = await browser.fetch(missing);
    expect([status, body.code, headers.get("cache-control")]).toEqual([
      404,
      "NOT_FOUND",
      "no-store",
    ]);
  }
  for (const path of [
    "/play/../private.txt",
    "/play/..%2fprivate.txt",
    "/play/a%00.js",
    "/play/%zz",
  ]) {
    const status = await new Promise((resolve) =>
      get(browser.url, { path }, (response) => resolve(response.resume().statusCode)),
    );
    expect([400, 404]).toContain(status);
  }
});

it("serves and lists the plugins that were in the data folder at start-up", async () => {
  const data = folderOf({ "plugins/dé 1.js": "export {};", "plugins/notes.txt": "private" });
  const browser = await serve({ data, automation: false });
  writeFileSync(path.join(data, "plugins/late.js"), "export {};");
  const { plugins, automation } = (await browser.get("/game")).body;
  expect({ plugins, automation }).toEqual({
    plugins: ["/play/plugins/d%C3%A9%201.js"],
    automation: false,
  });
  const { body, headers } = await browser.fetch(plugins[0]);
  expect([body, headers.get("content-type")]).toEqual([
    "export {};",
    "text/javascript; charset=utf-8",
  ]);
  expect((await browser.fetch("/play/plugins/crafting.js")).body).toBe(SCRIPT);
  expect((await browser.fetch("/play/plugins/notes.txt")).status).toBe(404);
  expect((await browser.fetch("/play/plugins/late.js")).status).toBe(404);
});
