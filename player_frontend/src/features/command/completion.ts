import { toPlainLine } from "@maid/shared/protocol";
import { t } from "i18next";
import { create } from "zustand";
import { announce } from "../../stores/announcements";

const DEBOUNCE_MS = 150;
const MOST_CHOICES = 30;
const MOST_SPOKEN = 8;

interface CompletionState {
  busy: boolean;
  choices: readonly string[];
  /** The place in `choices` of the word that is in the input, or -1. */
  active: number;
}

const IDLE: CompletionState = { busy: false, choices: [], active: -1 };

/** The text being completed, in two parts around the caret. */
export interface Completable {
  read(): [before: string, after: string];
  write(before: string, after: string): void;
}

function commonStart(words: readonly string[]): string {
  let common = [...(words[0] ?? "")];
  for (const word of words) {
    while (!word.toLowerCase().startsWith(common.join("").toLowerCase())) {
      common = common.slice(0, -1);
    }
  }
  return common.join("");
}

/** Completes the word before the caret, from the game's words or else from the fallback's. */
export class Completion {
  readonly useState = create<CompletionState>(() => IDLE);
  fallback: ((start: string) => string[]) | undefined;
  private around = { head: "", tail: "" };
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Rises when an answer on its way is no longer wanted. */
  private round = 0;

  constructor(
    private readonly text: Completable,
    private readonly askGame: (partial: string) => Promise<string[]>,
  ) {}

  get isOpen(): boolean {
    return this.useState.getState().choices.length > 0;
  }

  /** Asks for words or, when a list is open, takes its next one. */
  request(): void {
    if (this.isOpen) return this.step(1);
    this.close();
    this.useState.setState({ busy: true });
    this.timer = setTimeout(() => void this.ask(), DEBOUNCE_MS);
  }

  step(direction: 1 | -1): void {
    const { choices, active } = this.useState.getState();
    const from = active === -1 && direction === -1 ? 0 : active;
    const next = (from + direction + choices.length) % choices.length;
    const word = choices[next] ?? "";
    this.useState.setState({ active: next });
    this.insert(word);
    announce(word);
  }

  accept(word: string): void {
    this.insert(this.around.tail.startsWith(" ") ? word : `${word} `);
    this.close();
    announce(word);
  }

  close(): void {
    clearTimeout(this.timer);
    this.round++;
    this.useState.setState(IDLE, true);
  }

  private insert(word: string): void {
    this.text.write(this.around.head + word, this.around.tail);
  }

  private async ask(): Promise<void> {
    const { round } = this;
    const [before, tail] = this.text.read();
    const head = before.slice(0, before.lastIndexOf(" ") + 1);
    const start = before.slice(head.length);
    const offered = await this.askGame(before);
    if (round !== this.round) return;

    const words = offered.length > 0 ? offered.map(toPlainLine) : (this.fallback?.(start) ?? []);
    this.around = { head, tail };
    this.offer([...new Set(words)], start);
  }

  private offer(words: readonly string[], start: string): void {
    const [first] = words;
    if (first === undefined) {
      this.close();
      return announce(t("command:completion.none"));
    }
    if (words.length === 1) return this.accept(first);
    const common = commonStart(words);
    if (common.length > start.length) this.insert(common);
    const choices = words.slice(0, MOST_CHOICES);
    this.useState.setState({ busy: false, choices, active: -1 });
    const spoken = choices.slice(0, MOST_SPOKEN).join(", ");
    announce(t("command:completion.several", { total: choices.length, words: spoken }));
  }
}
