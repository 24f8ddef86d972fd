import type { TerminalInfo } from "@maid/shared/protocol";
import type { Translator } from "../../dialects/translator";
import type { Screen } from "../../text/screen";
import type { Codec } from "../codec";
import type { OptionName } from "../codes";
import type { LinkContext } from "../link-context";

/** What an option may use of its link. */
export interface OptionHost {
  readonly context: LinkContext;
  readonly screen: Screen;
  readonly translator: Translator;
  /** The player's own. */
  readonly address: string;
  readonly terminal: TerminalInfo;
  codec: Codec;
  /** How many times the game has asked for the terminal's type. */
  terminalTypeRequests: number;
  /** Runs `answer` now, or in a moment if `terminal` is still only a guess. */
  withTerminal(answer: () => void): void;
  write(bytes: Buffer): void;
  subnegotiate(option: OptionName, payload: Buffer): void;
}

/** One telnet option. It keeps no state of its own, so all links share it. */
export interface TelnetOption {
  readonly name: OptionName;
  /** The offers that we agree to: WILL, DO or both. */
  readonly accepts: readonly number[];
  enable?(host: OptionHost): void;
  disable?(host: OptionHost): void;
  receive?(host: OptionHost, payload: Buffer): void;
  terminalChanged?(host: OptionHost, before: TerminalInfo): void;
}
