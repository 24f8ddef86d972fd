import type { z } from "zod";
import type { Section } from "./fields";
import type { manifestSchema, sectionSchemas } from "./schemas";

export type Entry<Name extends Section> = { id: string } & z.output<
  ReturnType<typeof sectionSchemas>[Name]
>;

export type Manifest = z.output<ReturnType<typeof manifestSchema>>;
export type Sections = { [Name in Section]: Map<string, Entry<Name>> };

/** A world's content. Every id in it is known to lead somewhere. */
export type Pack = Sections & { manifest: Manifest };

export type RoomDef = Entry<"rooms">;
export type ExitDef = NonNullable<ReturnType<RoomDef["exits"]["get"]>>;
export type ItemDef = Entry<"items">;
export type NpcDef = Entry<"npcs">;
export type MonsterDef = Entry<"monsters">;
export type QuestDef = Entry<"quests">;
export type Objective = QuestDef["objectives"][number];
export type RecipeDef = Entry<"recipes">;
export type SkillDef = Entry<"skills">;

/** Follows an id that the pack itself gave, and that loading has therefore checked. */
export function defined<Value>(entries: ReadonlyMap<string, Value>, id: string): Value {
  const entry = entries.get(id);
  if (entry === undefined) throw new Error(`The pack does not define "${id}".`);
  return entry;
}

/** Follows an id from a saved character, which may have left the pack, or else takes the first. */
export function definedOrFirst<Value>(entries: ReadonlyMap<string, Value>, id = ""): Value {
  return entries.get(id) ?? defined(entries, entries.keys().next().value ?? id);
}
