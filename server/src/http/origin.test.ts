import type { IncomingMessage } from "node:http";
import { pino } from "pino";
import { expect, it } from "vitest";
import { originCheck, playersOriginCheck } from "./origin";

it.each([
  [undefined, "localhost:8080", "http://localhost:8080", true],
  [undefined, "192.168.1.4:8080", "http://192.168.1.4:8080", true],
  [undefined, "[::1]:8080", "http://[::1]:8080", true],
  [undefined, "localhost:8080", "http://localhost:3000", false],
  [undefined, "rebound.example:8080", "http://rebound.example:8080", false],
  [undefined, "localhost:8080", "null", false],
  [undefined, "localhost:8080", undefined, false],
  ["https://mud.example.org", "127.0.0.1:8080", "https://mud.example.org", true],
  ["https://mud.example.org", "mud.example.org", "http://mud.example.org", false],
])("with public URL %s and host %s, judges %s", (publicUrl, host, origin, allowed) => {
  expect(originCheck(publicUrl)({ headers: { host, origin } } as IncomingMessage)).toBe(allowed);
});

it("tells the operator once what to set for a page that it refuses", () => {
  const logged: string[] = [];
  const check = playersOriginCheck(undefined, pino({}, { write: (line) => logged.push(line) }));
  const from = (host: string) =>
    check({ headers: { host, origin: `http://${host}` } } as IncomingMessage);
  expect(["localhost", "mud.example", "mud.example"].map(from)).toEqual([true, false, false]);
  expect(logged).toEqual([expect.stringMatching(/http:\/\/mud\.example.*--public-url/)]);
});
