import { t } from "i18next";
import { combine, type Teardown } from "../../lib/teardown";
import type { GameContext } from "../../registry/game-context";
import { focusInput } from "../../registry/input";
import { shortcuts } from "../../registry/shortcuts";
import { slots } from "../../registry/slots";
import { CommandBar } from "./command-bar";
import { CommandLine, useCommandLine } from "./command-line";

export const drawsText = true;

export function activate(context: GameContext): Teardown {
  const line = new CommandLine(context);
  useCommandLine.setState({ line });
  return combine(
    line.connect(),
    slots.register({ id: "command", slot: "input", Content: () => <CommandBar line={line} /> }),
    shortcuts.register({
      id: "input.focus",
      label: () => t("command:focus"),
      keys: ["Ctrl+K"],
      run: () => focusInput(),
    }),
    () => useCommandLine.setState({ line: undefined }),
  );
}
