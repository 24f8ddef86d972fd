import type { NetworkInterfaceInfo } from "node:os";
import { expect, it } from "vitest";
import { whereToPlay } from "./where-to-play";

const interfaces = () => ({
  all: [
    { family: "IPv4", address: "127.0.0.1", internal: true },
    { family: "IPv4", address: "192.0.2.4", internal: false },
    { family: "IPv6", address: "fe80::1", internal: false },
  ] as NetworkInterfaceInfo[],
});
const HERE = "Play at http://127.0.0.1:8080/play/";

it.each([
  ["127.0.0.1", undefined, [HERE]],
  ["0.0.0.0", undefined, [HERE, "From another device: http://192.0.2.4:8080/play/"]],
  [
    "0.0.0.0",
    "https://mud.example",
    [expect.stringMatching(/^Listening/), "Play at https://mud.example/play/"],
  ],
])("on %s with public URL %s, offers only addresses that can play", (host, publicUrl, lines) => {
  expect(whereToPlay("http://127.0.0.1:8080", { host, publicUrl }, interfaces)).toEqual(lines);
});
