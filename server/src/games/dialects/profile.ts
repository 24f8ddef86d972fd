import type { Actions, Channel } from "@maid/shared/protocol";
import type { Dialect } from "./dialect";
import type { Mapping } from "./mapping";
import type { Patterns } from "./patterns";

/** What the operator has said about the game. */
export interface Profile {
  /** Absent when it is to be detected. */
  dialect?: Dialect;
  /** Packages to ask for besides the usual ones, such as `Group 1`. */
  supports?: readonly string[];
  /** Whole GMCP messages to send once the player is in the game. */
  requests?: readonly string[];
  /** By the game's name for the package, in lower case. */
  mappings?: ReadonlyMap<string, readonly Mapping[]>;
  patterns?: Patterns;
  /** Empty text takes an action away. */
  actions?: Actions;
  channels?: readonly Channel[];
}
