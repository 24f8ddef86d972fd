import type { Arrival } from "../../connection/message-bus";
import { combine, type Teardown } from "../../lib/teardown";
import type { GameContext } from "../../registry/game-context";
import { slots } from "../../registry/slots";
import { DialogueSheet } from "./dialogue-sheet";
import { useDialogueMemory } from "../../stores/dialogue-memory";
import { ResumeButton } from "./resume-button";

export function activate({ bus, character }: GameContext): Teardown {
  const reveal = (_data: unknown, { origin }: Arrival): void => {
    if (origin !== "restored") useDialogueMemory.setState({ dismissed: false });
  };
  return combine(
    useDialogueMemory.keepFor(character.id),
    bus.on("gmcp:Dialogue.Start", reveal),
    bus.on("gmcp:Dialogue.Response", reveal),
    slots.register(
      { id: "dialogue", slot: "sheet", Content: DialogueSheet },
      { id: "dialogue-resume", slot: "aboveInput", Content: ResumeButton },
    ),
  );
}
