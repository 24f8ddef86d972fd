import { combine, type Teardown } from "../../lib/teardown";
import { slots } from "../../registry/slots";
import { announceLink } from "./announce-link";
import { HeldCommands } from "./held-commands";
import { ReconnectionOverlay } from "./reconnection-overlay";
import { StopBanner } from "./stop-banner";

export function activate(): Teardown {
  return combine(
    slots.register(
      { id: "reconnect.overlay", slot: "terminalOverlay", order: 90, Content: ReconnectionOverlay },
      { id: "reconnect.held", slot: "aboveInput", order: 80, Content: HeldCommands },
      { id: "reconnect.stop", slot: "aboveInput", order: 81, Content: StopBanner },
    ),
    announceLink(),
  );
}
