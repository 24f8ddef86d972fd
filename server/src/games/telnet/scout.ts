import { createCodec } from "./codec";
import { DO, IAC, OPTION, WILL } from "./codes";
import { parseStatus, type ServerStatus } from "./options/mssp";
import { TelnetParser, type TelnetEvents } from "./parser";
import type { Wire, WireListener } from "./wire";

/** About as long as a visitor takes to get from the sign-in page into the game. */
const LIFE_MS = 15_000;
/** Text that comes this long after a question shows that the game gave up waiting for the answer. */
export const GIVEN_UP_MS = 700;
const MAX_HELD_BYTES = 256 * 1024;
const WILL_TTYPE = Buffer.of(IAC, WILL, OPTION.TTYPE);

/**
 * A connection made to ask for MSSP, which hangs up once it has the answer. While the game offers
 * none it leaves the connection as it found it, so that a player who arrives can take it over and
 * the game sees one visitor, not two.
 */
export class Scout implements Wire, WireListener, TelnetEvents {
  /** With the status, or with nothing once the connection is closed or taken over. */
  readonly result: Promise<ServerStatus | undefined>;
  private settle: (status?: ServerStatus) => void = () => {};
  private readonly parser = new TelnetParser(this);
  private readonly timer = setTimeout(() => this.close(), LIFE_MS);
  private held: Buffer[] = [];
  private heldBytes = 0;
  private askedForStatus = false;
  private agreedToTtype = false;
  private firstAskedAt = Infinity;
  /** The game has decided what this terminal can do, and a player would be stuck with that. */
  private isJudged = false;
  private isOver = false;

  constructor(
    private readonly wire: Wire,
    private readonly encoding: string,
  ) {
    this.result = new Promise((resolve) => (this.settle = resolve));
    wire.listen(this);
  }

  get canBeTakenOver(): boolean {
    return !this.isOver && !this.askedForStatus && !this.isJudged;
  }

  /** Hangs up, unless a player has the connection. */
  recall(): void {
    if (!this.isOver) this.close();
  }

  /** Hands the connection to a player, from its first byte. */
  listen(listener: WireListener): void {
    this.finish();
    for (const bytes of this.held.splice(0)) listener.receive(bytes);
    this.wire.listen(listener);
  }

  write(bytes: Buffer): void {
    if (this.agreedToTtype && bytes.equals(WILL_TTYPE)) this.agreedToTtype = false;
    else this.wire.write(bytes);
  }

  setPaused(paused: boolean): void {
    this.wire.setPaused(paused);
  }

  close(): void {
    this.finish();
    this.held = [];
    this.wire.close();
  }

  receive(bytes: Buffer): void {
    this.held.push(Buffer.from(bytes));
    this.heldBytes += bytes.length;
    if (this.heldBytes > MAX_HELD_BYTES) this.close();
    else this.parser.write(bytes);
  }

  closed(): void {
    this.close();
  }

  negotiation(verb: number, option: number): void {
    if (verb === DO) this.firstAskedAt = Math.min(this.firstAskedAt, Date.now());
    if (verb === WILL && option === OPTION.MSSP && !this.askedForStatus) {
      this.askedForStatus = true;
      this.wire.write(Buffer.of(IAC, DO, OPTION.MSSP));
    } else if (verb === DO && option === OPTION.TTYPE && !this.agreedToTtype) {
      // tbaMUD and its kin offer nothing until this is answered.
      this.agreedToTtype = true;
      this.wire.write(WILL_TTYPE);
    }
  }

  subnegotiation(option: number, payload: Buffer): void {
    if (option !== OPTION.MSSP) return;
    this.settle(parseStatus(payload, createCodec(this.encoding)));
    this.close();
  }

  data(): void {
    this.isJudged ||= Date.now() - this.firstAskedAt >= GIVEN_UP_MS;
  }

  promptMark(): void {}
  dropped(): void {}

  compressionStarts(): boolean {
    return false;
  }

  private finish(): void {
    this.isOver = true;
    clearTimeout(this.timer);
    this.settle();
  }
}
