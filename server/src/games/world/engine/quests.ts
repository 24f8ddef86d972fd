import { defined, type NpcDef, type Objective, type Pack, type QuestDef } from "../pack/pack";
import { itemName } from "../view/names";
import { counted, lines, link, listed, styled, t, type Text } from "../view/text";
import { gainExperience } from "./experience";
import { addTo, held, slotsFor, stacksIn, takeFrom } from "./inventory";
import { changed, sendSignal, show } from "./notify";
import type { Actor, Stacks } from "./state";

export function isDone(actor: Actor, questId: string | undefined): boolean {
  return questId === undefined || actor.character.quests.get(questId)?.done === true;
}

/** In the order taken, finished or not. */
export function takenQuests({ character, world }: Actor): QuestDef[] {
  return [...character.quests.keys()].flatMap((id) => world.pack.quests.get(id) ?? []);
}

export function activeQuests(actor: Actor): QuestDef[] {
  return takenQuests(actor).filter((quest) => !isDone(actor, quest.id));
}

export function offeredQuests(actor: Actor, npc: NpcDef): QuestDef[] {
  return [...actor.world.pack.quests.values()].filter(
    ({ id, giver, after }) =>
      giver === npc.id && !actor.character.quests.has(id) && isDone(actor, after),
  );
}

export function receiverOf(pack: Pack, quest: QuestDef): NpcDef {
  return defined(pack.npcs, quest.receiver ?? quest.giver);
}

export function progressOf(actor: Actor, quest: QuestDef, objective: Objective): number {
  const state = actor.character.quests.get(quest.id);
  if (state?.done) return objective.count;
  const current =
    objective.kind === "collect"
      ? held(actor, objective.target)
      : state?.progress.get(objective.id);
  return Math.min(objective.count, current ?? 0);
}

export function isReady(actor: Actor, quest: QuestDef): boolean {
  return quest.objectives.every((goal) => progressOf(actor, quest, goal) === goal.count);
}

export function objectiveLine(actor: Actor, quest: QuestDef, objective: Objective): string {
  const current = progressOf(actor, quest, objective);
  if (current === objective.count) return `${objective.text}: done`;
  return objective.count > 1
    ? `${objective.text}: ${current} of ${objective.count}`
    : objective.text;
}

function announce(actor: Actor, quest: QuestDef, objective: Objective): void {
  const next = isReady(actor, quest) ? ` Go to ${receiverOf(actor.world.pack, quest).name}.` : "";
  const line = objectiveLine(actor, quest, objective);
  show(actor, t`${styled("quest", `${quest.name}.`)} ${line}.${next}`);
}

/** The unmet objectives of active quests that this target would further. */
export function wanting(
  actor: Actor,
  kind: Objective["kind"],
  target: string,
): { quest: QuestDef; objective: Objective }[] {
  return activeQuests(actor).flatMap((quest) =>
    quest.objectives
      .filter((goal) => goal.kind === kind && goal.target === target)
      .filter((goal) => progressOf(actor, quest, goal) < goal.count)
      .map((objective) => ({ quest, objective })),
  );
}

export function noteDeed(actor: Actor, kind: "kill" | "talk", target: string): void {
  for (const { quest, objective } of wanting(actor, kind, target)) {
    const { progress } = defined(actor.character.quests, quest.id);
    addTo(progress, objective.id, 1);
    changed(actor, "quests");
    announce(actor, quest, objective);
  }
}

/** Reports what `gained` more of an item, already in hand, have done for the actor's quests. */
export function noteFind(actor: Actor, itemId: string, gained: number): void {
  for (const quest of activeQuests(actor)) {
    const objective = quest.objectives.find(({ id }) => id === `collect:${itemId}`);
    if (!objective || held(actor, itemId) - gained >= objective.count) continue;
    announce(actor, quest, objective);
  }
}

function receive(actor: Actor, items: Stacks): Text[] {
  return stacksIn(actor.world.pack, items).map(({ item, count }) => {
    addTo(actor.character.items, item.id, count);
    return itemName(item, count);
  });
}

export function beginQuest(actor: Actor, quest: QuestDef): void {
  actor.character.quests.set(quest.id, { done: false, progress: new Map() });
  const given = receive(actor, quest.gives);
  const receiver = receiverOf(actor.world.pack, quest);
  changed(actor);
  show(
    actor,
    lines(
      t`${styled("quest", `New quest: ${quest.name}.`)} See ${link("quests")} at any time.`,
      ...quest.objectives.map((objective) => `  ${objectiveLine(actor, quest, objective)}`),
      given.length > 0 && t`You are handed ${listed(given)}.`,
      receiver.id !== quest.giver && isReady(actor, quest) && `Go to ${receiver.name}.`,
    ),
  );
}

export function rewardWords(pack: Pack, { reward }: QuestDef): string[] {
  return [
    ...(reward.coins > 0 ? [counted(reward.coins, "coin")] : []),
    ...(reward.xp > 0 ? [`${reward.xp} experience`] : []),
    ...stacksIn(pack, reward.items).map(({ item, count }) =>
      count > 1 ? `${item.name} (${count})` : item.name,
    ),
  ];
}

export function finishQuest(actor: Actor, quest: QuestDef): void {
  const { character, world } = actor;
  for (const { kind, target, count } of quest.objectives) {
    if (kind === "collect") takeFrom(character.items, target, count);
  }
  character.quests.set(quest.id, { done: true, progress: new Map() });
  character.coins += quest.reward.coins;
  receive(actor, quest.reward.items);
  const rewards = rewardWords(world.pack, quest);
  const gear = stacksIn(world.pack, quest.reward.items).find(({ item }) => slotsFor(item)[0]);
  show(
    actor,
    lines(
      styled("quest", `Quest complete: ${quest.name}.`),
      rewards.length > 0 && t`You receive ${listed(rewards)}.`,
      gear && t`Try ${link(`wear ${gear.item.id}`)}.`,
    ),
  );
  gainExperience(actor, quest.reward.xp);
  sendSignal(actor, quest.send);
}
