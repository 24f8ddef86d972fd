import type { Known } from "./model";

/** The exits, people and things of the room that could end the last word of `partial`. */
export function completeFromRoom(partial: string, { room, entities = {} }: Known): string[] {
  const start = partial.slice(partial.lastIndexOf(" ") + 1).toLowerCase();
  if (start === "") return [];
  const phrases = [
    ...(room?.exits ?? []).map((exit) => exit.direction),
    ...Object.values(entities).flatMap((list) => list.map((entity) => entity.name)),
  ];
  const words = phrases.flatMap((phrase) => phrase.match(/[\p{L}\p{N}'-]{2,40}/gu) ?? []);
  return [...new Set(words.filter((word) => word.toLowerCase().startsWith(start)))].sort();
}
