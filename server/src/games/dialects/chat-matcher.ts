import { stripSgr } from "@maid/shared/protocol";
import type { Line } from "../text/line";
import type { Screen } from "../text/screen";
import type { ChatMessage } from "./model";

/** How long a chat package waits for its line before we write one. */
export const CHAT_WAIT_MS = 600;
/** How long a line and a package may be apart and still be one remark. */
const MEMORY_MS = 3000;
const MAX_REMEMBERED = 32;
/** So much of a remark tells it from other text, however the game has wrapped it. */
const PROBE_LENGTH = 16;
const MAX_KEY_LENGTH = 4000;

interface Remark {
  message: ChatMessage;
  key: string;
  at: number;
  /** We gave up waiting, and wrote the line ourselves. */
  written: boolean;
}

interface SeenLine {
  plain: string;
  at: number;
  /** A pattern has sent it to the chat panel already. */
  inPanel: boolean;
}

/** Letters and digits alone, since a game's two copies differ in spacing, colour and quotes. */
function toKey(text: string): string {
  const plain = stripSgr(text.slice(0, MAX_KEY_LENGTH)).toLowerCase();
  return plain.replace(/[^\p{L}\p{N}]/gu, "") || plain.replace(/\s/g, "");
}

function carries(text: string, { key, message }: Pick<Remark, "key" | "message">): boolean {
  const textKey = toKey(text);
  const words = /[\p{L}\p{N}]/u.test(key) ? textKey : text.replace(/\s/g, "");
  if (!words.includes(key.slice(0, PROBE_LENGTH))) return false;
  if (key.length >= PROBE_LENGTH || message.sender === undefined || textKey === key) return true;
  return textKey.includes(toKey(message.sender)) || /\byou\b/i.test(text);
}

/**
 * Sees that a remark reaches the terminal once. A game may send it as a package before its text,
 * after it, or with no text at all.
 */
export class ChatMatcher {
  private remarks: Remark[] = [];
  private lines: SeenLine[] = [];
  /** What is left of a remark that the game has wrapped over several lines. */
  private rest: { key: string; hidden: boolean } | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly screen: Screen) {}

  /** A package has come. False when the chat panel has the remark already. */
  expect(message: ChatMessage): boolean {
    const remark = { message, key: toKey(message.text), at: Date.now(), written: false };
    this.lines = this.lines.filter((line) => remark.at - line.at < MEMORY_MS);
    const index = this.lines.findLastIndex((line) => carries(line.plain, remark));
    if (index !== -1) return !this.lines.splice(index, 1)[0]?.inPanel;

    this.remarks.push(remark);
    if (this.remarks.length > MAX_REMEMBERED * 8) this.write(this.remarks.shift());
    this.timer ??= setTimeout(() => this.writeOverdue(), CHAT_WAIT_MS);
    return true;
  }

  /** Whether the line is the text of a package: to be shown, or hidden as we have written it. */
  claim(line: Line): "shown" | "hidden" | undefined {
    if (!this.rest && this.remarks.length === 0) return undefined;
    const key = toKey(line.plain);
    if (this.rest && key !== "" && this.rest.key.startsWith(key)) {
      this.rest.key = this.rest.key.slice(key.length);
      return this.rest.hidden ? "hidden" : "shown";
    }
    this.rest = undefined;
    const now = Date.now();
    this.remarks = this.remarks.filter(({ written, at }) => !written || now - at < MEMORY_MS);
    const waiting = this.remarks.findIndex((one) => !one.written && carries(line.plain, one));
    const index =
      waiting !== -1 ? waiting : this.remarks.findIndex((one) => carries(line.plain, one));
    const [remark] = index === -1 ? [] : this.remarks.splice(index, 1);
    if (!remark) return undefined;
    const covered = key.length - key.indexOf(remark.key.slice(0, PROBE_LENGTH));
    this.rest = { key: remark.key.slice(covered), hidden: remark.written };
    return remark.written ? "hidden" : "shown";
  }

  /** Keeps a line that no package has claimed, in case its package follows. */
  remember(line: Line, inPanel: boolean): void {
    if (this.lines.length === MAX_REMEMBERED) this.lines.shift();
    this.lines.push({ plain: line.plain, at: Date.now(), inPanel });
  }

  /** Writes what still waits, as no more text will come. */
  finish(): void {
    this.close();
    for (const remark of this.remarks.splice(0)) this.write(remark);
  }

  close(): void {
    clearTimeout(this.timer);
  }

  private writeOverdue(): void {
    const now = Date.now();
    const waiting = this.remarks.filter((remark) => !remark.written);
    // Timers may fire a little early by the wall clock.
    for (const remark of waiting) if (now - remark.at > CHAT_WAIT_MS / 2) this.write(remark);
    const more = waiting.some((remark) => now - remark.at <= CHAT_WAIT_MS / 2);
    this.timer = more ? setTimeout(() => this.writeOverdue(), CHAT_WAIT_MS / 2) : undefined;
  }

  private write(remark: Remark | undefined): void {
    if (!remark || remark.written) return;
    // The game may have wrapped the line in its first words, or not have ended it yet.
    const recent = [...this.lines.slice(-3), this.screen.builder.line];
    if (
      remark.key.length >= PROBE_LENGTH &&
      carries(recent.map((line) => line.plain).join(" "), remark)
    )
      return;
    if (carries(this.screen.builder.line.plain, remark)) return;
    remark.written = true;
    this.screen.insert(toSentence(remark.message), "chat");
  }
}

/** Some games send the whole sentence, and others the words alone. */
function toSentence({ channel, sender, text }: ChatMessage): string {
  const start = stripSgr(text).slice(0, 60);
  if (sender !== undefined && (start.includes(sender) || /^You (?:say|tell)/.test(start)))
    return text;
  return sender === undefined ? `[${channel}] ${text}` : `[${channel}] ${sender}: ${text}`;
}
