import { nameKey } from "../../name-key";
import type { GameLink } from "../game";
import { complete } from "./commands/complete";
import { runCommand } from "./commands/run";
import { redraw } from "./engine/notify";
import { settle } from "./engine/settle";
import type { Actor } from "./engine/state";
import { leaveWorld, setPresent } from "./engine/world";
import { resend } from "./view/panels";

/** A link outlives its actor, who may quit or be deleted, and from then on does nothing. */
export function linkTo(actor: Actor, silence: () => void): GameLink {
  const { world } = actor;
  const isLive = (): boolean => world.actors.get(nameKey(actor.name)) === actor;
  return {
    send(line, acknowledge) {
      acknowledge(line);
      if (isLive()) runCommand(actor, line);
    },
    complete: (partial) => (isLive() ? complete(actor, partial) : []),
    sendPackage() {},
    refresh(names) {
      let sent: string[] = [];
      if (isLive()) settle(world, () => (sent = resend(actor, names)));
      return sent;
    },
    setTerminal({ screenReader = false }) {
      actor.screenReader = screenReader;
      if (isLive()) settle(world, () => redraw(actor, "vitals"));
    },
    setPresent(present) {
      if (isLive()) setPresent(actor, present);
    },
    // A world that others share cannot wait for one browser.
    setPaused() {},
    details: () => ({ options: actor.screenReader ? ["screen reader"] : [] }),
    close() {
      silence();
      if (isLive()) leaveWorld(actor);
    },
  };
}
