import { SignJWT, UnsecuredJWT, type JWTPayload } from "jose";
import { expect, it } from "vitest";
import { Tokens } from "./tokens";

const KEY = new Uint8Array(32).fill(1);
const NOW_SECONDS = 1000;
const CLAIMS = { sid: "the sign-in", aud: "maid-player", exp: NOW_SECONDS + 1 };

const tokens = new Tokens({ key: () => KEY }, 900, () => NOW_SECONDS * 1000);

function signed(changes: JWTPayload, alg = "HS256", key = KEY) {
  return new SignJWT({ ...CLAIMS, ...changes }).setProtectedHeader({ alg }).sign(key);
}

it("reads an access token that it signed, up to its last second", async () => {
  expect(await tokens.readAccess(await tokens.signAccess("user", "its own"))).toBe("its own");
  expect(await tokens.readAccess(await signed({}))).toBe("the sign-in");
});

it.each([
  ["has expired", () => signed({ exp: NOW_SECONDS })],
  ["never expires", () => signed({ exp: undefined })],
  ["is for another audience", () => signed({ aud: "maid-admin" })],
  ["names no sign-in", () => signed({ sid: 7 })],
  ["has another key", () => signed({}, "HS256", new Uint8Array(32))],
  ["has another algorithm", () => signed({}, "HS512")],
  ["has no signature", () => new UnsecuredJWT(CLAIMS).encode()],
  ["is cut short", async () => (await signed({})).slice(0, -1)],
  ["is no token", () => "a.b.c"],
  ["is missing", () => undefined],
])("refuses an access token that %s", async (_case, make) => {
  expect(await tokens.readAccess(await make())).toBeUndefined();
});
