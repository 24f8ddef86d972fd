import { DO } from "../codes";
import type { OptionHost, TelnetOption } from "./option";
import { CLIENT_NAME, mttsBits, TERMINAL_TYPE } from "./ttype";

const SEND = 1;
const [IS, INFO] = ["\x00", "\x02"];
const [VAR, VALUE, USERVAR] = ["\x00", "\x01", "\x03"];
const REQUESTED = /([\x00\x03])([^\x00-\x03]*)/g;
const MAX_REQUEST_BYTES = 1024;

function variables(host: OptionHost): Map<string, string> {
  return new Map([
    ["CHARSET", host.codec.name.toUpperCase()],
    ["CLIENT_NAME", CLIENT_NAME],
    ["CLIENT_VERSION", host.context.version],
    ["IPADDRESS", host.address],
    ["MTTS", String(mttsBits(host))],
    ["TERMINAL_TYPE", TERMINAL_TYPE],
  ]);
}

function answer(host: OptionHost, request: string): void {
  const known = variables(host);
  const all = [...known].map(([name, value]) => VAR + name + VALUE + value).join("");
  const answers = [...request.matchAll(REQUESTED)].map(([, kind = VAR, name = ""]) => {
    if (name === "") return kind === USERVAR && request.includes(VAR) ? "" : all;
    return kind + name + (known.has(name) ? VALUE + known.get(name) : "");
  });
  host.subnegotiate("MNES", Buffer.from(IS + [...new Set(answers)].join(""), "latin1"));
}

/** Tells the game about the client and, so that its bans work, the player's own address. */
export const mnes: TelnetOption = {
  name: "MNES",
  accepts: [DO],
  receive(host, payload) {
    if (payload[0] !== SEND) return;
    const request = payload.toString("latin1", 1, MAX_REQUEST_BYTES) || VAR;
    host.withTerminal(() => answer(host, request));
  },
  terminalChanged(host, before) {
    if (Boolean(before.screenReader) === Boolean(host.terminal.screenReader)) return;
    host.subnegotiate("MNES", Buffer.from(`${INFO}${VAR}MTTS${VALUE}${mttsBits(host)}`));
  },
};
