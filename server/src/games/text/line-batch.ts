import type { TextChannel, TextLink } from "@maid/shared/protocol";
import type { GameOutput } from "../game";
import type { Line } from "./line";
import { MAX_LINE_BYTES } from "./line-builder";

/** Joins neighbouring lines of one channel into one message, of no more weight than a longest line. */
export class LineBatch {
  private text: string | undefined;
  private channel: TextChannel = "main";
  private links: TextLink[] | undefined;
  private plainLength = 0;
  private bytes = 0;

  constructor(private readonly output: Pick<GameOutput, "text">) {}

  add(line: Line, bytes: number): void {
    if (line.channel !== this.channel || this.bytes + bytes > MAX_LINE_BYTES) this.flush();
    const offset = this.plainLength;
    for (const link of line.links ?? []) {
      (this.links ??= []).push({ ...link, start: link.start + offset, end: link.end + offset });
    }
    this.text = this.text === undefined ? line.render() : `${this.text}\n${line.render()}`;
    this.channel = line.channel;
    this.plainLength += line.plain.length + 1;
    this.bytes += bytes + (line.sequences ? 5 : 1);
  }

  flush(): void {
    const { text, links } = this;
    if (text === undefined) return;
    this.text = this.links = undefined;
    this.plainLength = this.bytes = 0;
    this.output.text(text, this.channel, links);
  }
}
