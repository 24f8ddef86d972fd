import type { Channel } from "@maid/shared/protocol";
import type { Dialect } from "./dialect";
import { asList } from "./fields";
import type { Profile } from "./profile";

/** All that any dialect needs, since a game says little until it has been asked. */
const SUPPORTED = [
  "Core",
  "Char",
  "Char.Vitals",
  "Char.Status",
  "Char.Items",
  "Char.Effects",
  "Char.Afflictions",
  "Char.Defences",
  "Room",
  "Room.Info",
  "Room.Chars",
  "Comm",
  "Comm.Channel",
  "Group",
  "Client.Media",
  "Quest",
  "Craft",
  "Dialogue",
].map((name) => `${name} 1`);

const MODULE = /^[\w.-]{1,64}(?: \d{1,4})?$/;
const MAX_ADDED_MODULES = 64;

/** Those of the modules in a browser's `Core.Supports.Add` that have not been asked for yet. */
export function newModules(wanted: unknown, added: readonly string[]): string[] {
  return asList(wanted)
    .filter((module): module is string => typeof module === "string" && MODULE.test(module))
    .map((module) => (module.includes(" ") ? module : `${module} 1`))
    .filter((module) => !SUPPORTED.includes(module) && !added.includes(module))
    .slice(0, MAX_ADDED_MODULES - added.length);
}

/** Games with a tick run a command some time after they get it. */
const INVENTORY_DELAY_MS = 700;

/** Asks a game, over GMCP, for what it sends only on request. */
export class Requests {
  private inventoryTimer: NodeJS.Timeout | undefined;

  /** @param send Takes a package's name and body as one string. */
  constructor(
    readonly send: (message: string) => void,
    private readonly profile: Profile,
    added: readonly string[],
  ) {
    const modules = new Set([...SUPPORTED, ...(profile.supports ?? []), ...added]);
    send(`Core.Supports.Set ${JSON.stringify([...modules])}`);
  }

  greet(dialect: Dialect): void {
    dialect.greeting?.forEach(this.send);
  }

  askFor(name: string, { requests = {} }: Dialect): void {
    if (Object.hasOwn(requests, name)) requests[name]?.forEach(this.send);
  }

  askForAll({ requests = {} }: Dialect): void {
    [...Object.values(requests).flat(), ...(this.profile.requests ?? [])].forEach(this.send);
  }

  enableChannels(channels: readonly Channel[], dialect: Dialect): void {
    if (!dialect.needsChannelsEnabled) return;
    for (const { id } of channels) this.send(`Comm.Channel.Enable ${JSON.stringify(id)}`);
  }

  noteCommand(line: string, dialect: Dialect): void {
    if (!dialect.changesInventory?.test(line)) return;
    clearTimeout(this.inventoryTimer);
    this.inventoryTimer = setTimeout(
      () => this.askFor("Char.Items.List", dialect),
      INVENTORY_DELAY_MS,
    );
  }

  close(): void {
    clearTimeout(this.inventoryTimer);
  }
}
