import { MAX_SETTINGS_BYTES } from "@maid/shared/protocol";
import { expect, it } from "vitest";
import { startTinyServer } from "../../testing/tiny-world";

async function signedIn() {
  const browser = (await startTinyServer()).browser();
  await browser.guest();
  return browser;
}

it("saves only over the revision that was last read", async () => {
  const browser = await signedIn();
  const save = (revision: number, theme: string) =>
    browser.send("PUT", "/settings", { revision, settings: { theme } });
  expect((await browser.get("/settings")).body).toEqual({ revision: 0, settings: {} });
  expect((await save(0, "light")).body).toEqual({ revision: 1, settings: { theme: "light" } });
  for (const stale of [0, 2, 2 ** 40]) expect((await save(stale, "dark")).status).toBe(409);
  expect((await browser.get("/settings")).body).toEqual({
    revision: 1,
    settings: { theme: "light" },
  });
});

it("keeps keys that JavaScript objects treat specially", async () => {
  const browser = await signedIn();
  const settings = '{"aliases":{"__proto__":{"to":"look"},"constructor":{"prototype":"[[{"}}}';
  await browser.send("PUT", "/settings", `{"revision":0,"settings":${settings}}`);
  expect(JSON.stringify((await browser.get("/settings")).body.settings)).toBe(settings);
  expect({}).not.toHaveProperty("to");
});

it("refuses a body that is broken, too deep or too large, and says which", async () => {
  const browser = await signedIn();
  const refusal = async (body: string, headers = {}) =>
    (await browser.send("PUT", "/settings", body, headers)).body;
  const deep = "[".repeat(100_000) + "]".repeat(100_000);
  expect((await refusal(`{"revision":0,"settings":{"a":${deep}}}`)).code).toBe("TOO_DEEP");
  const saving = (settings: object) => JSON.stringify({ revision: 0, settings });
  expect((await refusal(saving({ a: Array(10_001).fill(0) }))).code).toBe("TOO_LARGE");
  expect((await refusal(saving({ a: Array(300).fill(Array(300).fill(0)) }))).code).toBe(
    "TOO_LARGE",
  );
  expect((await refusal('{"revision":')).code).toBe("INVALID_JSON");
  expect((await refusal('{"revision":"1","settings":{}}')).message).toContain('"revision"');
  expect((await refusal('{"revision":0}', { "content-type": "text/plain" })).message).toBe(
    'The field "settings" is missing.',
  );
  expect((await refusal("a=b", { "content-type": "text/xml" })).code).toBe("NOT_JSON");
  expect((await browser.post("/auth/login", { username: "a".repeat(20_000) })).body.code).toBe(
    "TOO_LARGE",
  );

  const large = { revision: 0, settings: { notes: "a".repeat(MAX_SETTINGS_BYTES - 100) } };
  expect((await browser.send("PUT", "/settings", large)).status).toBe(200);
});
