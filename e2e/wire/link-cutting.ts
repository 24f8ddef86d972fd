import { setTimeout as sleep } from "node:timers/promises";
import type { ServerMessage } from "@maid/shared/protocol";
import { expect } from "@playwright/test";
import { seededRandom } from "../../server/src/games/world/engine/random";
import type { WireClient } from "../../server/src/gateway/testing/wire-client";
import { TokenBucket } from "../../server/src/sessions/token-bucket";
import { gmcp, WILL_GMCP, type FakeMud } from "../support/fake-mud";
import { CarefulClient } from "./careful-client";
import type { WirePlayer } from "./wire-player";

const CUTS = 240;

/** Another seed tries other cuts: `SEED=7 npm run test:e2e`. */
const SEED = Number(process.env.SEED ?? 1);

function isLogged({ type }: ServerMessage): boolean {
  return type === "text" || type === "ack" || type.startsWith("gmcp");
}

/** A telnet game that never stops talking, and knows all that it has said. */
class Chatter {
  readonly lines: string[] = [];
  readonly ticks: number[] = [];

  constructor(private readonly mud: FakeMud) {
    mud.onConnect = (socket) => socket.write(WILL_GMCP);
    mud.onLine = (line) => this.say(`did ${line}`);
  }

  say(line: string): void {
    this.lines.push(line);
    this.mud.write(`${line}\r\n`);
  }

  /** A package after each line keeps the lines in messages of their own. */
  chat(): void {
    const tick = this.ticks.length;
    this.ticks.push(tick);
    this.say(`line ${tick}`);
    this.mud.write(gmcp("Test.Tick", tick));
  }
}

/** The ways in which a link can go. Each leaves the client with no link. */
class Cutter {
  readonly made = { all: 0, inReplay: 0, beforeAck: 0 };
  private readonly random = seededRandom(SEED);
  /** Half the server's burst, so that no command is refused and tried out of turn. */
  private readonly pace = new TokenBucket(20, 20);

  constructor(
    private readonly client: CarefulClient,
    private readonly chatter: Chatter,
  ) {}

  async cutOnce(): Promise<void> {
    const ways = [this.inHandshake, this.atRandom, this.beforeAck, this.inReplay, this.inReplay];
    await ways[this.below(ways.length)]!.call(this);
  }

  private below(limit: number): number {
    return Math.floor(this.random() * limit);
  }

  private async command(): Promise<string> {
    while (this.pace.take(performance.now()) > 0) await sleep(10);
    return this.client.command();
  }

  /** At times the server is not told, and finds out only when the next socket takes over. */
  private cut(link: WireClient): void {
    this.client.goDeaf();
    this.made.all++;
    if (this.below(4) > 0) link.socket.terminate();
  }

  private async inHandshake(): Promise<void> {
    this.cut(await this.client.connect());
  }

  private async atRandom(): Promise<void> {
    const link = await this.client.connect({ deafAfter: 1 + this.below(8) });
    this.chatter.chat();
    await link.first("sync_complete");
    this.cut(link);
  }

  /** The command may be lost on its way, or only its `ack`. */
  private async beforeAck(): Promise<void> {
    const link = await this.client.connect();
    await link.first("sync_complete");
    if (this.below(2) === 0) await this.command();
    const id = await this.command();
    this.client.goDeaf();
    if (this.below(2) === 0) await link.until(() => link.messages.some((m) => m.requestId === id));
    this.made.beforeAck++;
    this.cut(link);
  }

  /** Misses some messages, then loses the link again after each part of their replay. */
  private async inReplay(): Promise<void> {
    const link = await this.client.connect();
    await link.first("sync_complete");
    this.client.goDeaf();
    const heard = link.messages.length;
    for (let count = 0; count < 3; count++) this.chatter.chat();
    let missed = 6;
    await link.until(() => link.messages.slice(heard).filter(isLogged).length >= missed);
    this.cut(link);
    for (let part = 1 + this.below(3); part < missed; part = 1 + this.below(3)) {
      const again = await this.client.connect({ deafAfter: 1 + part });
      await again.first("sync_complete");
      missed -= part;
      this.made.inReplay++;
      this.cut(again);
    }
  }
}

/**
 * Cuts the link over 200 times while numbered lines, packages and commands flow through a telnet
 * game, and expects none to be lost, doubled or reordered.
 */
export async function expectNothingLostToCuts(mud: FakeMud, player: WirePlayer): Promise<void> {
  const chatter = new Chatter(mud);
  const client = new CarefulClient(player);
  await (await client.connect()).first("sync_complete");
  await expect.poll(() => mud.sockets.length).toBe(1);

  const cutter = new Cutter(client, chatter);
  const flow = setInterval(() => chatter.chat(), 15);
  try {
    const { made } = cutter;
    while (made.all < CUTS || made.inReplay < 30 || made.beforeAck < 30) await cutter.cutOnce();
  } finally {
    clearInterval(flow);
  }

  const last = await client.connect();
  await expect.poll(() => mud.lines.length).toBeGreaterThanOrEqual(client.sent.length);
  chatter.say("The end.");
  await last.line("The end.");
  await last.cut();

  const because = `with seed ${SEED}`;
  expect(client.lines, because).toEqual(chatter.lines);
  expect(client.ticks, because).toEqual(chatter.ticks);
  expect(mud.lines, because).toEqual(client.sent);
  expect(client.echoes, because).toEqual(client.sent);
  expect(client.faults, because).toEqual([]);
  expect(mud.sockets).toHaveLength(1);
}
