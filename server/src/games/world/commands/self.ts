import { show } from "../engine/notify";
import * as quests from "../engine/quests";
import { isPresent, type Actor } from "../engine/state";
import { actorStats, xpToLevel } from "../engine/stats";
import { leaveWorld } from "../engine/world";
import { defined, type QuestDef, type RoomDef } from "../pack/pack";
import { playerName } from "../view/names";
import { characterInfo, status } from "../view/packages";
import { counted, lines, listed, prose, styled, t, type Text } from "../view/text";
import type { Command } from "./command";

const MOST_LISTED = 50;

function standing(actor: Actor): Text {
  const { race, class: calling } = characterInfo(actor);
  return t`${playerName(actor)}, level ${actor.character.level} ${race} ${calling}`;
}

function score(actor: Actor): void {
  const { hp, mp, sp, xp, level, coins } = actor.character;
  const most = actorStats(actor);
  const effects = status(actor).effects.map(
    ({ name, stacks = 1, duration = 0 }) =>
      `${name}${stacks > 1 ? ` (${stacks})` : ""} for ${counted(duration, "second")}`,
  );
  show(
    actor,
    lines(
      standing(actor),
      `Hit points ${hp} of ${most.hp}, magic ${mp} of ${most.mp}, stamina ${sp} of ${most.sp}.`,
      `Attack ${most.attack}, defence ${most.defence}.`,
      `Experience ${xp} of ${xpToLevel(level)}. ${counted(coins, "coin")}.`,
      effects.length > 0 && t`You are ${listed(effects)}.`,
    ),
  );
}

function describeQuest(actor: Actor, quest: QuestDef): Text {
  const receiver = quests.receiverOf(actor.world.pack, quest);
  return lines(
    t`${styled("quest", `${quest.name}.`)} ${prose(quest.description)}`,
    ...quest.objectives.map((objective) => `  ${quests.objectiveLine(actor, quest, objective)}`),
    quests.isReady(actor, quest) && `  Now talk to ${receiver.name}.`,
  );
}

function showQuests(actor: Actor): void {
  const { pack } = actor.world;
  const active = quests.activeQuests(actor);
  const done = quests.takenQuests(actor).filter(({ id }) => quests.isDone(actor, id));
  const isLocal = ({ area }: RoomDef): number => Number(area === actor.place.def.area);
  const staffed = [...pack.rooms.values()].filter(({ npcs }) => npcs.length > 0);
  const leads = staffed
    .sort((a, b) => isLocal(b) - isLocal(a))
    .flatMap((room) =>
      room.npcs
        .map((id) => defined(pack.npcs, id))
        .filter((npc) => quests.offeredQuests(actor, npc).length > 0)
        .map((npc) => `${npc.name} (${room.name})`),
    );
  show(
    actor,
    lines(
      ...active.map((quest) => describeQuest(actor, quest)),
      active.length === 0 && "You have no quest in hand.",
      leads.length > 0 && t`There is work to be had from ${listed(leads)}.`,
      done.length > 0 &&
        t`Finished, ${done.length} of ${pack.quests.size}: ${listed(done.map(({ name }) => name))}.`,
    ),
  );
}

function who(actor: Actor): void {
  const { actors } = actor.world;
  const shown = new Set([actor]);
  for (const other of actors.values()) if (shown.add(other).size >= MOST_LISTED) break;
  show(
    actor,
    lines(
      styled("strong", `${counted(actors.size, "player")} in the world:`),
      ...[...shown].map((other) => t`  ${standing(other)}${isPresent(other) ? "" : " (away)"}`),
      actors.size > shown.size && `  and ${actors.size - shown.size} more.`,
    ),
  );
}

export const selfCommands: Command[] = [
  {
    name: "score",
    aliases: ["stats", "status", "hp", "effects"],
    group: "You",
    help: "Shows how you are.",
    run: score,
  },
  {
    name: "quests",
    aliases: ["q", "journal", "hint"],
    group: "You",
    help: "Shows your quests, and who has more.",
    run: showQuests,
  },
  { name: "who", group: "You", help: "Lists who is playing.", run: who },
  {
    name: "save",
    group: "You",
    help: "Is never needed.",
    inFull: true,
    run: (actor) => show(actor, "Your character is saved as you play."),
  },
  {
    name: "quit",
    group: "You",
    help: "Leaves the game. Your character is saved as you play.",
    inFull: true,
    peaceful: true,
    run(actor: Actor): void {
      leaveWorld(actor);
      actor.output.end("You have left the game. Your character is saved.");
    },
  },
];
