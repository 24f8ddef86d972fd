import {
  fillAction,
  type ActionName,
  type Actions,
  type ActionValues,
} from "@maid/shared/protocol";
import { useCallback } from "react";
import { useGameContext } from "../registry/game-context";
import { useActionsStore } from "../stores/actions-store";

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

/** Does an action, and tells whether its command was accepted. */
export type Act = (name: ActionName, values?: ActionValues) => boolean;

export function useAct(): Act {
  const { connection } = useGameContext();
  return useCallback(
    (name, values) => {
      const command = commandFor(useActionsStore.getState().actions, name, values);
      return command !== undefined && connection.send(command);
    },
    [connection],
  );
}
