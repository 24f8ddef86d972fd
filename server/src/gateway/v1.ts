import type { NackReason, ServerMessage } from "@maid/shared/protocol";
import * as z from "zod/mini";
import { USUAL_TERMINAL } from "../games/game";
import type { Attachment, Peer } from "../sessions/attachment";
import { newToken } from "../sessions/resume-tokens";
import { EVERYTHING } from "../sessions/subscriptions";
import { admit, admitGuest } from "./admission";
import type { AdapterOptions, Caller } from "./caller";
import { Connection } from "./connection";
import type { GameSocket } from "./game-socket";
import { readFrame } from "./read-frame";

const commandSchema = z.object({ type: z.literal("command"), command: z.string() });

const NACKS: Record<NackReason, string> = {
  rate_limited: "Commands came too fast, so that one was not sent.",
  too_long: "That command is too long, so it was not sent.",
  control_character: "That command holds a line break or a control character, so it was not sent.",
};

function flatten(message: ServerMessage): object[] {
  switch (message.type) {
    case "text":
    case "system":
    case "error":
      return [{ type: message.type, message: message.payload.text }];
    case "prompt":
      return [{ type: "prompt", prompt: message.payload.text }];
    case "gmcp":
      return [{ type: "gmcp", ...message.payload }];
    case "gmcp_batch":
      return message.payload.messages.map((each) => ({ type: "gmcp", ...each }));
    case "nack":
      return [{ type: "error", message: NACKS[message.payload.reason as NackReason] }];
    default:
      return [];
  }
}

/** The socket as a session writes to it: envelopes go in, and flat messages come out. */
export function flatPeer(socket: GameSocket): Peer {
  return socket.through((frames) =>
    frames
      .flatMap((frame) => flatten(JSON.parse(frame) as ServerMessage))
      .map((message) => JSON.stringify(message)),
  );
}

async function attach(peer: Peer, caller: Caller, options: AdapterOptions): Promise<Attachment> {
  const { access, switchboard } = options;
  const characterId = caller.query.get("character");
  const isGuest = characterId === null;
  const admission = await (isGuest
    ? admitGuest(access, caller)
    : admit(access, caller, characterId));
  const request = {
    ...admission,
    address: caller.address,
    openedAt: caller.openedAt,
    client: `v1 ${caller.userAgent}`.trim(),
    subscriptions: [EVERYTHING],
    terminal: USUAL_TERMINAL,
    skipReplay: true,
    transient: isGuest,
  };
  return switchboard.attach(request, peer);
}

/** Speaks `/ws/game` on one socket. Settles when it has a session or has been refused. */
export function serveV1(
  socket: GameSocket,
  caller: Caller,
  options: AdapterOptions,
): Promise<void> {
  const peer = flatPeer(socket);
  const connection = new Connection(socket, peer, options.log);
  socket.listen({
    message(text) {
      const message = readFrame(text, commandSchema);
      if (message.type === "malformed") return connection.receive(message);
      const payload = { text: message.command };
      connection.receive({ type: "command", id: newToken(), ts: Date.now(), seq: 0, payload });
    },
    drained: () => connection.drained(),
    closed: () => connection.closed(),
  });
  return connection.join(attach(peer, caller, options));
}
