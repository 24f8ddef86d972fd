import { isShut, knownWays, obstacle, type Way } from "../engine/exits";
import { withinReach } from "../engine/ground";
import { CROWD } from "../engine/notify";
import { isPresent, type Actor, type Monster } from "../engine/state";
import { defined, type NpcDef } from "../pack/pack";
import { itemName, npcName, playerName } from "./names";
import {
  capitalised,
  counted,
  join,
  lines,
  link,
  listed,
  prose,
  styled,
  t,
  type Text,
} from "./text";

const MOST_NAMED = 2 * CROWD;

export function npcsNear({ place, world }: Actor): NpcDef[] {
  return place.def.npcs.map((id) => defined(world.pack.npcs, id));
}

export function monstersNear({ place }: Actor): Monster[] {
  return place.monsters.filter(({ hp }) => hp > 0);
}

/** The others here or, in a crowd, the latest to come, with those who are not away first. */
export function playersNear(actor: Actor): Actor[] {
  const { actors, present } = actor.place;
  const latest = actors.slice(-MOST_NAMED - 1);
  const candidates = present.size <= MOST_NAMED ? new Set([...present, ...latest]) : latest;
  return [...candidates].filter((other) => other !== actor).slice(0, MOST_NAMED);
}

function describeWay(actor: Actor, way: Way): Text {
  if (obstacle(actor, way)) return [link(way.name), way.door ? " (locked)" : " (barred)"];
  return [link(way.name), isShut(actor, way) ? ` (${way.door})` : ""];
}

function describePlayers(actor: Actor): Text | undefined {
  const names = playersNear(actor).map((other): Text => [
    playerName(other),
    isPresent(other) ? "" : " (away)",
  ]);
  const more = actor.place.actors.length - 1 - names.length;
  if (more > 0) names.push(counted(more, "other"));
  return names.length > 0 ? t`Also here: ${listed(names)}.` : undefined;
}

/** A line for each that is fighting, and one for all the rest of a kind. */
function describeMonsters(monsters: Monster[]): Text[] {
  return monsters.flatMap((monster): Text[] => {
    const { id, def, foes } = monster;
    const name = styled("foe", capitalised(def.name), `look ${id}`);
    const [foe] = foes;
    if (foe) return [t`${name} is fighting ${playerName(foe)}.`];
    const idle = monsters.filter((other) => other.def === def && other.foes.size === 0);
    const company = idle.length > 1 ? ` There are ${idle.length} of them.` : "";
    return idle[0] === monster ? [t`${name} ${def.doing}.${company}`] : [];
  });
}

function describeNpc(npc: NpcDef): Text {
  const shop = npc.sells.length > 0 ? t` There is a price ${link("list")}.` : "";
  return t`${npcName(npc)} ${npc.doing}.${shop}`;
}

export function describeRoom(actor: Actor): Text {
  const { name, description } = actor.place.def;
  const items = withinReach(actor).map(({ item, count }) =>
    itemName(item, count, `get ${item.id}`),
  );
  const ways = knownWays(actor).map((way) => describeWay(actor, way));
  return lines(
    !actor.screenReader && "",
    styled("title", name),
    prose(description),
    ...npcsNear(actor).map(describeNpc),
    ...describeMonsters(monstersNear(actor)),
    items.length > 0 && t`You could pick up ${listed(items)}.`,
    describePlayers(actor),
    t`Exits: ${ways.length > 0 ? join(ways, ", ") : "none"}.`,
  );
}
