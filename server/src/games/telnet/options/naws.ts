import { DO } from "../codes";
import type { OptionHost, TelnetOption } from "./option";

function sendSize(host: OptionHost): void {
  const size = Buffer.alloc(4);
  size.writeUInt16BE(host.terminal.cols, 0);
  size.writeUInt16BE(host.terminal.rows, 2);
  host.subnegotiate("NAWS", size);
}

/** The size of the window. */
export const naws: TelnetOption = {
  name: "NAWS",
  accepts: [DO],
  enable: (host) => host.withTerminal(() => sendSize(host)),
  terminalChanged(host, before) {
    if (host.terminal.cols !== before.cols || host.terminal.rows !== before.rows) sendSize(host);
  },
};
