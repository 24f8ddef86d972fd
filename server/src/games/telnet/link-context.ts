import type { Logger } from "pino";
import type { Profile } from "../dialects/profile";
import type { OptionName } from "./codes";
import type { TelnetOption } from "./options/option";
import type { StatusBoard } from "./status-board";

/** What all the links to one game share. */
export interface LinkContext {
  readonly options: ReadonlyMap<number, TelnetOption>;
  readonly refused: readonly OptionName[];
  /** `auto`, or an iconv name. */
  readonly encoding: string;
  readonly profile: Profile;
  readonly version: string;
  readonly log: Logger;
  readonly status: StatusBoard;
}
