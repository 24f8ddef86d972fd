/** Far more than any client has plugins for. */
const MAX_SUBSCRIPTIONS = 256;

/** Subscribes to every package. */
export const EVERYTHING = "*";

/** `Room 1` is the module `room`. GMCP names have no case. */
function moduleOf(entry: string): string {
  return (entry.trim().split(" ", 1)[0] ?? "").toLowerCase();
}

/** A set of GMCP modules, each of which covers the packages under it. */
export class Subscriptions {
  private readonly modules: ReadonlySet<string>;

  constructor(entries: readonly string[]) {
    this.modules = new Set(entries.slice(0, MAX_SUBSCRIPTIONS).map(moduleOf));
  }

  with(entries: readonly string[]): Subscriptions {
    return new Subscriptions([...new Set([...this.modules, ...entries.map(moduleOf)])]);
  }

  without(entries: readonly string[]): Subscriptions {
    const removed = new Set(entries.map(moduleOf));
    return new Subscriptions([...this.modules].filter((module) => !removed.has(module)));
  }

  /** Whether the package is sent: `Core` needs no subscription. */
  wants(name: string): boolean {
    return /^core(\.|$)/i.test(name) || this.covers(name);
  }

  covers(name: string): boolean {
    const lower = name.toLowerCase();
    for (let dot = lower.indexOf("."); dot !== -1; dot = lower.indexOf(".", dot + 1)) {
      if (this.modules.has(lower.slice(0, dot))) return true;
    }
    return this.modules.has(lower) || this.modules.has(EVERYTHING);
  }
}
