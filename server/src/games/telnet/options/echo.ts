import { WILL } from "../codes";
import type { TelnetOption } from "./option";

/** A game offers to do the echoing so that nothing echoes a password. */
export const echo: TelnetOption = {
  name: "ECHO",
  accepts: [WILL],
  enable: (host) => host.screen.setMasked(true),
  disable: (host) => host.screen.setMasked(false),
};
