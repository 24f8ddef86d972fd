import { engage, escape, strike } from "../engine/combat";
import { addEffect, affect } from "../engine/effects";
import { changed, Refusal, show, showOthers } from "../engine/notify";
import { ROUND_MS, type Actor, type Monster } from "../engine/state";
import { actorStats, classSkills, restore } from "../engine/stats";
import { defined, type SkillDef } from "../pack/pack";
import { monsterSubject, playerName, theMonster } from "../view/names";
import { monstersNear } from "../view/room";
import { counted, lines, link, styled, t } from "../view/text";
import type { Command } from "./command";
import { find, findMonster, findNpc, findPlayerHere, quoted, refuse, splitWord } from "./targets";

const ESCAPE_CHANCE = 0.75;

function chooseFoe(actor: Actor, typed: string): Monster {
  if (actor.foe) return actor.foe;
  if (!typed) return monstersNear(actor)[0] ?? refuse("There is nothing here to fight.");
  const monster = findMonster(actor, typed);
  if (monster) return monster;
  const person = findPlayerHere(actor, typed) ?? findNpc(actor, typed);
  return refuse(
    person ? `${person.name} is not your enemy.` : `There is no ${quoted(typed)} to fight.`,
  );
}

function attack(actor: Actor, monster: Monster): void {
  engage(actor, monster);
  show(actor, `You attack ${theMonster(monster)}!`, "combat");
  showOthers(actor, t`${playerName(actor)} attacks ${theMonster(monster)}!`, "combat");
}

function mustAfford(actor: Actor, skill: SkillDef): void {
  const { character, world } = actor;
  if (character.level < skill.level) refuse(`You learn ${skill.name} at level ${skill.level}.`);
  const wait = Math.ceil(((actor.readyAt.get(skill.id) ?? 0) - world.now()) / 1000);
  if (wait > 0) refuse(`${skill.name} is ready again in ${counted(wait, "second")}.`);
  for (const pool of ["mp", "sp"] as const) {
    if (character[pool] >= skill[pool]) continue;
    refuse(
      `${skill.name} takes ${skill[pool]} ${pool.toUpperCase()}, and you have ${character[pool]}.`,
    );
  }
}

function payFor(actor: Actor, skill: SkillDef): void {
  actor.character.mp -= skill.mp;
  actor.character.sp -= skill.sp;
  actor.readyAt.set(skill.id, actor.world.now() + skill.cooldown * 1000);
  changed(actor, "vitals");
  show(actor, skill.text, actor.foe && "combat");
}

function heal(actor: Actor, share: number): void {
  const { character, world } = actor;
  const before = character.hp;
  restore(world.pack, character, { hp: Math.ceil(actorStats(actor).hp * share) });
  changed(actor, "vitals");
  show(actor, `You recover ${counted(character.hp - before, "hit point")}.`, actor.foe && "combat");
}

export function useSkill(actor: Actor, skill: SkillDef, typed: string): void {
  const { world } = actor;
  mustAfford(actor, skill);
  const effect = skill.effect ? defined(world.pack.effects, skill.effect) : undefined;
  const isHostile = skill.power > 0 || effect?.positive === false;
  const monster = isHostile ? chooseFoe(actor, typed) : undefined;
  const friend =
    isHostile || !typed
      ? actor
      : (findPlayerHere(actor, typed) ??
        refuse(`There is no player called ${quoted(typed)} here.`));
  if (monster && !actor.foe) attack(actor, monster);
  payFor(actor, skill);
  if (friend !== actor) show(friend, t`${playerName(actor)} uses ${skill.name} on you.`);
  if (skill.heal > 0) heal(friend, skill.heal);
  if (effect?.positive) affect(friend, effect.id);
  if (monster && effect?.positive === false) {
    const label = addEffect(world, monster.effects, effect.id);
    show(actor, t`${monsterSubject(monster)} is ${label}.`, "combat");
  }
  if (monster && skill.power > 0) strike(actor, monster, skill.power);
}

function showSkills(actor: Actor): void {
  const rows = classSkills(actor).map((skill) => {
    const known = skill.level <= actor.character.level;
    const costs = [skill.mp > 0 && `${skill.mp} MP`, skill.sp > 0 && `${skill.sp} SP`];
    const terms = [...costs, !known && `from level ${skill.level}`].filter(Boolean).join(", ");
    const name = known ? link(skill.id) : styled("faint", skill.id);
    return t`${name}${terms && ` (${terms})`}: ${skill.description}`;
  });
  show(actor, rows.length > 0 ? lines(...rows) : "You have no special skills.");
}

export const fightingCommands: Command[] = [
  {
    name: "attack",
    aliases: ["kill", "k", "hit", "fight"],
    group: "Fighting",
    takes: "[MONSTER]",
    help: "Starts a fight, or joins one. Blows then fall by themselves, and all who fight share the whole reward.",
    run(actor: Actor, rest: string): void {
      if (actor.foe) refuse(`You are already fighting ${theMonster(actor.foe)}.`);
      attack(actor, chooseFoe(actor, rest));
      const [skill] = classSkills(actor);
      if (skill && actor.character.level === 1) show(actor, t`Try ${link(skill.id)}.`, "combat");
    },
  },
  {
    name: "assist",
    group: "Fighting",
    takes: "[PLAYER]",
    help: "Joins another player's fight. There is no need to form a group.",
    inFull: true,
    run(actor: Actor, name: string): void {
      if (actor.foe) refuse(`You are already fighting ${theMonster(actor.foe)}.`);
      const foe = name
        ? findPlayerHere(actor, name)?.foe
        : monstersNear(actor).find(({ foes }) => foes.size > 0);
      attack(actor, foe ?? refuse(`No one ${name && `called ${quoted(name)} `}is fighting here.`));
    },
  },
  {
    name: "flee",
    aliases: ["run"],
    group: "Fighting",
    help: "Runs from a fight. It usually works.",
    run(actor: Actor): void {
      const { world, readyAt } = actor;
      if (!actor.foe) refuse("Nothing is after you.");
      if ((readyAt.get(":flee") ?? 0) > world.now()) refuse("You are still finding your feet.");
      if (world.random() < ESCAPE_CHANCE) return escape(actor);
      readyAt.set(":flee", world.now() + ROUND_MS);
      show(actor, "You stumble, and cannot get away. Try again next round.", "combat");
    },
  },
  {
    name: "skills",
    aliases: ["spells"],
    group: "Fighting",
    help: "Lists your skills.",
    run: showSkills,
  },
  {
    name: "cast",
    group: "Fighting",
    takes: "SKILL [TARGET]",
    help: "Uses a skill. Its name alone will do. A helpful one can be used on another player.",
    run(actor: Actor, rest: string): void {
      const [name, target] = splitWord(rest);
      const skill = find(classSkills(actor), name);
      if (!skill) throw new Refusal(t`You have no skill ${quoted(name)}. See ${link("skills")}.`);
      useSkill(actor, skill, target);
    },
  },
  {
    name: "rest",
    aliases: ["sit", "sleep"],
    group: "Fighting",
    help: "Recovers much faster, until you move or fight.",
    peaceful: true,
    run(actor: Actor): void {
      actor.resting = true;
      show(actor, "You sit down to rest.");
    },
  },
  {
    name: "stand",
    aliases: ["wake"],
    group: "Fighting",
    help: "Stops resting.",
    run(actor: Actor): void {
      show(actor, actor.resting ? "You get up." : "You are already on your feet.");
      actor.resting = false;
    },
  },
];
