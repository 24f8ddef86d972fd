import type { TextChannel, TextLink } from "@maid/shared/protocol";

interface Sequence {
  at: number;
  sgr: string;
}

/** One line of a game's text. Its colours and links stand apart, so that its words can be edited. */
export class Line {
  plain = "";
  channel: TextChannel = "main";
  sequences: Sequence[] | undefined;
  links: TextLink[] | undefined;
  /** Something was cut out, so if nothing is left this is no blank line but no line at all. */
  edited = false;

  /** The text with its SGR sequences in place. */
  render(): string {
    if (!this.sequences || this.plain === "") return this.plain;
    let text = "";
    let from = 0;
    for (const { at, sgr } of this.sequences) {
      text += this.plain.slice(from, at) + sgr;
      from = at;
    }
    return text + this.plain.slice(from);
  }

  /** Replaces each match of a global pattern, and moves the colours and links to suit. */
  replace(pattern: RegExp, replacement: string): void {
    const matches = [...this.plain.matchAll(pattern)];
    if (matches.length === 0) return;
    const moved = new Int32Array(this.plain.length + 1);
    let from = 0;
    let shift = 0;
    for (const { index, 0: found } of matches) {
      for (; from <= index; from++) moved[from] = from + shift;
      for (; from < index + found.length; from++) moved[from] = index + shift + replacement.length;
      shift += replacement.length - found.length;
    }
    for (; from < moved.length; from++) moved[from] = from + shift;

    this.edited = true;
    this.plain = this.plain.replace(pattern, () => replacement);
    for (const sequence of this.sequences ?? []) sequence.at = moved[sequence.at] ?? 0;
    this.links = this.links
      ?.map((link) => ({ ...link, start: moved[link.start] ?? 0, end: moved[link.end] ?? 0 }))
      .filter((link) => link.end > link.start);
  }

  /**
   * Moves everything into a new line, and leaves this one blank. A line made anew while the game is
   * silent would grow old, and keep its text alive until a full collection.
   */
  take(): Line {
    const taken = new Line();
    taken.plain = this.plain;
    taken.channel = this.channel;
    taken.sequences = this.sequences;
    taken.links = this.links;
    taken.edited = this.edited;
    this.clear();
    return taken;
  }

  clear(): void {
    this.plain = "";
    this.channel = "main";
    this.sequences = this.links = undefined;
    this.edited = false;
  }

  copy(): Line {
    const copy = new Line();
    copy.plain = this.plain;
    copy.sequences = this.sequences?.map((sequence) => ({ ...sequence }));
    return copy;
  }
}
