import type { RoomInfo } from "@maid/shared/protocol";
import { Atlas } from "../atlas";
import { cellKey } from "../cell";
import { recordVisit } from "../record";

/** An exit's target that ends in `!` is behind a locked door, and an empty one is not told. */
export function room(
  id: string,
  exits: Record<string, string> = {},
  rest: RoomInfo = {},
): RoomInfo {
  return {
    id,
    name: `Room ${id}`,
    exits: Object.entries(exits).map(([direction, target]) => ({
      direction,
      target: target.replace("!", "") || undefined,
      locked: target.endsWith("!"),
    })),
    ...rest,
  };
}

/** Visits the rooms in turn. A string between two is a command that the player sent. */
export function tour(...events: (RoomInfo | string)[]): Atlas {
  const atlas = new Atlas();
  let from: RoomInfo | undefined;
  let commands: string[] = [];
  for (const event of events) {
    if (typeof event === "string") commands.push(event);
    else {
      recordVisit(atlas, event, { from, commands });
      [from, commands] = [event, []];
    }
  }
  return atlas;
}

export function cells(atlas: Atlas): Record<string, string> {
  return Object.fromEntries([...atlas.rooms].map(([id, mapped]) => [id, cellKey(mapped)]));
}
