import { once } from "node:events";
import { onTestFinished, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";

/** The far end of one real socket, which says what the test tells it. */
class Peer {
  received = [];

  constructor(readonly socket) {
    socket.on("message", (frame) => this.received.push(JSON.parse(String(frame))));
    this.say("hello", 0, {
      protocolVersion: "1.0",
      serverVersion: "0",
      serverCaps: [],
      gmcpPackagesAvailable: ["Tide 1"],
      compression: "none",
      resumeToken: "from-hello",
      sessionId: "from-hello",
    });
  }

  say(type, seq, payload, rest = {}) {
    this.socket.send(
      JSON.stringify({ id: `m${seq}`, type, ts: Date.now(), seq, payload, ...rest }),
    );
  }

  start(outcome, afterSeq, sessionId = "one") {
    this.say("sync_start", 0, { sessionId, resumeToken: `token-${sessionId}`, outcome, afterSeq });
  }

  finish(seq) {
    this.say("sync_complete", seq, { domains: [] });
  }

  next(type) {
    return vi.waitUntil(() => {
      const index = this.received.findIndex((message) => message.type === type);
      return index !== -1 && this.received.splice(index, 1)[0];
    }, WAIT);
  }
}

export const WAIT = { timeout: 30_000, interval: 5 };

export async function startScriptedServer() {
  vi.stubGlobal("WebSocket", WebSocket);
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  const peers = [];
  server.on("connection", (socket) => peers.push(new Peer(socket)));
  await once(server, "listening");
  onTestFinished(() => {
    for (const socket of server.clients) socket.terminate();
    server.close();
  });
  return {
    url: `ws://127.0.0.1:${server.address().port}`,
    async accept() {
      const peer = await vi.waitUntil(() => peers.shift(), WAIT);
      return Object.assign(peer, { init: (await peer.next("init")).payload });
    },
  };
}
