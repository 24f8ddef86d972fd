import { defined, type ExitDef, type Pack } from "../pack/pack";

export interface Route {
  steps: number;
  /** The first exit to take, or `recall`. */
  first?: string;
  /** The key for the first lock on the way that the walker cannot open. */
  needsKey?: string;
}

export interface Walker {
  hasFinished(questId: string | undefined): boolean;
  canOpen(key: string): boolean;
}

function search(
  pack: Pack,
  from: string,
  allows: (exit: ExitDef) => boolean,
  walker: Walker,
): Map<string, Route> {
  const routes = new Map<string, Route>([[from, { steps: 0 }]]);
  const home = pack.manifest.respawn ?? pack.manifest.start;
  for (const [id, { steps, first, needsKey }] of routes) {
    for (const [name, exit] of defined(pack.rooms, id).exits) {
      if (routes.has(exit.to) || !allows(exit)) continue;
      const lock = exit.key && !walker.canOpen(exit.key) ? exit.key : undefined;
      routes.set(exit.to, { steps: steps + 1, first: first ?? name, needsKey: needsKey ?? lock });
    }
    if (!routes.has(home)) routes.set(home, { steps: 1, first: "recall" });
  }
  return routes;
}

/** The shortest way to each room, through a lock only where there is no open way. */
export function routesFrom(pack: Pack, from: string, walker: Walker): Map<string, Route> {
  const isUnbarred = ({ after }: ExitDef): boolean => walker.hasFinished(after);
  const isOpen = (exit: ExitDef): boolean =>
    isUnbarred(exit) && (!exit.key || walker.canOpen(exit.key));
  return new Map([
    ...search(pack, from, isUnbarred, walker),
    ...search(pack, from, isOpen, walker),
  ]);
}
