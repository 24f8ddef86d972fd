import type { Pack, QuestDef } from "../pack/pack";
import { counted } from "../view/text";
import type { Run } from "./playtest";
import type { Senses } from "./senses";

function duration(ms: number): string {
  return ms < 120_000 ? `${Math.round(ms / 1000)} s` : `${Math.round(ms / 60_000)} min`;
}

function obstacleTo(quest: QuestDef, senses: Senses): string {
  if (!senses.hasFinished(quest.after)) return `it comes after "${quest.after}"`;
  const objectives = senses.quests.get(quest.id)?.objectives;
  if (!objectives) return `its giver, "${quest.giver}", is in no room that can be reached`;
  const unmet = objectives.find(({ current, required }) => current < required);
  return `stuck on "${unmet?.text}", at ${unmet?.current} of ${unmet?.required}`;
}

function summary(pack: Pack, { character, senses, commands, deaths, playedMs }: Run): string {
  const done = [...pack.quests.keys()].filter((id) => senses.hasFinished(id)).length;
  return [
    `${character}: ${done} of ${counted(pack.quests.size, "quest")}`,
    `${senses.visited.size} of ${counted(pack.rooms.size, "room")}`,
    `level ${senses.vitals.level}`,
    counted(deaths, "death"),
    `${counted(commands, "command")} in ${duration(playedMs)}.`,
  ].join(", ");
}

export interface Report {
  lines: string[];
  passed: boolean;
}

export function reportOn(pack: Pack, runs: Run[]): Report {
  const unreachable = [...pack.rooms.keys()]
    .filter((id) => !runs.some(({ senses }) => senses.visited.has(id)))
    .map((id) => `Unreachable room: "${id}".`);
  const unfinished = [...pack.quests.values()].flatMap((quest) => {
    const failed = runs.filter(({ senses }) => !senses.hasFinished(quest.id));
    if (!failed[0]) return [];
    const by =
      failed.length < runs.length ? ` by ${failed.map((run) => run.character).join(", ")}` : "";
    return `Quest "${quest.id}" cannot be finished${by}: ${obstacleTo(quest, failed[0].senses)}.`;
  });
  const slowest = Math.max(...runs.map(({ firstRewardMs }) => firstRewardMs ?? Infinity));
  return {
    lines: [
      ...runs.map((run) => summary(pack, run)),
      `Time to the first reward: ${slowest === Infinity ? "never" : duration(slowest)}.`,
      ...(unreachable.length > 0 ? unreachable : ["Every room can be reached."]),
      ...(unfinished.length > 0 ? unfinished : ["Every quest can be finished."]),
    ],
    passed: unreachable.length + unfinished.length === 0,
  };
}
