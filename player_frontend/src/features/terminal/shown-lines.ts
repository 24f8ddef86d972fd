import i18next, { t } from "i18next";
import { useConnectionStore, type QueuedCommand } from "../../connection/connection-store";
import { arrivingNow } from "../../connection/message-bus";
import { Signal } from "../../lib/signal";
import { combine, type Teardown } from "../../lib/teardown";
import type { Line, LineList } from "../../stores/transcript";
import { transcript, usePromptStore } from "../../stores/transcript-store";

/** The channel of a command that the game has not confirmed. */
export const UNCONFIRMED = "unconfirmed";

/** Above the id of any line of the transcript. */
const FIRST_FOOT_ID = 2 ** 50;

/** A command that is confirmed sooner than this is never marked, so a fast link shows no flicker. */
const PATIENCE_MS = 400;

const ECHO_WAIT_MS = 100;

/** A long paste must not push the game's answers off the screen. */
const MOST_COMMANDS_SHOWN = 4;

type FootLine = Pick<Line, "kind" | "channel" | "text" | "styled">;

function unconfirmed(text: string): FootLine {
  return { kind: "echo", channel: UNCONFIRMED, text, styled: text };
}

/**
 * The transcript and, after it, the foot: the prompt and the commands on their way. These are laid
 * out like any other lines, so a command already stands where its echo will.
 */
export class ShownLines implements LineList {
  readonly changed = new Signal<[linesAdded: number]>();
  private foot: readonly Line[] = [];
  private waitingSince = new Map<string, number>();
  /** An echo has come since the list of commands last changed. */
  private hasEchoed = false;
  private awaitsEcho = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  get length(): number {
    return transcript.length + this.foot.length;
  }

  at(index: number): Line | undefined {
    return transcript.at(index) ?? this.foot[index - transcript.length];
  }

  follow(): Teardown {
    this.updateFoot();
    i18next.on("languageChanged", this.updateFoot);
    return combine(
      transcript.appended.on((lines) => this.linesAdded(lines)),
      transcript.cleared.on(() => this.changed.emit(0)),
      usePromptStore.subscribe(this.updateFoot),
      useConnectionStore.subscribe(({ commands }, before) => {
        if (commands.length < before.commands.length && !this.hasEchoed) this.awaitEcho();
        else if (commands !== before.commands) this.updateFoot();
        if (commands !== before.commands) this.hasEchoed = false;
      }),
      () => i18next.off("languageChanged", this.updateFoot),
      () => clearTimeout(this.timer),
    );
  }

  private linesAdded(lines: readonly Line[]): void {
    if (lines.some(({ kind }) => kind === "echo")) {
      if (this.awaitsEcho) this.updateFoot();
      else this.hasEchoed = true;
    }
    this.changed.emit(lines.length);
  }

  /** Triggers can hold an echo back for a moment after its `ack`, and the command must not blink. */
  private awaitEcho(): void {
    this.awaitsEcho = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(this.updateFoot, ECHO_WAIT_MS);
  }

  private readonly updateFoot = (): void => {
    this.awaitsEcho = false;
    const { prompt } = usePromptStore.getState();
    const lines = this.commandLines();
    if (prompt) {
      lines.unshift({ kind: "game", channel: "prompt", text: prompt.text, styled: prompt.styled });
    }
    this.foot = lines.map((line, index) => ({
      ...arrivingNow(),
      ...line,
      id: FIRST_FOOT_ID + index,
    }));
    this.changed.emit(0);
  };

  private commandLines(): FootLine[] {
    const now = performance.now();
    const waiting = useConnectionStore
      .getState()
      .commands.filter(({ status }) => status !== "failed" && status !== "unknown");
    const shown = waiting.slice(0, MOST_COMMANDS_SHOWN);
    this.waitingSince = new Map(shown.map(({ id }) => [id, this.waitingSince.get(id) ?? now]));
    const isLate = ({ id, status }: QueuedCommand): boolean =>
      status !== "pending" || now - (this.waitingSince.get(id) ?? now) >= PATIENCE_MS;

    clearTimeout(this.timer);
    if (!shown.every(isLate)) this.timer = setTimeout(this.updateFoot, PATIENCE_MS);

    const lines = shown.map((command) =>
      unconfirmed(
        isLate(command)
          ? `${command.shown}  (${t(`terminal:waiting.${command.status}`)})`
          : command.shown,
      ),
    );
    const count = waiting.length - shown.length;
    return count > 0 ? [...lines, unconfirmed(t("terminal:waiting.more", { count }))] : lines;
  }
}
