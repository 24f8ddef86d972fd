import { endConversation } from "../dialogue/conversation";
import { ambush, fightRound } from "./combat";
import { continueCrafting } from "./crafting";
import { expireEffects } from "./effects";
import { changed, placeChanged, redraw, show } from "./notify";
import { respawn } from "./spoils";
import { isPresent, ROUND_MS, type Actor, type World } from "./state";
import { actorStats, effectTotal, POOLS, restore } from "./stats";
import { settle } from "./settle";

/** Time to read a room, or to walk on through it, before its monster attacks. */
const GRACE_MS = 6000;
const CONVERSATION_MS = 10 * 60_000;

/** The share of each pool that returns in a round. */
const RECOVERY = { idle: 0.04, resting: 0.15 };

/** Effects wear a character down but never kill, and leave alone one who is away and at peace. */
function feelEffects(actor: Actor): void {
  const { world, character } = actor;
  if (character.effects.size === 0) return;
  const change = effectTotal(world.pack, character.effects, "hp");
  const harm = Math.min(-change, character.hp - 1);
  if (change > 0) restore(world.pack, character, { hp: change });
  if (harm > 0 && (actor.foe || isPresent(actor))) {
    character.hp -= harm;
    show(actor, `You suffer ${harm} damage.`, "combat");
  }
  for (const name of expireEffects(world, character.effects)) {
    show(actor, `You are no longer ${name}.`, actor.foe && "combat");
  }
  changed(actor, "vitals", "status");
}

function recover(actor: Actor): void {
  const { character, world } = actor;
  const most = actorStats(actor);
  if (POOLS.every((pool) => character[pool] >= most[pool])) {
    if (actor.resting) show(actor, "You get up, fully rested.");
    actor.resting = false;
    return;
  }
  const share = actor.resting ? RECOVERY.resting : RECOVERY.idle;
  restore(world.pack, character, {
    hp: actor.foe ? 0 : Math.ceil(most.hp * share),
    mp: Math.ceil(most.mp * share),
    sp: Math.ceil(most.sp * share),
  });
  changed(actor, "vitals");
}

/** Monsters leave alone those who are away, and those who have outgrown them. */
function drawAttention(actor: Actor): void {
  const { world, place, character } = actor;
  if (actor.foe || !isPresent(actor) || world.now() < actor.arrivedAt + GRACE_MS) return;
  const monster = place.monsters.find(
    ({ def, hp }) => def.aggressive && hp > 0 && character.level < def.level + 3,
  );
  if (monster) ambush(actor, monster);
}

function pulse(actor: Actor): void {
  const { world, place, conversation } = actor;
  // From when it was due, or each stall of the server would bunch more pulses together.
  actor.pulseAt = Math.max(actor.pulseAt + ROUND_MS, world.now() + ROUND_MS / 2);
  feelEffects(actor);
  recover(actor);
  continueCrafting(actor);
  drawAttention(actor);
  if (conversation && world.now() > conversation.lastAt + CONVERSATION_MS) {
    endConversation(actor, "timeout");
  }
  if (place.ground.size > 0 && world.now() >= place.sweepAt) {
    place.ground.clear();
    placeChanged(place, "ground");
  }
  // One who has just come was told what is here on the way in.
  if (!isPresent(actor) || world.now() < actor.arrivedAt + ROUND_MS) return;
  if (actor.seenTurnover !== place.turnover) redraw(actor, "players", "npcs", "ground");
  else if (place.def.items.some(({ regrow }) => regrow)) redraw(actor, "ground");
  actor.seenTurnover = place.turnover;
}

/** Does all that is due. Each player and fight keeps its own time, which spreads the work out. */
export function tick(world: World): void {
  const now = world.now();
  for (const monster of world.busyMonsters) {
    if (monster.dueAt > now) continue;
    settle(world, () => (monster.hp > 0 ? fightRound : respawn)(world, monster));
  }
  for (const actor of world.actors.values()) {
    if (actor.pulseAt <= now) settle(world, () => pulse(actor));
  }
}
