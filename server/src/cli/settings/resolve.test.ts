import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../../storage/testing/temporary-database";
import { misspeltVariables, resolveSettings } from "./resolve";

function fileOf(content: string | Buffer) {
  const file = path.join(temporaryFolder(), "maid.yaml");
  writeFileSync(file, content);
  return file;
}

it("prefers a flag, then a variable, then the file, then the default", () => {
  const MAID_CONFIG = fileOf("port: 1\nmax-players: 1\nresume_seconds: 1\nhost:\n");
  const env = { MAID_CONFIG, MAID_PORT: "2", MAID_MAX_PLAYERS: "2", MAID_RESUME_SECONDS: "" };
  expect(resolveSettings({ port: "3" }, env)).toMatchObject({
    port: 3,
    maxPlayers: 2,
    resumeSeconds: 1,
    host: "127.0.0.1",
  });
});

it("takes a switch under either of its names", () => {
  for (const line of ["no-guests: true", "guests: false", "guests: no", "noGuests: yes"]) {
    expect(resolveSettings({ config: fileOf(line) }).guests).toBe(false);
  }
  expect(resolveSettings({}, { MAID_NO_GUESTS: "1" }).guests).toBe(false);
  expect(resolveSettings({}, { MAID_NO_GUESTS: "false" }).guests).toBe(true);
});

it("reads lists, secrets that look like numbers, and paths from the file's folder", () => {
  const config = fileOf("data: state\nmetrics-token: 0123\ntrust-proxy: [10.0.0.0/8, '::1']");
  expect(
    resolveSettings({ config, mediaOrigins: "https://a.example, https://b.example/" }),
  ).toMatchObject({
    data: path.join(path.dirname(config), "state"),
    metricsToken: "0123",
    trustProxy: ["10.0.0.0/8", "::1"],
    mediaOrigins: ["https://a.example", "https://b.example"],
  });
  expect(resolveSettings({ trustProxy: true }).trustProxy).toBe(1);
});

it.each([
  ["a byte-order mark and CRLF", Buffer.from("\ufeffport: 1\r\noidc-name: Café\r\n")],
  ["no-break spaces", Buffer.from("port:\u00a01\noidc-name:\u00a0Café")],
  ["UTF-16", Buffer.from("\ufeffport: 1\noidc-name: Café", "utf16le")],
  ["Windows-1252", Buffer.from("port: 1\noidc-name: Café", "latin1")],
])("reads a file saved with %s", (_case, bytes) => {
  expect(resolveSettings({ config: fileOf(bytes) })).toMatchObject({ port: 1, oidcName: "Café" });
});

it.each([
  [
    "host: a\nmax-playrs: 3",
    'maid.yaml:2: "max-playrs" is no setting. Did you mean "max-players"?',
  ],
  ["__proto__: 3", '"__proto__" is no setting'],
  ["port: eighty", 'maid.yaml:1: port must be a whole number from 0 to 65535, not "eighty".'],
  ["port: 1\nport: 2", "maid.yaml:2: this key is used twice"],
  ["```yaml\nport: 1\n```", "maid.yaml:1: the backticks"],
  ['patterns:\n  prompts: "(?<hp>\\d+)"', /maid.yaml:2: .*single quotes round .* a backslash/],
  ["max-players: 1\nmaxPlayers: 2", "maid.yaml:2: maxPlayers repeats"],
  ["port=80", 'such as "port: 8080"'],
  ["public-url: https://mud.example.org/game", "an address with no path"],
  ["media-origins: https://a;script-src", "origins with no path"],
  ["patterns:\n  chat: []\n  prompt: x", "maid.yaml:3: patterns.prompt: is no key"],
  [
    "gmcp:\n  packages:\n    A:\n      - list: a\n        too: b",
    "maid.yaml:5: gmcp.packages.A.0.too",
  ],
  ["gmcp:\n  packages:\n    A:\n      list: a", "maid.yaml:3: gmcp.packages.A.to: must name"],
  ["trust-proxy: 10.0.1", "a number of proxies"],
  ["trust-proxy: nginx", "a number of proxies"],
])("names the place and the cure for %j", (content, sentence) => {
  expect(() => resolveSettings({ config: fileOf(content) })).toThrow(sentence);
});

it("names a bad flag or variable, and quotes no secret", () => {
  expect(() => resolveSettings({ port: "70000" })).toThrow("--port must be");
  expect(() => resolveSettings({ config: "/no/such.yaml" })).toThrow("no such file");
  expect(() => resolveSettings({}, { MAID_DATABASE: "mysql://a:hunter2@b" })).toThrow(
    /^MAID_DATABASE must be an address that starts with postgres:\/\/ or postgresql:\/\/\.$/,
  );
  expect(
    misspeltVariables({ MAID_MAX_PLAYER: "3", MAID_PORT: "1", MAID_SERVICE_HOST: "a" }),
  ).toEqual(["MAID_MAX_PLAYER is no setting. Did you mean MAID_MAX_PLAYERS?"]);
});
