import { randomUUID } from "node:crypto";
import { WireClient } from "../gateway/testing/wire-client";
import type { ApiClient } from "./api-client";

/** Joins the game as this browser. It resolves once in the game, or once refused. */
export async function play(browser: ApiClient, characterId: string) {
  const client = new WireClient(browser.url, browser.cookieFor("/ws/game/v2"));
  const frames: string[] = [];
  client.onMessage = (message) => frames.push(JSON.stringify(message));
  await client.attach(characterId).catch(() => client.closed);
  return {
    closed: client.closed,
    frames,
    /** Whether the tiny game still answers. */
    answers(text: string = randomUUID()) {
      client.send("command", { text });
      return client.line(`Heard ${text}`).then(
        () => true,
        () => false,
      );
    },
  };
}
