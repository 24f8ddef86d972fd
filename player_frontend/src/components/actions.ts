import {
  fillAction,
  type ActionName,
  type Actions,
  type ActionValues,
} from "@maid/shared/protocol";
import { useCallback } from "react";
import { currentViewport } from "../lib/viewport";
import { useGameContext } from "../registry/game-context";
import { showPanel } from "../registry/panels";
import { useActionsStore } from "../stores/actions-store";
import { screenReaderMode } from "../stores/preferences";
import { getSetting } from "../stores/settings-store";

/** The command for an action in this game's spelling, or undefined when the game lacks it. */
export function commandFor(
  actions: Actions,
  name: ActionName,
  values: ActionValues = {},
): string | undefined {
  const template = actions[name];
  return template ? fillAction(template, values) : undefined;
}

/** What a command calls a thing. */
export function targetOf(thing: { id: string; keyword?: string }): string {
  return thing.keyword || thing.id;
}

export function useActions(): Actions {
  return useActionsStore((state) => state.actions);
}

/** On a phone the panel hides the answer. A screen reader speaks it, and must keep its place. */
function uncoverTerminal(): void {
  if (currentViewport() === "phone" && !getSetting(screenReaderMode)) showPanel("game");
}

/** Does an action, and tells whether its command was accepted. */
export type Act = (name: ActionName, values?: ActionValues) => boolean;

export function useAct(): Act {
  const { connection } = useGameContext();
  return useCallback(
    (name, values) => {
      const command = commandFor(useActionsStore.getState().actions, name, values);
      const sent = command !== undefined && connection.send(command);
      if (sent && name === "look") uncoverTerminal();
      return sent;
    },
    [connection],
  );
}
