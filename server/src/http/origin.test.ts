import type { IncomingMessage } from "node:http";
import { expect, it } from "vitest";
import { originCheck } from "./origin";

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
