import { decodeWhole } from "../codec";
import { WILL } from "../codes";
import type { OptionHost, TelnetOption } from "./option";
import { CLIENT_NAME } from "./ttype";

const MESSAGE = /^\s*([\w.-]{1,128})(?![\w.-])([^]*)$/;

/** A package's name, then its body if it has one. */
function sendGmcp(host: OptionHost, message: string): void {
  host.subnegotiate("GMCP", Buffer.from(message));
}

/** Games put raw escapes and line ends in their strings, which JSON forbids. */
function parseJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    let inString = false;
    const mended = body.replace(/\\.|["\x00-\x1f]/g, (found) => {
      if (found === '"') inString = !inString;
      return inString && found < " " ? JSON.stringify(found).slice(1, -1) : found;
    });
    return JSON.parse(mended);
  }
}

export const gmcp: TelnetOption = {
  name: "GMCP",
  accepts: [WILL],
  enable(host) {
    const hello = { client: CLIENT_NAME, version: host.context.version };
    sendGmcp(host, `Core.Hello ${JSON.stringify(hello)}`);
    host.translator.start((message) => sendGmcp(host, message));
  },
  disable: (host) => host.translator.stopAsking(),
  receive(host, payload) {
    const [, name, body = ""] = MESSAGE.exec(decodeWhole(payload, host.codec)) ?? [];
    if (name === undefined) return;
    let data: unknown;
    try {
      data = body.trim() === "" ? undefined : parseJson(body);
    } catch {
      return host.translator.receiveText(name, body.trim());
    }
    host.translator.receive(name, data);
  },
};
