import { stripSgr, type TextLink } from "@maid/shared/protocol";
import { pino } from "pino";
import type { GameOutput, Player } from "../../game";
import type { LinkContext } from "../link-context";
import { optionsWithout } from "../options";
import { StatusBoard } from "../status-board";
import { TelnetLink } from "../telnet-link";
import type { Wire, WireListener } from "../wire";
import { bytes, type Piece } from "./bytes";

export const PLAYER: Player = {
  characterId: "c1",
  name: "Ada",
  address: "203.0.113.9",
  terminal: { cols: 80, rows: 24 },
};

export type Event =
  | { type: "text"; text: string; channel: string; links?: TextLink[] }
  | { type: "prompt"; text: string }
  | { type: "gmcp"; name: string; data: unknown }
  | { type: "ack"; echo: string | undefined }
  | { type: "end"; reason: string };

/** All that a game has shown one player. */
export class Recording implements GameOutput {
  readonly events: Event[] = [];

  text(text: string, channel = "main", links?: TextLink[]) {
    this.events.push({ type: "text", text, channel, links });
  }
  prompt(text: string) {
    this.events.push({ type: "prompt", text });
  }
  gmcp(name: string, data: unknown) {
    this.events.push({ type: "gmcp", name, data: structuredClone(data) });
  }
  end(reason: string) {
    this.events.push({ type: "end", reason });
  }

  of<Type extends Event["type"]>(type: Type) {
    return this.events.filter((event): event is Event & { type: Type } => event.type === type);
  }

  /** With their colour. */
  get lines() {
    return this.of("text").flatMap(({ text }) => text.split("\n"));
  }

  get plainLines() {
    return this.lines.map(stripSgr);
  }

  /** Each as `channel: text`. */
  get channelLines() {
    return this.of("text").flatMap(({ text, channel }) =>
      text.split("\n").map((line) => `${channel}: ${stripSgr(line)}`),
    );
  }

  /** With the text that each covers in place of its offsets. */
  get links() {
    return this.of("text").flatMap(({ text, links = [] }) =>
      links.map(({ start, end, ...link }) => ({
        label: stripSgr(text).slice(start, end),
        ...link,
      })),
    );
  }

  get shownPrompt() {
    return this.of("prompt").at(-1)?.text ?? "";
  }

  packages(name: string) {
    return this.of("gmcp").flatMap((event) => (event.name === name ? [event.data] : []));
  }

  latest(name: string) {
    return this.packages(name).at(-1);
  }
}

/** A link whose far end is the test, which so decides exactly how the stream is split. */
export class TestLink extends Recording {
  readonly link: TelnetLink;
  readonly logged: string[] = [];
  paused = false;
  private written: Buffer[] = [];
  private listener!: WireListener;
  private onResume = () => {};

  constructor(context: Partial<LinkContext> = {}, player: Partial<Player> = {}) {
    super();
    const wire: Wire = {
      listen: (listener) => (this.listener = listener),
      write: (chunk) => this.written.push(chunk),
      setPaused: (paused) => {
        this.paused = paused;
        if (!paused) this.onResume();
      },
      close: () => this.onResume(),
    };
    const whole: LinkContext = {
      options: optionsWithout(context.refused ?? []),
      refused: [],
      encoding: "auto",
      profile: {},
      version: "1.2.3",
      log: pino({}, { write: (line) => this.logged.push(line) }),
      status: new StatusBoard(),
      ...context,
    };
    this.link = new TelnetLink(whole, wire, { ...PLAYER, ...player }, this);
  }

  /** One packet from the game. Its buffer is wiped afterwards, as the socket's is reused. */
  feed(...pieces: Piece[]) {
    const packet = bytes(...pieces);
    this.listener.receive(packet);
    packet.fill(0);
    return this;
  }

  feedBytewise(...pieces: Piece[]) {
    for (const byte of bytes(...pieces)) this.feed([byte]);
    return this;
  }

  /** Settles when what was fed has been decompressed. */
  async drained() {
    if (this.paused) await new Promise<void>((resolve) => (this.onResume = resolve));
    return this;
  }

  type(command: string) {
    this.link.send(command, (echo) => this.events.push({ type: "ack", echo }));
    return this;
  }

  hangUp() {
    this.listener.closed(undefined);
    return this;
  }

  /** What the game has been sent since this was last asked. */
  takeSent() {
    return Buffer.concat(this.written.splice(0));
  }

  takeSentGmcp() {
    const frames = this.takeSent()
      .toString("latin1")
      .matchAll(/\xff\xfa\xc9([^]*?)\xff\xf0/g);
    return [...frames].map((frame) => frame[1]!);
  }
}
