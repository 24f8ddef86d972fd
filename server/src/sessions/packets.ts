import { fitsInMessage, MAX_PAYLOAD_BYTES, type Draft } from "./frames";

/** One GMCP package, serialised once for the socket, the log and the latest state alike. */
export interface Packet {
  name: string;
  json: string;
}

export function toPacket(name: string, data: unknown): Packet {
  return { name, json: JSON.stringify({ package: name, data }) };
}

/** For data that is JSON already. */
export function rawPacket(name: string, data: string): Packet {
  return { name, json: `{"package":${JSON.stringify(name)},"data":${data}}` };
}

export function fits(packet: Packet): boolean {
  return fitsInMessage(packet.json);
}

export function draftOf(packets: readonly Packet[], asBatch = packets.length > 1): Draft {
  const list = packets.map((packet) => packet.json).join(",");
  return asBatch
    ? { type: "gmcp_batch", payload: `{"messages":[${list}]}` }
    : { type: "gmcp", payload: list };
}

/** Neighbours together, in as few runs as fit in one message each. */
export function inBatches<Item extends Packet>(packets: readonly Item[]): Item[][] {
  const batches: Item[][] = [];
  let bytes = 0;
  for (const packet of packets) {
    const size = Buffer.byteLength(packet.json) + 1;
    const open = batches.at(-1);
    if (open && bytes + size <= MAX_PAYLOAD_BYTES) {
      open.push(packet);
      bytes += size;
    } else {
      batches.push([packet]);
      bytes = size;
    }
  }
  return batches;
}
