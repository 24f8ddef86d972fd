import { stripSgr } from "@maid/shared/protocol";
import type { Line } from "../transcript";

/** Lines of one message, with ids from 1. A string is a line of the game's, and may hold SGR. */
export function makeLines(...given: (string | (Partial<Line> & { styled: string }))[]): Line[] {
  return given.map((entry, index) => {
    const line = typeof entry === "string" ? { styled: entry } : entry;
    return {
      id: index + 1,
      kind: "game",
      channel: "main",
      text: stripSgr(line.styled),
      time: 0,
      seq: 1,
      origin: "live",
      fresh: true,
      ...line,
    };
  });
}
