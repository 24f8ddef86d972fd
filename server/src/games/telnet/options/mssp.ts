import { plainText } from "../../text/clean-text";
import { decodeWhole, type Codec } from "../codec";
import { WILL } from "../codes";
import type { TelnetOption } from "./option";

const MAX_STATUS_BYTES = 16 * 1024;
const MAX_NAME_LENGTH = 80;

/** What a game says of itself. */
export interface ServerStatus {
  name?: string;
  players?: number;
  codebase?: string;
}

export function parseStatus(payload: Buffer, codec: Codec): ServerStatus {
  const fields = new Map<string, string>();
  for (const field of decodeWhole(payload.subarray(0, MAX_STATUS_BYTES), codec).split("\x01")) {
    const [name = "", ...values] = field.split("\x02");
    // Of several values, the last is the default.
    const value = plainText(values.at(-1) ?? "").replace(/\s+/g, " ");
    if (value.trim()) fields.set(name.toUpperCase(), value.trim().slice(0, MAX_NAME_LENGTH));
  }
  const players = fields.get("PLAYERS") ?? "";
  return {
    name: fields.get("NAME"),
    players: /^\d{1,9}$/.test(players) ? Number(players) : undefined,
    codebase: fields.get("CODEBASE"),
  };
}

/** The words by which a dialect may know the game. */
export function identityOf({ codebase = "", name = "" }: ServerStatus): string {
  return `${codebase} ${name}`;
}

export const mssp: TelnetOption = {
  name: "MSSP",
  accepts: [WILL],
  receive(host, payload) {
    const status = parseStatus(payload, host.codec);
    host.context.status.note(status);
    host.translator.identify(identityOf(status));
  },
};
