import type { PackageData } from "@maid/shared/protocol";
import { create } from "zustand";
import type { MessageBus } from "../connection/message-bus";
import { combine, type Teardown } from "../lib/teardown";
import { resetWithSession } from "./session-state";

export type Speaker = Omit<PackageData<"Dialogue.Start">, "greeting" | "suggestions">;

export interface DialogueLine {
  id: number;
  npcId: string;
  from: "player" | "npc";
  text: string;
}

export interface DialogueState {
  /** Whom the player is talking to, if anyone. */
  npc: Speaker | undefined;
  typing: boolean;
  suggestions: readonly string[];
  /** Of every conversation, so that one taken up again shows what went before. */
  history: readonly DialogueLine[];
}

const LINES_KEPT = 300;

export const useDialogueStore = create<DialogueState>(() => ({
  npc: undefined,
  typing: false,
  suggestions: [],
  history: [],
}));

let nextId = 1;

export function addDialogueLine(line: Omit<DialogueLine, "id">): void {
  useDialogueStore.setState(({ history }) => ({
    history: [...history.slice(1 - LINES_KEPT), { ...line, id: nextId++ }],
  }));
}

export function connectDialogueStore(bus: MessageBus): Teardown {
  const { getState, setState } = useDialogueStore;
  const setIfTalkingTo = (npcId: string, change: Partial<DialogueState>): void => {
    if (getState().npc?.npcId === npcId) setState(change);
  };
  return combine(
    bus.on("gmcp:Dialogue.Start", ({ greeting, suggestions = [], ...npc }) => {
      setState({ npc, suggestions, typing: false });
      addDialogueLine({ npcId: npc.npcId, from: "npc", text: greeting });
    }),
    bus.on("gmcp:Dialogue.Response", ({ npcId, text, suggestions, asked }) => {
      // A reply given through the panel is in the history already.
      if (asked && getState().history.at(-1)?.from !== "player") {
        addDialogueLine({ npcId, from: "player", text: asked });
      }
      addDialogueLine({ npcId, from: "npc", text });
      setIfTalkingTo(npcId, { suggestions, typing: false });
    }),
    bus.on("gmcp:Dialogue.Typing", ({ npcId, typing }) => setIfTalkingTo(npcId, { typing })),
    bus.on("gmcp:Dialogue.End", ({ npcId }) => setIfTalkingTo(npcId, { npc: undefined })),
    // Its end may have been among what was lost.
    bus.on("sync_start", ({ outcome }) => outcome === "gap" && setState({ npc: undefined })),
    resetWithSession(bus, useDialogueStore),
  );
}
