import { EQUIPMENT_SLOTS } from "@maid/shared/protocol";
import { z } from "zod";

const SAVE_VERSION = 1;

function savedMap<Key extends z.ZodType, Value extends z.ZodType>(
  key: Key,
  value: Value,
): z.ZodType<Map<z.output<Key>, z.output<Value>>> {
  return z
    .array(z.tuple([key, value]))
    .transform((pairs) => new Map(pairs as [z.output<Key>, z.output<Value>][]));
}

const id = z.string();
const tally = z.int().min(0);
const savedSet = z.array(id).transform((ids) => new Set(ids));

const characterSchema = z.object({
  version: z.literal(SAVE_VERSION),
  class: id,
  race: id,
  room: id,
  level: z.int().min(1),
  xp: tally,
  coins: tally,
  hp: tally,
  mp: tally,
  sp: tally,
  /** An id that has left the pack stays here unseen, and is back when the pack has it again. */
  items: savedMap(id, tally),
  equipment: savedMap(z.enum(EQUIPMENT_SLOTS), id),
  effects: savedMap(id, z.object({ stacks: tally, endsAt: z.number() })),
  quests: savedMap(id, z.object({ done: z.boolean(), progress: savedMap(id, tally) })),
  /** When each `room/item` was last picked up. */
  taken: savedMap(id, z.number()),
  /** The `room/exit` of each lock opened and each hidden way found. */
  unlocked: savedSet,
  found: savedSet,
  leftChannels: savedSet,
  ignored: savedSet,
});

/** All of a character that outlives a visit. */
export type Character = Omit<z.output<typeof characterSchema>, "version">;

export function encodeCharacter(character: Character): string {
  const { items, equipment, effects, quests, taken } = character;
  return JSON.stringify({
    ...character,
    version: SAVE_VERSION,
    items: [...items],
    equipment: [...equipment],
    effects: [...effects],
    quests: [...quests].map(([quest, { done, progress }]) => [
      quest,
      { done, progress: [...progress] },
    ]),
    taken: [...taken],
    unlocked: [...character.unlocked],
    found: [...character.found],
    leftChannels: [...character.leftChannels],
    ignored: [...character.ignored],
  });
}

/** Undefined for a save that is damaged or from a later version. */
export function decodeCharacter(saved: string): Character | undefined {
  try {
    return characterSchema.parse(JSON.parse(saved));
  } catch {
    return undefined;
  }
}
