import type { Draft } from "./frames";
import type { Packet } from "./packets";
import { openColour, splitText, type TextPiece } from "./text-pieces";

export interface QueuedPacket extends Packet {
  /** Whether it goes to the browser, and whether into the log. */
  live: boolean;
  logged: boolean;
  isState: boolean;
}

export type Queued =
  | { kind: "text"; piece: TextPiece }
  | { kind: "packets"; packets: QueuedPacket[] }
  | { kind: "draft"; draft: Draft; logged: boolean };

/** Output that awaits the next write, in order, with neighbours of one kind joined. */
export class Outbox {
  private readonly queued: Queued[] = [];
  private characters = 0;
  /** The last piece alone, since reading the joined text would copy it for each line added. */
  private lastText = "";

  /** @param maxTextLength Where text is split, and up to which it is joined. */
  constructor(private readonly maxTextLength: number) {}

  get size(): number {
    return this.characters;
  }

  addText(whole: TextPiece): void {
    this.characters += whole.text.length + 1;
    for (const piece of splitText(whole, this.maxTextLength)) {
      const last = this.queued.at(-1);
      if (last?.kind === "text" && this.mayJoin(last.piece, piece)) {
        last.piece.text += `\n${piece.text}`;
      } else {
        this.queued.push({ kind: "text", piece });
      }
      this.lastText = piece.text;
    }
  }

  addPacket(packet: QueuedPacket): void {
    this.characters += packet.json.length;
    const last = this.queued.at(-1);
    if (last?.kind === "packets") last.packets.push(packet);
    else this.queued.push({ kind: "packets", packets: [packet] });
  }

  addDraft(draft: Draft, logged: boolean): void {
    this.characters += draft.payload.length;
    this.queued.push({ kind: "draft", draft, logged });
  }

  /** For when the browser has just been given the latest state, and so has these already. */
  withholdState(): void {
    for (const entry of this.queued) {
      if (entry.kind !== "packets") continue;
      for (const packet of entry.packets) packet.live &&= !packet.isState;
    }
  }

  take(): Queued[] {
    this.characters = 0;
    this.lastText = "";
    // A new array would grow old while it waited, and keep all its entries alive until a full collection.
    return this.queued.splice(0);
  }

  private mayJoin(first: TextPiece, second: TextPiece): boolean {
    return (
      first.channel === second.channel &&
      first.channel !== "prompt" &&
      !first.links &&
      !second.links &&
      first.text.length + second.text.length < this.maxTextLength &&
      openColour(this.lastText) === ""
    );
  }
}
