import { randomUUID } from "node:crypto";
import { PROTOCOL_VERSION } from "@maid/shared/protocol";
import { WebSocket } from "ws";
import type { ApiClient } from "./api-client";

/** Joins the game as this browser. It resolves once in the game, or once refused. */
export async function play(browser: ApiClient, characterId: string, origin = browser.url) {
  const socket = new WebSocket(`${browser.url.replace(/^http/, "ws")}/ws/game/v2`, {
    origin,
    headers: { cookie: browser.cookieFor("/ws/game/v2") },
  });
  const frames: string[] = [];
  const closed = new Promise<number>((resolve) => socket.on("close", resolve));
  const send = (type: string, payload: unknown) =>
    socket.send(JSON.stringify({ id: randomUUID(), ts: 0, seq: 0, type, payload }));

  /** False if the socket closes first. */
  const hears = (text: string) =>
    new Promise<boolean>((resolve) => {
      const look = () => {
        if (!frames.some((frame) => frame.includes(text))) return;
        socket.off("message", look);
        resolve(true);
      };
      socket.on("message", look);
      look();
      void closed.then(() => resolve(false));
    });

  socket.on("error", () => {}).on("message", (frame) => frames.push(String(frame)));
  if (await hears('"hello"')) {
    const versions = { protocolVersion: PROTOCOL_VERSION, clientVersion: "test" };
    send("init", { ...versions, gmcpPackages: [], characterId });
    await hears('"sync_complete"');
  }
  return {
    closed,
    frames,
    /** Whether the tiny game still answers. */
    answers(text: string = randomUUID()) {
      send("command", { text });
      return hears(`Heard ${text}`);
    },
  };
}
