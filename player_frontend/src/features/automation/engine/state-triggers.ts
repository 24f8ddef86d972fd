import type { Effect, RoomInfo, Vitals } from "@maid/shared/protocol";
import type { Arrival, MessageBus } from "../../../connection/message-bus";
import { combine, type Teardown } from "../../../lib/teardown";
import { useCharacterStore } from "../../../stores/character-store";
import { useRoomStore } from "../../../stores/room-store";
import type { RuleOf } from "../rules/schema";

type StateRule = RuleOf<"state">;

interface GameState {
  vitals?: Vitals;
  room?: RoomInfo;
  effects?: readonly Effect[];
}

const MAXIMUM = { hp: "maxHp", mp: "maxMp", sp: "maxSp" } as const;

function percentOf(vitals: Vitals | undefined, vital: StateRule["vital"]): number | undefined {
  const [now, most] = [vitals?.[vital], vitals?.[MAXIMUM[vital]]];
  return now === undefined || !most ? undefined : (now / most) * 100;
}

function onlyIn(these: readonly Effect[] = [], those: readonly Effect[] = []): string[] {
  return these.filter(({ id }) => !those.some((other) => other.id === id)).map(({ name }) => name);
}

/** The value of `%1` for each time that the change sets the rule off. First news is no change. */
function firings(rule: StateRule, before: GameState, after: GameState): string[] {
  const named = (names: string[]): string[] =>
    names.filter((name) => name.toLowerCase().includes(rule.pattern.toLowerCase()));
  switch (rule.event) {
    case "below":
    case "above": {
      const [was, is] = [before, after].map(({ vitals }) => percentOf(vitals, rule.vital));
      if (was === undefined || is === undefined) return [];
      const holds = (percent: number): boolean =>
        rule.event === "below" ? percent < rule.percent : percent >= rule.percent;
      return holds(is) && !holds(was) ? [String(Math.round(is))] : [];
    }
    case "room": {
      const [was, is] = [before, after].map(({ room }) => room?.id ?? room?.name);
      return before.room && was !== is ? named([after.room?.name ?? ""]) : [];
    }
    case "effectGained":
      return before.effects ? named(onlyIn(after.effects, before.effects)) : [];
    case "effectLost":
      return named(onlyIn(before.effects, after.effects));
  }
}

export function watchState(
  bus: MessageBus,
  rules: () => readonly StateRule[],
  fire: (rule: StateRule, value: string) => void,
): Teardown {
  const { vitals, effects } = useCharacterStore.getState();
  let state: GameState = { vitals, effects, room: useRoomStore.getState().room };
  const change = (news: GameState, { fresh }: Arrival): void => {
    const before = state;
    state = { ...before, ...news };
    if (!fresh) return;
    for (const rule of rules()) for (const value of firings(rule, before, state)) fire(rule, value);
  };
  return combine(
    bus.on("gmcp:Char.Vitals", (vitals, arrival) => change({ vitals }, arrival)),
    bus.on("gmcp:Char.Status", ({ effects }, arrival) => change({ effects }, arrival)),
    bus.on("gmcp:Room.Info", (room, arrival) => change({ room }, arrival)),
    bus.on("reset", () => (state = {})),
  );
}
