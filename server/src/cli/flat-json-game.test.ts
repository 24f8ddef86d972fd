import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { pino } from "pino";
import { expect, it, onTestFinished } from "vitest";
import { WebSocketServer, type WebSocket } from "ws";
import { until } from "../games/telnet/testing/listening-game";
import { PLAYER, Recording } from "../games/telnet/testing/test-link";
import { WireClient } from "../gateway/testing/wire-client";
import { startTestServer } from "../testing/test-server";
import { openRemoteGame } from "./open-remote-game";
import { resolveSettings } from "./settings/resolve";

const open = (game: string) => openRemoteGame(resolveSettings({ game }), pino({ enabled: false }));

async function engine(greet: (socket: WebSocket) => void) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0, path: "/play" });
  server.on("connection", greet);
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return `ws://127.0.0.1:${(server.address() as AddressInfo).port}/play`;
}

it("fronts our own /ws/game, and gives it resume", async () => {
  const inner = await startTestServer();
  const outer = await startTestServer({ game: `${inner.url.replace("http", "ws")}/ws/game` });
  const browser = outer.browser();
  const { id } = (await browser.guest()).characters[0]!;
  const connect = () => new WireClient(outer.url, browser.cookieFor("/ws/game/v2"));

  const first = await connect().attach(id);
  await first.until(
    () => first.dataOf("Room.Info").length > 0 && first.dataOf("Char.Vitals").length > 0,
  );
  await first.command("say before the cut");
  await first.until(() => first.dataOf("Comm.Channel.Text").length > 0);
  await first.cut();

  const second = await connect().attach(id, first.resumption);
  expect(second.sync.outcome).toBe("resumed");
  expect(second.dataOf("Room.Info").at(-1)).toEqual(first.dataOf("Room.Info").at(-1));
  await second.command("say after the cut");
  await second.until(() => second.lines.some((line) => line.includes("after the cut")));
  expect(
    [...first.lines, ...second.lines].filter((line) => line.includes("before the cut")),
  ).toHaveLength(1);
  expect(await inner.directory.count()).toBe(1);
});

it("takes the legacy fields, cleans their text, and skips what is malformed", async () => {
  const commands: string[] = [];
  const url = await engine((socket) => {
    socket.on("message", (frame) => {
      commands.push(String(frame));
      socket.close();
    });
    socket.send("not JSON");
    for (const message of [
      null,
      { type: "text", message: "\x1b[2J\x1b[31mone\r\ntwo\n" },
      { type: "error", content: "\x1b[0mthree" },
      { type: "gmcp", package: { toString: 1 } },
      { type: "gmcp", package: "Char.Vitals", data: { hp: 1, max_hp: 2 } },
      { type: "gmcp", package: "Core.Input", data: { masked: true } },
      { type: "prompt", prompt: "Password: " },
    ]) {
      socket.send(JSON.stringify(message));
    }
  });
  const seen = new Recording();
  const link = await (await open(url)).connect(PLAYER, seen);
  await until(() => seen.shownPrompt === "Password: ");
  expect(seen.plainLines).toEqual(["one", "two", "three"]);
  expect(seen.lines[1]).toBe("\x1b[31mtwo\x1b[0m");
  expect(seen.latest("Char.Vitals")).toEqual({ hp: 1, maxHp: 2 });

  const echoes: unknown[] = [];
  link.send("s3cret", (echo) => echoes.push(echo));
  await until(() => seen.of("end").length > 0);
  expect([echoes, commands]).toEqual([[undefined], ['{"type":"command","command":"s3cret"}']]);
});

it("ends only the link whose message could not be handled", async () => {
  const url = await engine((socket) => socket.send('{"type":"text","message":"boom"}'));
  const seen = new Recording();
  seen.text = () => {
    throw new Error("a fault of ours");
  };
  await (await open(url)).connect(PLAYER, seen);
  await until(() => seen.of("end").length > 0);
  expect(seen.of("end")[0]!.reason).toBe("The link to the game was lost.");
});

it("is diagnosed, also when its path is wrong", async () => {
  const url = await engine((socket) => socket.send('{"type":"prompt","prompt":"Name: "}'));
  expect(await (await open(url)).diagnose()).toMatchObject({ playable: true });
  expect(await (await open(`${url}/else?key=secret`)).diagnose()).toMatchObject({
    playable: false,
    findings: [{ text: expect.stringMatching(/\/play\/else: it is no WebSocket endpoint/) }],
  });
});
