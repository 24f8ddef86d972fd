import { stripSgr } from "@maid/shared/protocol";
import * as z from "zod/mini";
import type { ReadableLine } from "../../components/line-reader/reader-line";
import type { Line } from "../../stores/transcript";

/** Small enough that dropping the oldest chunk frees little more than is needed. */
const CHUNK_CHARACTERS = 64_000;

const linesSchema = z.array(
  z.tuple([z.number(), z.enum(["game", "echo", "info", "warning", "error"]), z.string()]),
);

/** Lines of one day, as they are stored. */
export interface Packed {
  /** `2031-04-09`, by this device's clock. */
  day: string;
  count: number;
  /** JSON of `[time, kind, styled]` for each line, in UTF-8. */
  data: Uint8Array;
}

type Loggable = Pick<Line, "time" | "kind" | "styled">;

function dayOf(time: number): string {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 10);
}

export function packLines(lines: readonly Loggable[]): Packed[] {
  const groups: { day: string; characters: number; lines: Loggable[] }[] = [];
  let [time, day] = [NaN, ""];
  for (const line of lines) {
    if (line.time !== time) [time, day] = [line.time, dayOf(line.time)];
    let group = groups.at(-1);
    if (group?.day !== day || group.characters > CHUNK_CHARACTERS) {
      groups.push((group = { day, characters: 0, lines: [] }));
    }
    group.lines.push(line);
    group.characters += line.styled.length + 1;
  }
  return groups.map((group) => ({
    day: group.day,
    count: group.lines.length,
    data: new TextEncoder().encode(
      JSON.stringify(group.lines.map((line) => [line.time, line.kind, line.styled])),
    ),
  }));
}

export function unpackLines(chunks: readonly Uint8Array[]): ReadableLine[] {
  const decoder = new TextDecoder();
  return chunks
    .flatMap((data) => linesSchema.parse(JSON.parse(decoder.decode(data))))
    .map(([time, kind, styled], id) => ({ id, time, kind, styled, text: stripSgr(styled) }));
}
