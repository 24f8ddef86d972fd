import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { TelnetAddress, TlsTrust } from "../address";
import type { Profile } from "../dialects/profile";
import type { Diagnosis, Game, GameDescription, GameLink, GameOutput, Player } from "../game";
import { describeTls, failure, Trial, TRIAL_PLAYER } from "../trial";
import { explainUnreachable, unreachableForPlayer } from "../unreachable";
import type { OptionName } from "./codes";
import { describeLink } from "./findings";
import type { LinkContext } from "./link-context";
import { optionsWithout } from "./options";
import { proxyHeader } from "./proxy-header";
import { Scout } from "./scout";
import { StatusBoard } from "./status-board";
import { TelnetLink } from "./telnet-link";
import { SocketWire } from "./wire";

export interface TelnetGameOptions {
  address: TelnetAddress;
  trust: TlsTrust;
  /** Whether each connection begins with a PROXY header. */
  proxyProtocol: boolean;
  encoding: string;
  refused: readonly OptionName[];
  profile: Profile;
  version: string;
  log: Logger;
}

/** The sign-in page waits no longer than this for the game's name. */
const SURVEY_WAIT_MS = 400;

/** An existing MUD, with one telnet connection for each player. */
export class TelnetGame implements Game {
  readonly kind = "telnet";
  private readonly status = new StatusBoard();
  private readonly context: LinkContext;
  private scout: Promise<Scout | undefined> | undefined;
  private surveyed: Promise<unknown> | undefined;

  constructor(private readonly options: TelnetGameOptions) {
    this.context = { ...options, options: optionsWithout(options.refused), status: this.status };
  }

  describe(): GameDescription {
    const { name = this.options.address.host, players } = this.status.latest;
    return { name, players, classes: [], races: [], packages: [] };
  }

  async survey(): Promise<void> {
    if (this.status.isDue && !this.options.refused.includes("MSSP")) {
      this.status.noteAttempt();
      this.scout = this.sendScout();
      const answered = this.scout.then((scout) => scout?.result);
      this.surveyed = Promise.race([answered, sleep(SURVEY_WAIT_MS, undefined, { ref: false })]);
    }
    await this.surveyed;
  }

  async connect(player: Player, output: GameOutput): Promise<GameLink> {
    // A scout that is still dialling after the survey's wait is not worth a second one.
    const scout = await Promise.race([this.scout, this.surveyed?.then(() => undefined)]);
    // A PROXY header has named the scout's connection as nobody's.
    if (scout?.canBeTakenOver && !this.options.proxyProtocol) {
      return new TelnetLink(this.context, scout, player, output);
    }
    // Some games take only one connection from an address.
    this.recallScout();
    const wire = await this.dial(player.address).catch((fault: unknown) => {
      this.options.log.warn(explainUnreachable(this.where, fault));
      throw unreachableForPlayer(fault);
    });
    return new TelnetLink(this.context, wire, player, output);
  }

  async diagnose(): Promise<Diagnosis> {
    const { address, trust, proxyProtocol } = this.options;
    let wire: SocketWire;
    try {
      wire = await this.dial(TRIAL_PLAYER.address);
    } catch (fault) {
      return failure(explainUnreachable(this.where, fault));
    }
    const trial = new Trial();
    const link = new TelnetLink(this.context, wire, TRIAL_PLAYER, trial);
    await trial.finished();
    link.close();
    const details = [describeTls(address.tls, trust), ...describeLink(link, trial, proxyProtocol)];
    return trial.report(this.where, details);
  }

  async stop(): Promise<void> {
    this.recallScout();
  }

  /** It does not wait, as a scout may still be dialling. One that a player has stays open. */
  private recallScout(): void {
    void this.scout?.then((scout) => scout?.recall());
  }

  private get where(): string {
    const { host, port } = this.options.address;
    return `${host.includes(":") ? `[${host}]` : host}:${port}`;
  }

  private async sendScout(): Promise<Scout | undefined> {
    const wire = await this.dial("").catch((fault: unknown) => {
      this.options.log.warn(explainUnreachable(this.where, fault));
      return undefined;
    });
    const scout = wire && new Scout(wire, this.options.encoding);
    void scout?.result.then((status) => status && this.status.note(status));
    return scout;
  }

  private async dial(playerAddress: string): Promise<SocketWire> {
    const { address, trust, proxyProtocol } = this.options;
    const preamble = (socket: Socket): string => proxyHeader(playerAddress, socket);
    try {
      const wire = await SocketWire.open(address, trust, proxyProtocol ? preamble : undefined);
      this.status.noteReached();
      return wire;
    } catch (fault) {
      this.status.noteUnreachable();
      throw fault;
    }
  }
}
