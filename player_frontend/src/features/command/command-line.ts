import { MAX_COMMAND_LENGTH, parseLoginLine } from "@maid/shared/protocol";
import { t } from "i18next";
import { create } from "zustand";
import type { Connection } from "../../connection/connection";
import { isConnected, useConnectionStore } from "../../connection/connection-store";
import { combine, type Teardown } from "../../lib/teardown";
import type { GameContext } from "../../registry/game-context";
import { inputRequests, submitInput } from "../../registry/input";
import { announce } from "../../stores/announcements";
import { getSetting } from "../../stores/settings-store";
import { showToast } from "../../stores/toast-store";
import { usePromptStore } from "../../stores/transcript-store";
import { withStraightQuotes } from "./clean-text";
import { Completion } from "./completion";
import { Field } from "./field";
import { CommandHistory, HistoryWalk } from "./history";
import { holdsPassword } from "./secrets";
import { repeatOnEnter, straightenQuotes } from "./settings";

interface LineState {
  /** `shown`: the game asks for masking, and the player has turned it off. */
  masking: "none" | "masked" | "shown";
  /** A line of the history is in the input. */
  recalling: boolean;
  /** What Enter repeats, if it is set to. */
  lastCommand: string;
}

/** What the input does, apart from how it looks. It lasts while one character is played. */
export class CommandLine {
  readonly useState = create<LineState>(() => ({
    masking: "none",
    recalling: false,
    lastCommand: "",
  }));
  readonly field = new Field();
  readonly history: CommandHistory;
  readonly completion: Completion;
  readonly connection: Connection;
  private walk: HistoryWalk | undefined;
  /** What was being typed when the game asked for a password. */
  private draft = "";
  /** The text in the field was begun masked, so it stays a secret when it is shown. */
  private begunMasked = false;
  private linesEntered = 0;

  constructor(private readonly context: Pick<GameContext, "bus" | "connection" | "character">) {
    this.connection = context.connection;
    this.history = new CommandHistory(context.character.id);
    this.completion = new Completion(this.field, async (partial) =>
      isConnected(useConnectionStore.getState()) ? this.connection.complete(partial) : [],
    );
  }

  /** Whether the text in the field is a password. */
  get isSecret(): boolean {
    return this.useState.getState().masking === "masked" || this.begunMasked;
  }

  connect(): Teardown {
    this.followGame(useConnectionStore.getState().masked);
    return combine(
      useConnectionStore.subscribe(({ masked }, before) => {
        if (masked !== before.masked) this.followGame(masked);
      }),
      this.context.bus.on("reset", () => (this.linesEntered = 0)),
      inputRequests.on((text) => {
        if (text !== undefined) this.offer(text);
        this.field.focus();
      }),
      () => this.completion.close(),
    );
  }

  /** The text has changed by other means than history or completion. */
  edited(): void {
    if (this.field.value === "") this.begunMasked = false;
    this.completion.close();
    this.endWalk();
  }

  replace(text: string): void {
    this.field.write(text);
    this.edited();
  }

  /** 1 is older and -1 is newer. */
  recall(direction: 1 | -1): void {
    if (this.isSecret) return;
    this.completion.close();
    this.walk ??= new HistoryWalk(this.history.lines, this.field.value);
    this.field.write(this.walk.step(direction));
    this.useState.setState({ recalling: !this.walk.isAtStart });
  }

  complete(): void {
    // A completion request would send the password, and its answer would be spoken.
    if (this.isSecret || this.holdsPassword()) return;
    this.endWalk();
    this.completion.request();
  }

  submit(): void {
    const typed = this.field.value;
    if (typed.length > MAX_COMMAND_LENGTH) {
      const lengths = { length: typed.length, most: MAX_COMMAND_LENGTH };
      return showToast(t("command:tooLong", lengths), "error");
    }
    if (this.isSecret) this.sendSecret(typed, { masked: true });
    else if (this.holdsPassword()) this.sendSecret(typed, { masked: !parseLoginLine(typed) });
    else this.sendOrdinary(typed);
    this.linesEntered++;
  }

  /** For a game that asks for masking and never takes it back. */
  toggleMasking(): void {
    const reveal = this.useState.getState().masking === "masked";
    this.begunMasked = reveal && this.field.value !== "";
    this.useState.setState({ masking: reveal ? "shown" : "masked" });
    this.edited();
  }

  private holdsPassword(): boolean {
    const { prompt } = usePromptStore.getState();
    return holdsPassword(this.field.value, this.linesEntered, prompt?.text);
  }

  private endWalk(): void {
    this.walk = undefined;
    if (this.useState.getState().recalling) this.useState.setState({ recalling: false });
  }

  /** Text from a link or a panel, which must not land in a password. */
  private offer(text: string): void {
    if (this.isSecret) this.draft = text;
    else this.replace(text);
  }

  /** No alias, history or straightening touches it. If it cannot go, it stays in the field. */
  private sendSecret(text: string, options: { masked?: boolean }): void {
    this.useState.setState({ lastCommand: "" });
    if (this.connection.send(text, options)) this.replace("");
  }

  private sendOrdinary(typed: string): void {
    const { lastCommand, masking } = this.useState.getState();
    const text = getSetting(straightenQuotes) ? withStraightQuotes(typed) : typed;
    const line = text === "" && getSetting(repeatOnEnter) ? lastCommand : text;
    this.history.add(line, { doubtful: masking === "shown" });
    this.useState.setState({ lastCommand: line });
    this.replace("");
    submitInput(this.connection, line);
  }

  private followGame(masked: boolean): void {
    const { masking } = this.useState.getState();
    if (masked === (masking !== "none")) return;
    if (masked) {
      // On a slow link a player types the password before the game has asked for it.
      const unanswered = useConnectionStore.getState().commands.map(({ shown }) => shown);
      if (unanswered.length > 0) this.history.forget(unanswered);
      this.draft = this.field.value;
      this.replace("");
      announce(t("command:maskedNow"));
    } else {
      // Whatever ended the masking was a password after all.
      this.history.forgetDoubtful();
      if (this.isSecret || this.field.value === "") this.replace(this.draft);
      this.draft = "";
      this.begunMasked = false;
    }
    this.useState.setState({ masking: masked ? "masked" : "none", lastCommand: "" });
  }
}

/** The line of the character being played, for the parts of this feature that are fetched later. */
export const useCommandLine = create<{ line: CommandLine | undefined }>(() => ({
  line: undefined,
}));
