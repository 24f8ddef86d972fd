import type { Actions } from "@maid/shared/protocol";
import { create } from "zustand";
import type { MessageBus } from "../connection/message-bus";
import { combine, type Teardown } from "../lib/teardown";
import { resetWithSession } from "./session-state";

/** How this game spells each panel action. */
export const useActionsStore = create<{ actions: Actions }>(() => ({ actions: {} }));

export function connectActionsStore(bus: MessageBus): Teardown {
  return combine(
    bus.on("gmcp:Core.Actions", (actions) => useActionsStore.setState({ actions })),
    resetWithSession(bus, useActionsStore),
  );
}
