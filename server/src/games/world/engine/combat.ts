import { endConversation } from "../dialogue/conversation";
import { monsterSubject, playerName, theMonster } from "../view/names";
import { counted, link, prose, styled, t, type Text } from "../view/text";
import { cancelCrafting } from "./crafting";
import { affect, expireEffects } from "./effects";
import { knownWays, obstacle } from "./exits";
import { sendHome, walk } from "./movement";
import { changed, CROWD, redraw, show, showOthers } from "./notify";
import { pick } from "./random";
import { defeat } from "./spoils";
import { isPresent, ROUND_MS, type Actor, type Monster, type World } from "./state";
import { actorStats, effectTotal, FULLY, restore } from "./stats";

const MISS_CHANCE = 0.1;
const LUCKIEST = 1.25;
const DANGER_SHARE = 0.35;
const DEATH_TOLL = 0.1;

/** Defence equal to this halves a blow. */
const HALVING_DEFENCE = 20;

function damage(force: number, defence: number): number {
  return Math.max(1, Math.round((force * HALVING_DEFENCE) / (HALVING_DEFENCE + defence)));
}

function luck(world: World): number {
  return LUCKIEST - world.random() / 2;
}

function monsterFigure(world: World, monster: Monster, figure: "attack" | "defence"): number {
  return Math.max(0, monster.def[figure] + effectTotal(world.pack, monster.effects, figure));
}

/** Tells those fighting beside the actor, unless they are an army. */
function showAllies(actor: Actor, monster: Monster, text: Text): void {
  if (monster.foes.size > CROWD) return;
  for (const ally of monster.foes) if (ally !== actor) show(ally, text, "combat");
}

export function engage(actor: Actor, monster: Monster): void {
  endConversation(actor, "player");
  cancelCrafting(actor);
  actor.resting = false;
  actor.foe = monster;
  redraw(actor, "npcs");
  if (monster.foes.size === 0) {
    monster.round = 0;
    monster.dueAt = actor.world.now() + ROUND_MS;
    actor.world.busyMonsters.add(monster);
  }
  monster.foes.add(actor);
}

export function ambush(actor: Actor, monster: Monster): void {
  engage(actor, monster);
  show(actor, t`${monsterSubject(monster)} attacks you! Fight, or ${link("flee")}.`, "combat");
  showOthers(actor, t`${monsterSubject(monster)} attacks ${playerName(actor)}!`, "combat");
}

/** A blow that lands, of `power` times the actor's attack. */
export function strike(actor: Actor, monster: Monster, power: number): void {
  const { world } = actor;
  const force = actorStats(actor).attack * power * luck(world);
  const dealt = damage(force, monsterFigure(world, monster, "defence"));
  monster.hp = Math.max(0, monster.hp - dealt);
  const left = monster.hp > 0 ? ` It has ${monster.hp} left.` : "";
  const blow = t`${theMonster(monster)} for ${styled("strong", String(dealt))} damage.`;
  show(actor, t`You hit ${blow}${left}`, "combat");
  showAllies(actor, monster, t`${playerName(actor)} hits ${blow}`);
  if (monster.hp === 0) defeat(world, monster);
}

/** Runs back the way the actor came if that is open, else any way, else all the way home. */
export function escape(actor: Actor): void {
  const ways = knownWays(actor).filter((way) => !obstacle(actor, way));
  const way = ways.find(({ to }) => to === actor.cameFrom) ?? pick(ways, actor.world.random);
  show(actor, "You flee!", "combat");
  if (way) walk(actor, way, "flees");
  else sendHome(actor, "flees", "arrives at a run");
}

function die(actor: Actor, monster: Monster): void {
  const { character, world } = actor;
  const toll = Math.floor(character.coins * DEATH_TOLL);
  character.coins -= toll;
  character.effects.clear();
  restore(world.pack, character, FULLY);
  changed(actor);
  show(actor, styled("bad", `You have been killed by ${theMonster(monster)}.`), "combat");
  const loss = toll > 0 ? ` You have lost ${counted(toll, "coin")}.` : "";
  show(actor, [prose(world.pack.manifest.death), loss]);
  sendHome(actor, "falls, and is gone", "is carried in, and sits up");
}

function fightBack(world: World, monster: Monster): void {
  const actor = pick([...monster.foes], world.random);
  if (!actor) return;
  const { character } = actor;
  const move = monster.def.moves.find(({ every }) => monster.round % every === 0);
  const { hp: maxHp, defence } = actorStats(actor);
  const force = monsterFigure(world, monster, "attack") * (move?.power ?? 1);
  const danger = Math.max(maxHp * DANGER_SHARE, damage(force * LUCKIEST, defence));
  if (!isPresent(actor) && character.hp <= danger) return escape(actor);

  const subject = monsterSubject(monster);
  if (!move && world.random() < MISS_CHANCE)
    return show(actor, t`${subject} misses you.`, "combat");
  if (move) for (const foe of monster.foes) show(foe, prose(move.text), "combat");
  if (force > 0) {
    const dealt = damage(force * luck(world), defence);
    const wasSafe = character.hp > maxHp * DANGER_SHARE;
    character.hp = Math.max(0, character.hp - dealt);
    changed(actor, "vitals");
    const blow = (victim: Text): Text =>
      t`${subject} ${monster.def.verb} ${victim} for ${styled("bad", String(dealt))} damage.`;
    show(actor, blow("you"), "combat");
    showAllies(actor, monster, blow(playerName(actor)));
    if (character.hp === 0) return die(actor, monster);
    if (wasSafe && character.hp <= maxHp * DANGER_SHARE) {
      const advice = t`Eat or drink something, or ${link("flee")}.`;
      show(actor, t`${styled("bad", "You are badly hurt.")} ${advice}`, "combat");
    }
  }
  if (move?.effect) affect(actor, move.effect);
}

function sufferEffects(world: World, monster: Monster): void {
  const change = effectTotal(world.pack, monster.effects, "hp");
  expireEffects(world, monster.effects);
  monster.hp = Math.max(0, Math.min(monster.def.hp, monster.hp + change));
  if (change >= 0) return;
  const text = t`${monsterSubject(monster)} suffers ${-change} more damage.`;
  for (const foe of monster.foes) show(foe, text, "combat");
  if (monster.hp === 0) defeat(world, monster);
}

export function fightRound(world: World, monster: Monster): void {
  monster.round += 1;
  monster.dueAt = world.now() + ROUND_MS;
  for (const actor of monster.foes) {
    if (world.random() < MISS_CHANCE) show(actor, `You miss ${theMonster(monster)}.`, "combat");
    else strike(actor, monster, 1);
  }
  if (monster.hp > 0) sufferEffects(world, monster);
  fightBack(world, monster);
  const coming = monster.def.moves.find(({ every }) => (monster.round + 1) % every === 0)?.warning;
  if (coming) for (const foe of monster.foes) show(foe, prose(coming), "combat");
}
