import type { RoomInfo } from "@maid/shared/protocol";
import type { Arrival, MessageBus } from "../connection/message-bus";
import { Backlog } from "../lib/backlog";
import { combine, type Teardown } from "../lib/teardown";

export interface Visit {
  info: RoomInfo;
  /** The latest commands since the room before, which show the way taken where a game does not. */
  commands: readonly string[];
  origin: Arrival["origin"];
}

const COMMANDS_KEPT = 5;

/** Every room of a replay, kept until the map has been fetched and has read what it had saved. */
export const visits = new Backlog<Visit>(50_000);

export function connectMapStore(bus: MessageBus): Teardown {
  let commands: string[] = [];
  return combine(
    bus.on("ack", ({ echo }) => {
      if (echo) commands = [...commands.slice(1 - COMMANDS_KEPT), echo];
    }),
    bus.on("gmcp:Room.Info", (info, { origin }) => {
      visits.push({ info, commands, origin });
      commands = [];
    }),
    // Rooms may have been missed, so no earlier command explains the next.
    bus.on("sync_start", ({ outcome }) => {
      if (outcome !== "resumed") commands = [];
    }),
    () => visits.clear(),
  );
}
