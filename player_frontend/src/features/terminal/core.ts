import { combine, type Teardown } from "../../lib/teardown";
import { shortcuts } from "../../registry/shortcuts";
import { slots } from "../../registry/slots";
import { scrollKeys } from "./scroll-keys";
import { TerminalView } from "./terminal-view";

export const drawsText = true;

export function activate(): Teardown {
  return combine(
    slots.register({ id: "terminal", slot: "terminal", Content: TerminalView }),
    shortcuts.register(...scrollKeys),
  );
}
