import { DO } from "../codes";
import type { OptionHost, TelnetOption } from "./option";

export const CLIENT_NAME = "MAID";
export const TERMINAL_TYPE = "ANSI-256COLOR";

const [IS, SEND] = [0, 1];
const MTTS = {
  ansi: 1,
  utf8: 4,
  colours256: 8,
  screenReader: 64,
  proxy: 128,
  trueColour: 256,
  mnes: 512,
};

/** What the client can do, as the bits of MTTS. */
export function mttsBits(host: OptionHost): number {
  let bits = MTTS.ansi | MTTS.colours256 | MTTS.proxy | MTTS.trueColour;
  if (host.codec.name === "UTF-8") bits |= MTTS.utf8;
  if (host.terminal.screenReader) bits |= MTTS.screenReader;
  if (!host.context.refused.includes("MNES")) bits |= MTTS.mnes;
  return bits;
}

function sendType(host: OptionHost, name: string): void {
  host.subnegotiate("TTYPE", Buffer.concat([Buffer.of(IS), Buffer.from(name)]));
}

/** The client's name, the terminal's and then MTTS, which is repeated to end the list. */
export const ttype: TelnetOption = {
  name: "TTYPE",
  accepts: [DO],
  disable(host) {
    host.terminalTypeRequests = 0;
  },
  receive(host, payload) {
    if (payload[0] !== SEND) return;
    const name = [CLIENT_NAME, TERMINAL_TYPE][host.terminalTypeRequests++];
    if (name) sendType(host, name);
    else host.withTerminal(() => sendType(host, `MTTS ${mttsBits(host)}`));
  },
};
