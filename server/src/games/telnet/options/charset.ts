import { createCodec, isSameEncoding, isUsableEncoding } from "../codec";
import { DO, WILL } from "../codes";
import type { TelnetOption } from "./option";

const [REQUEST, ACCEPTED, REJECTED] = [1, 2, 3];
const MAX_REQUEST_BYTES = 1024;

function offeredNames(request: Buffer): string[] {
  const list = request.toString("latin1", 1, MAX_REQUEST_BYTES).replace(/^\[TTABLE ?\][^]/, "");
  return list.slice(1).split(list.charAt(0)).filter(isUsableEncoding);
}

function choose(names: string[], encoding: string): string | undefined {
  if (encoding !== "auto") return names.find((name) => isSameEncoding(name, encoding));
  return (
    names.find((name) => isSameEncoding(name, "utf-8")) ??
    names.find((name) => !isSameEncoding(name, "ascii")) ??
    names[0]
  );
}

/** Agrees to UTF-8 where the game has it, unless the operator has named the encoding. */
export const charset: TelnetOption = {
  name: "CHARSET",
  accepts: [WILL, DO],
  receive(host, payload) {
    if (payload[0] !== REQUEST) return;
    const { encoding } = host.context;
    const name = choose(offeredNames(payload), encoding);
    if (name === undefined) return host.subnegotiate("CHARSET", Buffer.of(REJECTED));
    host.subnegotiate("CHARSET", Buffer.concat([Buffer.of(ACCEPTED), Buffer.from(name, "latin1")]));
    if (encoding !== "auto" || isSameEncoding(name, "ascii")) return;
    host.screen.write(host.codec.flush());
    host.codec = createCodec(name);
  },
};
