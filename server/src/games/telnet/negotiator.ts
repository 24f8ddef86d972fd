import { DO, DONT, IAC, WILL, WONT } from "./codes";
import type { OptionHost, TelnetOption } from "./options/option";

/** Between two commands, an option gets no more answers than this, which ends any loop. */
const MAX_ANSWERS = 16;
const MAX_REFUSALS = 2;

const REMOTE = 1;
const LOCAL = 2;

/** Answers the game's offers. It never asks first, and says nothing when nothing changes. */
export class Negotiator {
  /** For each option that is on, the sides where it is. */
  private sides: Map<number, number> | undefined;
  private answers: Map<number, number> | undefined;

  constructor(
    private readonly options: ReadonlyMap<number, TelnetOption>,
    private readonly host: OptionHost,
  ) {}

  isOn(code: number): boolean {
    return this.sides?.has(code) ?? false;
  }

  enabled(): TelnetOption[] {
    return [...this.options].filter(([code]) => this.isOn(code)).map(([, option]) => option);
  }

  receive(verb: number, code: number): void {
    const side = verb === WILL || verb === WONT ? REMOTE : LOCAL;
    const wanted = verb === WILL || verb === DO;
    const before = this.sides?.get(code) ?? 0;
    if (wanted === ((before & side) !== 0)) return;

    const [yes, no] = side === REMOTE ? [DO, DONT] : [WILL, WONT];
    const option = this.options.get(code);
    if (!option?.accepts.includes(side === REMOTE ? WILL : DO)) {
      return this.answer(no, code, MAX_REFUSALS);
    }
    this.answer(wanted ? yes : no, code, MAX_ANSWERS);
    const after = before ^ side;
    if (after === 0) {
      this.sides?.delete(code);
      option.disable?.(this.host);
    } else {
      (this.sides ??= new Map()).set(code, after);
      if (before === 0) option.enable?.(this.host);
    }
  }

  /** A command shows that a player, not a loop, is driving the game. */
  forgive(): void {
    this.answers = undefined;
  }

  private answer(verb: number, code: number, limit: number): void {
    const count = this.answers?.get(code) ?? 0;
    if (count >= limit) return;
    (this.answers ??= new Map()).set(code, count + 1);
    this.host.write(Buffer.of(IAC, verb, code));
  }
}
