import type { Actions, Item, PackageData, Quest } from "@maid/shared/protocol";
import { craftingProgress, isAtStation, lacking } from "../engine/crafting";
import { knownWays, obstacle } from "../engine/exits";
import { withinReach } from "../engine/ground";
import { held, slotsFor, stacksIn } from "../engine/inventory";
import { isDone, isReady, progressOf, receiverOf, rewardWords } from "../engine/quests";
import { isPresent, type Actor } from "../engine/state";
import { defined, definedOrFirst, type ItemDef, type QuestDef } from "../pack/pack";
import { monstersNear, npcsNear, playersNear } from "./room";
import { plainProse } from "./text";

const FIXED_CHANNEL = { join: "", leave: "" };

export const ACTIONS: Actions = {
  move: "{direction}",
  look: "look {target}",
  get: "get {target}",
  drop: "drop {target}",
  wear: "wear {target}",
  remove: "remove {target}",
  use: "use {target}",
  talk: "talk {target}",
  attack: "attack {target}",
  tell: "tell {target} {text}",
  speak: "{channel} {text}",
  join: "join {channel}",
  leave: "leave {channel}",
  reply: "answer {text}",
  endDialogue: "endconversation",
  channels: { say: FIXED_CHANNEL, tell: { ...FIXED_CHANNEL, speak: "" } },
};

export function characterInfo({
  name,
  character,
  world,
}: Actor): Required<PackageData<"Char.Info">> {
  return {
    name,
    class: definedOrFirst(world.pack.classes, character.class).name,
    race: definedOrFirst(world.pack.races, character.race).name,
  };
}

export function status({ character, world }: Actor): PackageData<"Char.Status"> {
  return {
    effects: [...character.effects].map(([id, { stacks, endsAt }]) => {
      const { name, positive } = defined(world.pack.effects, id);
      const duration = Math.max(0, Math.ceil((endsAt - world.now()) / 1000));
      return { id, name, duration, positive, stacks };
    }),
  };
}

export function itemData(item: ItemDef, quantity: number, wornOn?: string): Item {
  const { id, name, weight, type, value } = item;
  const bonuses = Object.entries(item.bonus).filter(([, amount]) => amount !== 0);
  return {
    id,
    name,
    quantity,
    weight,
    type,
    slot: wornOn ?? slotsFor(item)[0] ?? null,
    equipped: wornOn !== undefined,
    properties: {
      description: plainProse(item.description),
      value,
      ...Object.fromEntries(bonuses),
    },
  };
}

export function roomInfo(actor: Actor): PackageData<"Room.Info"> {
  const { id, name, description, area, at, environment } = actor.place.def;
  return {
    id,
    name,
    description: plainProse(description),
    area,
    ...(at && { x: at[0], y: at[1], z: at[2] }),
    exits: knownWays(actor).map((way) => ({
      direction: way.name,
      target: way.to,
      locked: obstacle(actor, way) !== undefined,
      // Ways that are still hidden from this player are left out, and one that is found is plain.
      hidden: false,
      door: way.door !== undefined,
    })),
    environment,
  };
}

export function roomPlayers(actor: Actor): PackageData<"Room.Players"> {
  return {
    players: playersNear(actor).map((other) => {
      const { race, class: calling } = characterInfo(other);
      return {
        id: other.id,
        name: other.name,
        keyword: other.name,
        shortDesc: `${race} ${calling}${isPresent(other) ? "" : ", away"}`,
        actions: ["look", "tell"],
      };
    }),
  };
}

export function roomNpcs(actor: Actor): PackageData<"Room.NPCs"> {
  const people = npcsNear(actor).map(({ id, name, title = "" }) => ({
    id,
    name,
    shortDesc: title,
    actions: ["talk", "look"],
  }));
  const monsters = monstersNear(actor).map(({ id, def }) => ({
    id,
    name: def.name,
    shortDesc: `Level ${def.level}${def.aggressive ? ", hostile" : ""}`,
    ...(actor.foe?.id === id && { foe: true }),
    actions: ["attack", "look"],
  }));
  return { npcs: [...people, ...monsters] };
}

export function roomItems(actor: Actor): PackageData<"Room.Items"> {
  return {
    items: withinReach(actor).map(({ item: { id, name }, count }) => ({
      id,
      name,
      shortDesc: count > 1 ? `${count} of them` : "",
      actions: ["get", "look"],
    })),
  };
}

export function questData(actor: Actor, quest: QuestDef): Quest {
  const { pack } = actor.world;
  const done = isDone(actor, quest.id);
  const objectives = quest.objectives.map((objective) => ({
    id: objective.id,
    text: objective.text,
    current: progressOf(actor, quest, objective),
    required: objective.count,
  }));
  if (isReady(actor, quest)) {
    const text = `Talk to ${receiverOf(pack, quest).name}`;
    objectives.push({ id: "report", text, current: Number(done), required: 1 });
  }
  return {
    id: quest.id,
    name: quest.name,
    description: plainProse(quest.description),
    giver: defined(pack.npcs, quest.giver).name,
    status: done ? "completed" : "active",
    objectives,
    rewards: rewardWords(pack, quest),
  };
}

export function recipes(actor: Actor): PackageData<"Craft.Recipe"> {
  const { pack } = actor.world;
  return {
    recipes: [...pack.recipes.values()].map((recipe) => ({
      id: recipe.id,
      name: recipe.name,
      description: plainProse(recipe.description),
      ingredients: stacksIn(pack, recipe.needs).map(({ item: { id, name }, count }) => ({
        id,
        name,
        required: count,
        held: held(actor, id),
      })),
      ...(recipe.station && { station: defined(pack.rooms, recipe.station).name }),
      ready: isAtStation(actor, recipe) && lacking(actor, recipe).length === 0,
      command: `craft ${recipe.id}`,
    })),
  };
}

export function crafting(actor: Actor): PackageData<"Craft.Progress"> {
  if (!actor.crafting) return { state: "idle" };
  return {
    state: "working",
    recipeId: actor.crafting.recipe.id,
    progress: craftingProgress(actor),
  };
}
