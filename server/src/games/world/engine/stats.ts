import type { Vitals } from "@maid/shared/protocol";
import type { Stats } from "../pack/fields";
import { defined, definedOrFirst, type Pack, type SkillDef } from "../pack/pack";
import type { Character } from "./character";
import type { Actor, Effects } from "./state";

export const POOLS = ["hp", "mp", "sp"] as const;

/** What all the effects on someone add to one figure. */
export function effectTotal(
  pack: Pack,
  effects: Effects,
  figure: "hp" | "attack" | "defence",
): number {
  let total = 0;
  for (const [id, { stacks }] of effects) total += (pack.effects.get(id)?.[figure] ?? 0) * stacks;
  return total;
}

function statsOf(pack: Pack, character: Character): Stats {
  const { stats, perLevel } = definedOrFirst(pack.classes, character.class);
  const race = definedOrFirst(pack.races, character.race).stats;
  const sum = (name: keyof Stats): number => {
    let total = stats[name] + race[name] + perLevel[name] * (character.level - 1);
    for (const id of character.equipment.values()) total += pack.items.get(id)?.bonus[name] ?? 0;
    return total;
  };
  return {
    hp: Math.max(1, sum("hp")),
    mp: Math.max(0, sum("mp")),
    sp: Math.max(0, sum("sp")),
    carry: Math.max(0, sum("carry")),
    attack: Math.max(1, sum("attack") + effectTotal(pack, character.effects, "attack")),
    defence: Math.max(0, sum("defence") + effectTotal(pack, character.effects, "defence")),
  };
}

export function actorStats(actor: Actor): Stats {
  return statsOf(actor.world.pack, actor.character);
}

export function xpToLevel(level: number): number {
  return 50 * level + 10 * level * level;
}

export function vitalsOf(pack: Pack, character: Character): Vitals {
  const { hp, mp, sp, xp, level, coins } = character;
  const most = statsOf(pack, character);
  return {
    hp,
    maxHp: most.hp,
    mp,
    maxMp: most.mp,
    sp,
    maxSp: most.sp,
    xp,
    xpToLevel: xpToLevel(level),
    level,
    coins,
    maxWeight: most.carry,
  };
}

/** Adds to hit, magic and stamina points, and holds each to its greatest value. */
export function restore(pack: Pack, character: Character, gain: Partial<Stats> = {}): void {
  const most = statsOf(pack, character);
  for (const pool of POOLS) {
    character[pool] = Math.min(most[pool], character[pool] + (gain[pool] ?? 0));
  }
}

export const FULLY = { hp: Infinity, mp: Infinity, sp: Infinity };

/** The skills of the actor's class, with those of later levels. */
export function classSkills({ world: { pack }, character }: Actor): SkillDef[] {
  return definedOrFirst(pack.classes, character.class).skills.map((id) => defined(pack.skills, id));
}
