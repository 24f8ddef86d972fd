import type { Screen } from "../text/screen";
import type { ChatMessage } from "./model";
import { Remark } from "./remark";

/** How long a chat package waits for its line before we write one. */
const CHAT_WAIT_MS = 600;
/** How long a line and a package may be apart and still be one remark. */
const MEMORY_MS = 3000;
const MAX_LINES = 32;
const MAX_REMARKS = 128;

interface SeenLine {
  plain: string;
  at: number;
  /** A pattern has sent it to the chat panel already. */
  inPanel: boolean;
}

/**
 * Sees that a remark reaches the terminal once. A game may send it as a package before its text,
 * after it, or with no text at all.
 */
export class ChatMatcher {
  private remarks: Remark[] = [];
  private readonly lines: SeenLine[] = [];
  /** The remark that the last line belonged to. */
  private current: Remark | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly screen: Screen) {}

  /** A package has come. False when the chat panel has the remark already. */
  expect(message: ChatMessage): boolean {
    const remark = new Remark(message);
    this.forgetLinesBefore(remark.at - MEMORY_MS);
    const index = this.lines.findLastIndex((line) => remark.beginsIn(line.plain));
    if (index !== -1) return !this.lines.splice(index, 1)[0]?.inPanel;

    this.remarks.push(remark);
    if (this.remarks.length > MAX_REMARKS) this.write(this.remarks.splice(0, 1));
    this.timer ??= setTimeout(() => this.writeOverdue(), CHAT_WAIT_MS);
    return true;
  }

  /** Whether the line is the text of a package: to be shown, or hidden as we have written it. */
  claim(plain: string): "shown" | "hidden" | undefined {
    if (!this.current?.continuesIn(plain)) this.current = this.takeRemarkIn(plain);
    return this.current && (this.current.written ? "hidden" : "shown");
  }

  /** Keeps a line that no package has claimed, in case its package follows. */
  remember(plain: string, inPanel: boolean): void {
    const at = Date.now();
    this.forgetLinesBefore(at - MEMORY_MS);
    if (this.lines.push({ plain, at, inPanel }) > MAX_LINES) this.lines.shift();
  }

  /** Writes what still waits, as no more text will come. */
  finish(): void {
    this.write(this.remarks);
  }

  close(): void {
    clearTimeout(this.timer);
  }

  private forgetLinesBefore(time: number): void {
    while ((this.lines[0]?.at ?? time) < time) this.lines.shift();
  }

  private takeRemarkIn(plain: string): Remark | undefined {
    if (this.remarks.length === 0) return undefined;
    const now = Date.now();
    this.remarks = this.remarks.filter(({ written, at }) => !written || now - at < MEMORY_MS);
    const matches = this.remarks.filter((remark) => remark.beginsIn(plain));
    const found = matches.find((remark) => !remark.written) ?? matches[0];
    if (found) this.remarks.splice(this.remarks.indexOf(found), 1);
    return found;
  }

  private writeOverdue(): void {
    const waiting = this.remarks.filter((remark) => !remark.written);
    const overdue = waiting.filter((remark) => Date.now() - remark.at >= CHAT_WAIT_MS / 2);
    this.write(overdue);
    const more = overdue.length < waiting.length;
    this.timer = more ? setTimeout(() => this.writeOverdue(), CHAT_WAIT_MS / 2) : undefined;
  }

  private write(remarks: Remark[]): void {
    // The game may have wrapped a line in its first words, or not have ended it yet.
    const recent = [...this.lines, this.screen.builder.line].map((line) =>
      line.plain.slice(0, 200),
    );
    const pairs = recent.map((plain, index) => `${recent[index - 1] ?? ""} ${plain}`);
    const open = this.screen.builder.line.plain;
    const shown = new Set(
      remarks.filter((one) => one.beginsIn(open) || pairs.some((pair) => one.beginsIn(pair))),
    );
    const missing = remarks.filter((remark) => !remark.written && !shown.has(remark));
    this.remarks = this.remarks.filter((remark) => !shown.has(remark));
    for (const remark of missing) {
      remark.written = true;
      this.screen.insert(remark.toSentence(), "chat");
    }
  }
}
