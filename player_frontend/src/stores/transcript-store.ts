import { ErrorCode, stripSgr } from "@maid/shared/protocol";
import { t } from "i18next";
import { create } from "zustand";
import { arrivingNow, type Arrival, type MessageBus } from "../connection/message-bus";
import { combine, type Teardown } from "../lib/teardown";
import { scrollbackLimit } from "./preferences";
import { getSetting, watchSetting } from "./settings-store";
import { onlySgr, splitLines } from "./split-lines";
import { Transcript, type LineKind } from "./transcript";

/** Outside React: a flood of lines must not cost a render each. */
export const transcript = new Transcript(getSetting(scrollbackLimit));

export interface Prompt {
  text: string;
  styled: string;
  arrival: Arrival;
}

/** The game's prompt, or its unfinished line. Each `prompt` message makes a new object. */
export const usePromptStore = create<{ prompt: Prompt | undefined }>(() => ({ prompt: undefined }));

/** Sees each prompt, or its clearing, and commits it or a changed copy: later perhaps, but in order. */
export type PromptProcessor = (
  prompt: Prompt | undefined,
  commit: (prompt: Prompt | undefined) => void,
) => void;

let promptProcessor: PromptProcessor | undefined;

export function setPromptProcessor(processor: PromptProcessor): Teardown {
  promptProcessor = processor;
  return () => {
    if (promptProcessor === processor) promptProcessor = undefined;
  };
}

function commitPrompt(prompt: Prompt | undefined): void {
  usePromptStore.setState({ prompt });
}

function showPrompt(prompt: Prompt | undefined): void {
  if (promptProcessor) promptProcessor(prompt, commitPrompt);
  else commitPrompt(prompt);
}

/** Adds a line of the page's own, which is shown, spoken and logged like any other. */
export function printNotice(text: string, kind: Exclude<LineKind, "game" | "echo"> = "info"): void {
  transcript.append(splitLines({ text }, kind, arrivingNow()));
}

/** The page shows and announces these itself, in the player's language. */
const SAID_BY_BANNER: unknown[] = [ErrorCode.quit, ErrorCode.gameFull];

export function connectTranscriptStore(bus: MessageBus): Teardown {
  let preview = "";
  const print = (text: string, kind: LineKind, arrival: Arrival): void =>
    transcript.append(splitLines({ text }, kind, arrival));
  const clearPrompt = (): void => {
    preview = "";
    showPrompt(undefined);
  };

  return combine(
    bus.on("text", (payload, arrival) => {
      const lines = splitLines(payload, "game", arrival);
      const [first] = lines;
      if (preview !== "" && first?.text.startsWith(preview)) first.previewed = preview;
      preview = "";
      transcript.append(lines);
    }),
    bus.on("prompt", (payload, arrival) => {
      const styled = onlySgr(payload.text);
      const text = stripSgr(styled);
      // The server may clear a preview just before it sends the line that the preview began.
      if (text !== "") preview = text;
      showPrompt(text === "" ? undefined : { text, styled, arrival });
    }),
    bus.on("ack", ({ echo }, arrival) => {
      if (echo !== undefined) print(echo, "echo", arrival);
    }),
    bus.on("system", ({ text, level }, arrival) => print(text, level, arrival)),
    bus.on("error", ({ text, code }, arrival) => {
      if (!SAID_BY_BANNER.includes(code)) print(text, "error", arrival);
    }),
    bus.on("reset", ({ outcome }) => {
      clearPrompt();
      if (outcome === "attached") transcript.clear();
    }),
    bus.on("sync_start", ({ outcome }) => {
      if (outcome === "gap") printNotice(t("game:gap"), "warning");
    }),
    watchSetting(scrollbackLimit, (limit) => transcript.setLimit(limit)),
    () => {
      clearPrompt();
      transcript.clear();
    },
  );
}
