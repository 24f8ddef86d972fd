import { expect, it } from "vitest";
import { parseGameAddress } from "./address";

it.each([
  ["world", { kind: "world" }],
  ["mud.example:4000", { kind: "telnet", host: "mud.example", port: 4000, tls: false }],
  ["telnet://mud.example/", { kind: "telnet", host: "mud.example", port: 23, tls: false }],
  ["TELNETS://[::1]:443", { kind: "telnet", host: "::1", port: 443, tls: true }],
  ["wss://mud.example/ws/game", { kind: "flat-json", url: "wss://mud.example/ws/game" }],
  ["mud.example", undefined],
  ["mud.example:70000", undefined],
  ["telnet://mud.example:0", undefined],
  ["telnet://me@mud.example:23", undefined],
  ["https://mud.example", undefined],
])("reads the address %s", (text, address) => {
  expect(parseGameAddress(text)).toEqual(address);
});
