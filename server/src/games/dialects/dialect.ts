import type { Actions, Channel, Vitals } from "@maid/shared/protocol";
import type { Fields } from "./fields";
import type { Model } from "./model";

/** Turns one of a game's packages into ours. */
export type Reader = (data: unknown, model: Model) => void;

/** Our vitals, and the three ways in which games tell of experience without a total. */
export type Figure = keyof Vitals | "xpLeft" | "xpPerLevel" | "xpPercent";

/** Folded keys, the likeliest first. */
export type VitalKeys = Partial<Record<Figure, readonly string[]>>;

/** How one family of games speaks. What it leaves out is as in the generic dialect. */
export interface Dialect {
  /** What `--dialect` calls it. */
  readonly name: string;
  readonly title: string;
  /** Matches the codebase or the name that the game gives through MSSP. */
  readonly codebase?: RegExp;
  /** Whether only this family would send such a package. The name is as the game spelled it. */
  recognises?(name: string, fields: Fields): boolean;
  /** The panels that such a game fills. */
  readonly panels: readonly string[];

  /** Whole GMCP messages to send as soon as the dialect is known. */
  readonly greeting?: readonly string[];
  /** Messages that ask for what the game sends only on request, by the package of ours they feed. */
  readonly requests?: Readonly<Record<string, readonly string[]>>;
  /** The game sends nothing of a channel on its list until it is asked to. */
  readonly needsChannelsEnabled?: boolean;
  /** The game offers MSDP, but logs an error for each variable that it is asked to report. */
  readonly lacksMsdpReports?: boolean;
  /** Commands after which the inventory must be asked for, as the game reports no changes. */
  readonly changesInventory?: RegExp;

  /** By the game's name for the package, in lower case. */
  readonly readers?: Readonly<Record<string, Reader>>;
  readonly vitals?: VitalKeys;
  /** The game leaves out a vital that is zero. */
  readonly omitsZeroes?: boolean;
  /** The room's place on our axes, when the game's differ. */
  position?(room: Fields): (number | undefined)[];
  /** Mends a package's body before it is read. */
  repair?(data: unknown): unknown;

  /** What commands call a thing: its id, its whole name or, by default, a noun from its name. */
  readonly keyword?: "id" | "name";
  readonly actions: Actions;
  readonly channels?: readonly Channel[];
}
