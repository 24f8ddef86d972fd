import type { TerminalInfo } from "@maid/shared/protocol";
import { completeFromRoom } from "../dialects/completion";
import { Translator } from "../dialects/translator";
import {
  USUAL_TERMINAL,
  type GameLink,
  type GameOutput,
  type LinkDetails,
  type Player,
} from "../game";
import { Screen } from "../text/screen";
import { createCodec, type Codec } from "./codec";
import { escapeIac, OPTION, subnegotiation, WONT, type OptionName } from "./codes";
import { Inflow, type InflowEvents } from "./inflow";
import type { LinkContext } from "./link-context";
import { Negotiator } from "./negotiator";
import { identityOf } from "./options/mssp";
import type { OptionHost } from "./options/option";
import { TelnetParser, type TelnetEvents } from "./parser";
import { TerminalWait } from "./terminal-wait";
import type { Wire } from "./wire";

/** One player's connection to a telnet game. It only joins the stages that do the work. */
export class TelnetLink implements GameLink, OptionHost, TelnetEvents, InflowEvents {
  readonly screen: Screen;
  readonly translator: Translator;
  readonly address: string;
  terminal: TerminalInfo;
  codec: Codec;
  terminalTypeRequests = 0;
  private readonly negotiator: Negotiator;
  private readonly inflow: Inflow;
  private readonly terminalWait: TerminalWait | undefined;

  constructor(
    readonly context: LinkContext,
    private readonly wire: Wire,
    player: Player,
    output: GameOutput,
  ) {
    this.address = player.address;
    this.terminal = player.terminal ?? USUAL_TERMINAL;
    if (!player.terminal) this.terminalWait = new TerminalWait();
    this.codec = createCodec(context.encoding);
    this.screen = new Screen(output);
    this.translator = new Translator(context.profile, this.screen, context.log);
    this.translator.identify(identityOf(context.status.latest));
    this.negotiator = new Negotiator(context.options, this);
    this.inflow = new Inflow(wire, new TelnetParser(this), this);
    wire.listen(this.inflow);
  }

  send(line: string, acknowledge: (echo: string | undefined) => void): void {
    acknowledge(this.screen.command(line));
    this.terminalWait?.release();
    this.negotiator.forgive();
    this.write(escapeIac(this.codec.encode(`${line}\r\n`)));
    this.translator.noteCommand(line);
  }

  complete(partial: string): readonly string[] {
    return completeFromRoom(partial, this.translator.known);
  }

  sendPackage(name: string, data: unknown): void {
    this.translator.send(name, data);
  }

  refresh(names: readonly string[]): readonly string[] {
    for (const name of names) this.translator.ask(name);
    // The answer takes a round trip, so the session sends what it holds meanwhile.
    return [];
  }

  setTerminal(terminal: TerminalInfo): void {
    const before = this.terminal;
    this.terminal = terminal;
    if (this.terminalWait?.release()) return;
    for (const option of this.negotiator.enabled()) option.terminalChanged?.(this, before);
  }

  withTerminal(answer: () => void): void {
    if (this.terminalWait) this.terminalWait.hold(answer);
    else answer();
  }

  setPresent(): void {
    // Telnet has no way to say that the player is away.
  }

  setPaused(paused: boolean): void {
    this.inflow.setPaused(paused);
  }

  details(): LinkDetails {
    const options = this.negotiator.enabled().map((option) => option.name);
    return { options, dialect: this.translator.dialect.name, charset: this.codec.name };
  }

  close(): void {
    this.terminalWait?.cancel();
    this.screen.close();
    this.translator.close();
    this.inflow.stop();
  }

  write(bytes: Buffer): void {
    this.wire.write(bytes);
  }

  subnegotiate(option: OptionName, payload: Buffer): void {
    this.write(subnegotiation(OPTION[option], payload));
  }

  data(bytes: Buffer): void {
    this.screen.write(this.codec.decode(bytes));
  }

  promptMark(): void {
    this.screen.write(this.codec.flush());
    this.screen.markPrompt();
  }

  negotiation(verb: number, option: number): void {
    this.negotiator.receive(verb, option);
  }

  subnegotiation(option: number, payload: Buffer): void {
    this.inflow.stopWatching();
    // Some games ask before they have offered, or without ever offering.
    this.context.options.get(option)?.receive?.(this, payload);
  }

  dropped(option: number, why: string): void {
    this.inflow.stopWatching();
    this.translator.complain(`Dropped a subnegotiation of telnet option ${option}: ${why}`);
  }

  compressionStarts(): boolean {
    return this.negotiator.isOn(OPTION.MCCP2) && this.inflow.startDecompressing();
  }

  compressionFailed(why: string): void {
    this.translator.complain(`The game's compressed stream broke (${why}); going on without it`);
    this.negotiator.receive(WONT, OPTION.MCCP2);
  }

  settled(): void {
    this.screen.flush();
  }

  ended(fault: Error | undefined): void {
    if (fault) this.context.log.info({ err: fault }, "A link to the game was lost");
    this.screen.write(this.codec.flush());
    this.translator.end(
      fault ? "The link to the game was lost." : "The game closed the connection.",
    );
  }
}
