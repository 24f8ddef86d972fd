import type { CharacterInfo, Effect, Vitals } from "@maid/shared/protocol";
import { create } from "zustand";
import type { MessageBus } from "../connection/message-bus";
import { combine, type Teardown } from "../lib/teardown";
import { resetWithSession } from "./session-state";

export interface ActiveEffect extends Effect {
  /** By this device's clock, and only for show: the effect lasts until the game says otherwise. */
  endsAt?: number;
}

export interface CharacterState {
  info: CharacterInfo;
  vitals: Vitals;
  /** Undefined in a game that does not report effects. */
  effects: readonly ActiveEffect[] | undefined;
}

export const useCharacterStore = create<CharacterState>(() => ({
  info: {},
  vitals: {},
  effects: undefined,
}));

export function secondsLeft({ endsAt }: ActiveEffect, now: number): number | undefined {
  return endsAt === undefined ? undefined : Math.max(0, Math.round((endsAt - now) / 1000));
}

export function connectCharacterStore(bus: MessageBus): Teardown {
  const set = useCharacterStore.setState;
  return combine(
    bus.on("gmcp:Char.Info", (info) => set({ info })),
    bus.on("gmcp:Char.Vitals", (vitals) => set({ vitals })),
    bus.on("gmcp:Char.Status", ({ effects }, { time }) => {
      // A page that was busy when it compared clocks with the server dates messages a little ahead.
      const sentAt = Math.min(time, Date.now());
      set({
        effects: effects.map((effect) =>
          effect.duration === undefined || effect.duration < 0
            ? effect
            : { ...effect, endsAt: sentAt + effect.duration * 1000 },
        ),
      });
    }),
    resetWithSession(bus, useCharacterStore),
  );
}
