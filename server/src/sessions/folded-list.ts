import { MAX_PAYLOAD_BYTES } from "./frames";
import { rawPacket, type Packet } from "./packets";

/** A game that adds for ever and never removes would otherwise fill the server's memory. */
const MAX_CHARACTERS = 4_000_000;

/** Leaves room for the package's name and its other fields. */
const MAX_LIST_BYTES = MAX_PAYLOAD_BYTES - 200;

/** How a list and its additions are spelled on the wire. */
export interface ListShape {
  list: { name: string; field: string };
  add: { name: string; field: string };
  /** Fields that both carry, as JSON with a comma after it. */
  shared: string;
}

/** Things with ids, as a client would hold them after a list and all the changes to it. */
export class FoldedList {
  private readonly entries = new Map<string, string>();
  private characters = 0;

  constructor(private readonly shape: ListShape) {}

  get name(): string {
    return this.shape.list.name;
  }

  replaceAll(things: readonly { id: string }[]): void {
    this.entries.clear();
    this.characters = 0;
    for (const thing of things) this.put(thing);
  }

  put(thing: { id: string }): void {
    const json = JSON.stringify(thing);
    if (Buffer.byteLength(json) > MAX_LIST_BYTES) return;
    this.characters += json.length - (this.entries.get(thing.id)?.length ?? 0);
    this.entries.set(thing.id, json);
    if (this.characters <= MAX_CHARACTERS) return;
    for (const oldest of this.entries.keys()) {
      this.remove(oldest);
      if (this.characters <= MAX_CHARACTERS * 0.9) break;
    }
  }

  remove(id: string): void {
    this.characters -= this.entries.get(id)?.length ?? 0;
    this.entries.delete(id);
  }

  /** A list of as much as fits in a message, and an addition for each thing left over. */
  packets(): Packet[] {
    const { list, add, shared } = this.shape;
    const listed: string[] = [];
    const added: Packet[] = [];
    let bytes = 0;
    for (const json of this.entries.values()) {
      bytes += Buffer.byteLength(json) + 1;
      if (bytes <= MAX_LIST_BYTES + 1) listed.push(json);
      else added.push(rawPacket(add.name, `{${shared}"${add.field}":${json}}`));
    }
    return [rawPacket(list.name, `{${shared}"${list.field}":[${listed.join(",")}]}`), ...added];
  }
}
