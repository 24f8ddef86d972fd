import type { Quest } from "@maid/shared/protocol";
import { create } from "zustand";
import type { MessageBus } from "../connection/message-bus";
import { combine, type Teardown } from "../lib/teardown";
import { resetWithSession, withEntry } from "./session-state";

export interface QuestState {
  /** Undefined in a game that reports no quests. */
  quests: readonly Quest[] | undefined;
}

export const useQuestStore = create<QuestState>(() => ({ quests: undefined }));

export function connectQuestStore(bus: MessageBus): Teardown {
  return combine(
    bus.on("gmcp:Quest.List", ({ quests }) => useQuestStore.setState({ quests })),
    bus.on("gmcp:Quest.Update", ({ quest }) =>
      useQuestStore.setState(({ quests }) => ({ quests: withEntry(quests, quest) })),
    ),
    resetWithSession(bus, useQuestStore),
  );
}
