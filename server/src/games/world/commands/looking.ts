import { isShut, knownWays, obstacle, type Way } from "../engine/exits";
import { withinReach } from "../engine/ground";
import { carried, resalePrice, worn } from "../engine/inventory";
import { show } from "../engine/notify";
import { isPresent, type Actor, type Monster } from "../engine/state";
import { actorStats } from "../engine/stats";
import { defined, type ItemDef, type NpcDef } from "../pack/pack";
import { itemName, npcName, playerName } from "../view/names";
import { characterInfo } from "../view/packages";
import { describeRoom, monstersNear, npcsNear } from "../view/room";
import {
  capitalised,
  counted,
  lines,
  link,
  listed,
  prose,
  styled,
  t,
  type Text,
} from "../view/text";
import type { Command } from "./command";
import { findWay } from "./moving";
import { findBy, findPlayerHere, isScenery, quoted, refuse } from "./targets";

export function itemFacts(item: ItemDef): string[] {
  const bonuses = Object.entries(item.bonus).filter(([, amount]) => amount !== 0);
  const gains = (["hp", "mp", "sp"] as const).filter((pool) => item.use?.[pool]);
  return [
    ...bonuses.map(([name, amount]) => `${amount > 0 ? "+" : ""}${amount} ${name}`),
    ...gains.map((pool) => `restores ${item.use?.[pool]} ${pool.toUpperCase()}`),
  ];
}

function describeItem(item: ItemDef): Text {
  const price = resalePrice(item);
  const facts = [...itemFacts(item), `weighs ${item.weight}`];
  if (price > 0) facts.push(`sells for ${counted(price, "coin")}`);
  return lines(prose(item.description), styled("faint", `${capitalised(facts.join(", "))}.`));
}

function describeNpc(npc: NpcDef): Text {
  const shop = npc.sells.length > 0 ? t`, or ${link("list")} what is for sale` : "";
  const title = npc.title ? `, ${npc.title}` : "";
  return lines(
    t`${npcName(npc)}${title}. ${prose(npc.description)}`,
    t`You could ${link(`talk ${npc.id}`)}${shop}.`,
  );
}

function describeMonster(actor: Actor, { id, def, hp }: Monster): Text {
  const lead = def.level - actor.character.level;
  const isEasy = lead < 0 && def.hp <= actorStats(actor).hp;
  const odds = lead > 1 ? "It would flatten you" : isEasy ? "An easy fight" : "A fair fight";
  return lines(
    prose(def.description),
    t`Level ${def.level}, ${hp} of ${def.hp} hit points. ${odds}: ${link(`attack ${id}`)}.`,
  );
}

function describePlayer(other: Actor): Text {
  const { race, class: calling } = characterInfo(other);
  const gear = worn(other.world.pack, other.character).map(({ item }) => itemName(item));
  return [
    t`${playerName(other)} is a level ${other.character.level} ${race} ${calling}`,
    gear.length > 0 ? t`, with ${listed(gear)}.` : ".",
    isPresent(other) ? "" : " They are away for now.",
  ];
}

function describeWay(actor: Actor, way: Way): Text {
  if (obstacle(actor, way)) return way.door ? `the ${way.door}, locked` : "barred for now";
  if (isShut(actor, way)) return `the ${way.door}, closed`;
  return defined(actor.world.pack.rooms, way.to).name;
}

function lookAlong(actor: Actor, way: Way): Text {
  return t`${capitalised(way.name)}: ${describeWay(actor, way)}.`;
}

function describe(actor: Actor, typed: string): Text {
  const other = /^(me|self)$/i.test(typed) ? actor : findPlayerHere(actor, typed);
  if (other) return describePlayer(other);
  const way = findWay(actor, typed);
  const { pack } = actor.world;
  const items = [
    ...[...withinReach(actor), ...carried(actor), ...worn(pack, actor.character)].map(
      (s) => s.item,
    ),
    ...npcsNear(actor).flatMap(({ sells }) => sells.map((id) => defined(pack.items, id))),
  ];
  const details = [...actor.place.def.details].map(([id, text]) => ({
    id,
    name: id,
    see: () => prose(text),
  }));
  const sights = [
    ...npcsNear(actor).map((npc) => ({ ...npc, see: () => describeNpc(npc) })),
    ...monstersNear(actor).map((m) => ({
      ...m.def,
      id: m.id,
      see: () => describeMonster(actor, m),
    })),
    ...details,
    ...items.map((item) => ({ ...item, see: () => describeItem(item) })),
    ...knownWays(actor).map((each) => ({
      id: each.name,
      name: each.door ? `${each.door} door` : "",
      see: () => lookAlong(actor, each),
    })),
  ];
  if (way && !actor.place.def.details.has(way.name)) return lookAlong(actor, way);
  const sight = findBy(sights, typed, (thing) => thing);
  if (sight) return sight.see();
  if (!isScenery(actor, typed)) refuse(`You see no ${quoted(typed)} here.`);
  // The pack's "gauge" is the description's "tide gauge".
  const [detail] = typed
    .split(" ")
    .reverse()
    .flatMap((word) => details.filter(({ id }) => id === word.toLowerCase()));
  return detail?.see() ?? "It is much as it first appeared.";
}

export const lookingCommands: Command[] = [
  {
    name: "look",
    aliases: ["l", "examine", "x", "read", "consider", "inspect", "value"],
    group: "Looking",
    takes: "[THING]",
    help: "Describes the room, or someone or something in it.",
    run(actor: Actor, rest: string): void {
      const typed = rest.replace(/^(at|in|under|behind|around|here|room$)( |$)/i, "");
      show(actor, typed ? describe(actor, typed) : describeRoom(actor));
    },
  },
  {
    name: "exits",
    aliases: ["where", "map"],
    group: "Looking",
    help: "Says where you are, and what lies each way.",
    run(actor: Actor): void {
      const ways = knownWays(actor).map((way) => t`${link(way.name)}: ${describeWay(actor, way)}`);
      const { name, area } = actor.place.def;
      const heading = styled("title", `${name}, ${area}`);
      show(actor, lines(heading, ...ways, ways.length === 0 && "You see no way out."));
    },
  },
];
