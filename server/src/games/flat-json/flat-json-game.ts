import type { Logger } from "pino";
import { WebSocket } from "ws";
import type { TlsTrust } from "../address";
import type { Profile } from "../dialects/profile";
import { describePanels } from "../dialects/describe-panels";
import { describeTls, failure, Trial, TRIAL_PLAYER } from "../trial";
import type { Diagnosis, Game, GameDescription, GameOutput, Player } from "../game";
import { explainUnreachable, unreachableForPlayer } from "../unreachable";
import { FlatJsonLink } from "./flat-json-link";

const CONNECT_TIMEOUT_MS = 10_000;
const MAX_FRAME_BYTES = 8 * 1024 * 1024;

export interface FlatJsonGameOptions {
  url: string;
  trust: TlsTrust;
  profile: Profile;
  log: Logger;
}

/** An engine that speaks flat JSON over a WebSocket, with one socket for each player. */
export class FlatJsonGame implements Game {
  readonly kind = "flat-json";
  private readonly url: URL;

  constructor(private readonly options: FlatJsonGameOptions) {
    this.url = new URL(options.url);
  }

  describe(): GameDescription {
    return { name: this.url.hostname, classes: [], races: [], packages: [] };
  }

  connect(player: Player, output: GameOutput): Promise<FlatJsonLink> {
    return this.dial(player, output).catch((fault: unknown) => {
      this.options.log.warn(explainUnreachable(this.where, fault));
      throw unreachableForPlayer(fault);
    });
  }

  async diagnose(): Promise<Diagnosis> {
    const trial = new Trial();
    let link: FlatJsonLink;
    try {
      link = await this.dial(TRIAL_PLAYER, trial);
    } catch (fault) {
      return failure(explainUnreachable(this.where, fault));
    }
    await trial.finished();
    link.close();
    const { trust, profile } = this.options;
    return trial.report(this.where, [
      describeTls(this.url.protocol === "wss:", trust),
      { level: "good", topic: "Charset", text: "UTF-8, as all JSON is." },
      ...describePanels(link.translator, profile, trial.packages.size > 0),
    ]);
  }

  async stop(): Promise<void> {}

  /** Without any credentials or query, which may be secret. */
  private get where(): string {
    return `${this.url.protocol}//${this.url.host}${this.url.pathname}`;
  }

  private dial(player: Player, output: GameOutput): Promise<FlatJsonLink> {
    const { trust, profile, log } = this.options;
    const socket = new WebSocket(this.url, {
      ca: trust.ca,
      rejectUnauthorized: trust.verify,
      handshakeTimeout: CONNECT_TIMEOUT_MS,
      maxPayload: MAX_FRAME_BYTES,
      perMessageDeflate: false,
      // One message for each turn of the event loop, so that a flood starves nobody.
      allowSynchronousEvents: false,
      headers: { "X-Forwarded-For": player.address },
    });
    return new Promise((resolve, reject) => {
      socket.on("error", reject);
      // At once, as the first message may come in the same packet as the handshake.
      socket.once("open", () => resolve(new FlatJsonLink(socket, output, profile, log)));
    });
  }
}
