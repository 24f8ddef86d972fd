import { speakable } from "../../lib/speakable";
import type { Line } from "../../stores/transcript";
import { gistOf, unsaidPart } from "./prompts";

/** Decides what of the game's text is worth saying. Each method returns that, or empty text. */
export class LinePicker {
  /** The start of the unfinished line that has been dealt with as a prompt. */
  private previewed = "";
  private lastGist = "";
  private lastCommand: string | undefined;

  prompt(text: string): string {
    const isMore = this.previewed !== "" && text.startsWith(this.previewed);
    const words = isMore ? speakable(unsaidPart(text, this.previewed)) : this.unlessRepeated(text);
    this.previewed = text;
    return words;
  }

  line({ kind, channel, text }: Pick<Line, "kind" | "channel" | "text">): string {
    if (kind === "echo") {
      this.lastCommand = text.trim();
      return "";
    }
    if (kind !== "game") return speakable(text);
    const { previewed, lastCommand } = this;
    this.previewed = "";
    this.lastCommand = undefined;
    if (previewed !== "" && text.startsWith(previewed))
      return speakable(unsaidPart(text, previewed));
    // Some games send the command back themselves.
    if (text.trim() === lastCommand) return "";
    if (channel === "prompt") return this.unlessRepeated(text);
    // A game that marks no prompts sends them as lines when more text follows at once.
    if (
      text.trimEnd().endsWith(">") &&
      /\d/.test(text) &&
      [this.lastGist, ""].includes(gistOf(text))
    )
      return "";
    return speakable(text);
  }

  private unlessRepeated(prompt: string): string {
    const gist = gistOf(prompt);
    const repeated = gist === this.lastGist;
    this.lastGist = gist;
    return repeated || gist === "" ? "" : speakable(prompt);
  }
}
