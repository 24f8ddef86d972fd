import { stripSgr } from "@maid/shared/protocol";
import type { ChatMessage } from "./model";

/** So much of a remark tells it from other text. */
const DISTINCT_LENGTH = 16;
const MAX_KEY_LENGTH = 4000;

/** What to ignore in comparing: the first of these that leaves most of a remark. */
const NOISE = [/[^a-z0-9]/g, /[^\p{L}\p{N}]/gu, /[\s"']/g];

/** A chat package, to be found in the game's text despite spacing, colour, quotes and lost accents. */
export class Remark {
  readonly at = Date.now();
  /** We gave up waiting for its line, and wrote one ourselves. */
  written = false;
  private readonly plain: string;
  private readonly noise: RegExp;
  private readonly key: string;
  /** What has yet to come, when the game has wrapped it over several lines. */
  private rest = "";

  constructor(private readonly message: ChatMessage) {
    const plain = (this.plain = stripSgr(message.text).slice(0, MAX_KEY_LENGTH).toLowerCase());
    const letters = plain.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
    this.noise = NOISE.find((noise) => plain.replace(noise, "").length > letters / 2) ?? /\s/g;
    this.key = this.toKey(plain);
  }

  /** Whether the line says this, or the start of it. */
  beginsIn(line: string): boolean {
    const { key } = this;
    const lineKey = this.toKey(line);
    if (key.length < DISTINCT_LENGTH) return lineKey === key || this.isQuotedIn(line, lineKey);
    const start = lineKey.indexOf(key.slice(0, DISTINCT_LENGTH));
    const said = lineKey.slice(start, start + key.length);
    if (start === -1 || !key.startsWith(said)) return false;
    this.rest = key.slice(said.length);
    return true;
  }

  /** Whether the line takes it up where the one before left off. */
  continuesIn(line: string): boolean {
    const lineKey = this.rest === "" ? "" : this.toKey(line);
    if (lineKey === "" || !this.rest.startsWith(lineKey)) return false;
    this.rest = this.rest.slice(lineKey.length);
    return true;
  }

  /** Some games send the whole sentence, and others the words alone. */
  toSentence(): string {
    const { channel, sender, text } = this.message;
    if (sender === undefined) return `[${channel}] ${text}`;
    const start = this.plain.slice(0, 60);
    const isWhole = start.includes(sender.toLowerCase()) || /^you \w+.*["':]/.test(start);
    return isWhole ? text : `[${channel}] ${sender}: ${text}`;
  }

  /** A word or two may turn up in any line, so they count only as the speaker's last or quoted words. */
  private isQuotedIn(line: string, lineKey: string): boolean {
    const lower = line.toLowerCase();
    const { sender = "" } = this.message;
    if (!lower.includes(sender.toLowerCase()) && !/\byou\b/.test(lower)) return false;
    if (lower.includes(`"${this.plain}"`) || lower.includes(`'${this.plain}'`)) return true;
    const isSpeech = /["'“‘:,\]>]/.test(lower);
    return isSpeech && lineKey.endsWith(this.key);
  }

  private toKey(text: string): string {
    return text.slice(0, MAX_KEY_LENGTH).toLowerCase().replace(this.noise, "");
  }
}
