/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- the pack's types are inferred from these schemas */
import { EQUIPMENT_SLOTS } from "@maid/shared/protocol";
import { z } from "zod";
import {
  amount,
  block,
  chance,
  count,
  flag,
  id,
  line,
  mapOf,
  modifier,
  prose,
  shorthand,
  signal,
  stats,
  words,
  type Ref,
} from "./fields";

const PACK_FORMAT = 1;

const ENVIRONMENTS = [
  "indoors",
  "city",
  "road",
  "field",
  "forest",
  "hills",
  "mountain",
  "water",
  "beach",
  "swamp",
  "cave",
  "ruins",
] as const;

const ITEM_TYPES = ["weapon", "armor", "consumable", "quest", "key", "material", "misc"] as const;
const SLOTS = [...EQUIPMENT_SLOTS.filter((slot) => !slot.startsWith("ring")), "ring"];

const described = { name: line, description: prose };
const packageWord = z
  .string()
  .regex(/^[A-Z][A-Za-z0-9]*$/, 'is not a GMCP name. Use one capitalised word, such as "Tide".');

export function manifestSchema(ref: Ref) {
  return z.strictObject({
    format: z.literal(PACK_FORMAT, `must be ${PACK_FORMAT}. A later format needs a later MAID.`),
    ...described,
    banner: block.optional(),
    welcome: prose.optional(),
    start: ref("rooms"),
    respawn: ref("rooms").optional(),
    death: prose.default("Everything goes dark. You come round somewhere safer."),
    coins: amount.default(0),
    kit: mapOf(ref("items"), count),
    maxLevel: z.int().min(1).max(1000).default(20),
    help: mapOf(id, prose),
    packages: z
      .array(
        z.strictObject({
          name: packageWord,
          version: count.default(1),
          messages: z.array(packageWord).min(1),
        }),
      )
      .default([]),
  });
}

function roomSchema(ref: Ref) {
  const exit = z.strictObject({
    to: ref("rooms"),
    door: line.optional(),
    key: ref("items").optional(),
    hidden: prose.optional(),
    portal: flag,
    oneWay: flag,
    after: ref("quests").optional(),
    refusal: prose.optional(),
    travel: prose.optional(),
  });
  const placed = z.strictObject({ item: ref("items"), regrow: count.optional() });
  return z.strictObject({
    ...described,
    area: line.optional(),
    environment: z.enum(ENVIRONMENTS).default("indoors"),
    at: z.tuple([z.int(), z.int(), z.int()]).optional(),
    exits: mapOf(id, shorthand("to", exit)),
    details: mapOf(id, prose),
    items: z.array(shorthand("item", placed)).default([]),
    npcs: z.array(ref("npcs")).default([]),
    monsters: z.array(ref("monsters")).max(50).default([]),
    send: signal,
  });
}

function itemSchema(ref: Ref) {
  return z.strictObject({
    ...described,
    keywords: words,
    type: z.enum(ITEM_TYPES).default("misc"),
    weight: z.number().min(0).max(10_000).default(0),
    value: amount.default(0),
    slot: z.enum(SLOTS).optional(),
    bonus: stats,
    use: z
      .strictObject({
        text: prose,
        hp: amount.default(0),
        mp: amount.default(0),
        sp: amount.default(0),
        effect: ref("effects").optional(),
        send: signal,
      })
      .optional(),
  });
}

function npcSchema(ref: Ref) {
  const topic = z.strictObject({
    ask: line.optional(),
    keywords: words,
    say: prose,
    after: ref("quests").optional(),
  });
  return z.strictObject({
    ...described,
    title: line.optional(),
    keywords: words,
    doing: line.default("is here"),
    persona: prose.optional(),
    greeting: prose,
    shrug: prose.default("I couldn't tell you anything about that."),
    topics: z.array(topic).default([]),
    sells: z.array(ref("items")).default([]),
  });
}

function monsterSchema(ref: Ref) {
  return z.strictObject({
    ...described,
    keywords: words,
    doing: line.default("is here"),
    level: count.default(1),
    hp: count,
    attack: count,
    defence: amount.default(0),
    verb: line.default("hits"),
    aggressive: flag,
    respawn: count.default(30),
    xp: amount.default(0),
    coins: amount.default(0),
    loot: mapOf(ref("items"), chance),
    moves: z
      .array(
        z.strictObject({
          every: count,
          text: prose,
          warning: prose.optional(),
          power: z.number().min(0).max(100).default(1),
          effect: ref("effects").optional(),
        }),
      )
      .default([]),
    defeat: prose.optional(),
  });
}

function objectiveSchema(ref: Ref) {
  return z
    .strictObject({
      kill: ref("monsters").optional(),
      collect: ref("items").optional(),
      talk: ref("npcs").optional(),
      count: count.default(1),
      text: line,
      say: prose.optional(),
    })
    .transform((objective, context) => {
      const [kind, ...others] = (["kill", "collect", "talk"] as const).filter((k) => objective[k]);
      const target = kind && objective[kind];
      if (!kind || !target || others.length > 0) {
        context.addIssue('needs exactly one of "kill", "collect" and "talk".');
        return z.NEVER;
      }
      const { count, text, say } = objective;
      return { id: `${kind}:${target}`, kind, target, count, text, say };
    });
}

function questSchema(ref: Ref) {
  return z.strictObject({
    ...described,
    giver: ref("npcs"),
    receiver: ref("npcs").optional(),
    after: ref("quests").optional(),
    ask: line,
    keywords: words,
    offer: prose,
    reminder: prose.optional(),
    thanks: prose,
    gives: mapOf(ref("items"), count),
    objectives: z.array(objectiveSchema(ref)).min(1),
    reward: z
      .strictObject({
        xp: amount.default(0),
        coins: amount.default(0),
        items: mapOf(ref("items"), count),
      })
      .prefault({ items: {} }),
    send: signal,
  });
}

export function sectionSchemas(ref: Ref) {
  return {
    rooms: roomSchema(ref),
    items: itemSchema(ref),
    npcs: npcSchema(ref),
    monsters: monsterSchema(ref),
    quests: questSchema(ref),
    recipes: z.strictObject({
      ...described,
      needs: mapOf(ref("items"), count),
      makes: ref("items"),
      count: count.default(1),
      station: ref("rooms").optional(),
      seconds: amount.default(2),
    }),
    classes: z.strictObject({
      ...described,
      stats,
      perLevel: stats,
      skills: z.array(ref("skills")).default([]),
      kit: mapOf(ref("items"), count),
    }),
    races: z.strictObject({ ...described, stats }),
    skills: z.strictObject({
      ...described,
      text: line,
      level: count.default(1),
      mp: amount.default(0),
      sp: amount.default(0),
      cooldown: amount.default(4),
      power: z.number().min(0).max(100).default(0),
      heal: z.number().min(0).max(1).default(0),
      effect: ref("effects").optional(),
    }),
    effects: z.strictObject({
      name: line,
      positive: flag,
      seconds: count,
      maxStacks: z.int().min(1).max(100).default(1),
      hp: modifier,
      attack: modifier,
      defence: modifier,
    }),
  };
}
