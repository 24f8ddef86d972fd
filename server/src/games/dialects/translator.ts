import {
  actionsSchema,
  type Actions,
  type Channel,
  type PackageData,
  type PackageName,
} from "@maid/shared/protocol";
import type { Logger } from "pino";
import type { Screen } from "../text/screen";
import { mergeActions } from "./actions";
import { identify, recognise } from "./detector";
import type { Dialect, Reader } from "./dialect";
import { Fields } from "./fields";
import { generic } from "./known/generic";
import { msdp } from "./known/msdp";
import { applyMapping } from "./mapping";
import type { ChatMessage, Known, Model } from "./model";
import { MsdpReader } from "./msdp-reader";
import { isTooDeep, PACKAGE_NAME } from "./package-limits";
import type { Profile } from "./profile";
import { COMMON_READERS } from "./readers";
import { findFigures, updateVitals } from "./readers/vitals";
import { newModules, Requests } from "./requests";
import { TextReader } from "./text-reader";

/** A game that is wrong once is often wrong in every package. */
const MAX_COMPLAINTS = 10;

/** Turns one link's packages, in whatever dialect, into ours. */
export class Translator implements Model {
  readonly known: Known = {};
  dialect: Dialect;
  private isCertain: boolean;
  private readonly text: TextReader;
  private requests: Requests | undefined;
  private msdpReader: MsdpReader | undefined;
  /** What GMCP supplies is not taken from MSDP as well, which runs up to a second behind it. */
  private gmcpHasVitals = false;
  private gmcpHasRooms = false;
  private gameActions: Actions | undefined;
  /** A game may list them before it has given its dialect away. */
  private gameChannels: readonly Channel[] = [];
  private channelActions: Actions | undefined;
  /** What the browser's plugins have subscribed to. */
  private addedModules: string[] = [];
  private complaints = 0;

  constructor(
    private readonly profile: Profile,
    private readonly screen: Screen,
    private readonly log: Logger,
  ) {
    this.dialect = profile.dialect ?? generic;
    this.isCertain = profile.dialect !== undefined;
    this.text = screen.reader = new TextReader(profile.patterns, screen, this);
    this.announce();
  }

  /** GMCP is on, for the first time or after a copyover. */
  start(send: (message: string) => void): void {
    this.expectPackages();
    this.requests?.close();
    this.requests = new Requests(send, this.profile, this.addedModules);
    this.requests.greet(this.dialect);
    if (this.dialect !== generic || this.known.room) this.requests.askForAll(this.dialect);
  }

  stopAsking(): void {
    this.requests?.close();
    this.requests = undefined;
  }

  expectPackages(): void {
    this.text.watchForChat();
  }

  /** The game has named itself or its codebase. */
  identify(words: string): void {
    const dialect = this.isCertain ? undefined : identify(words);
    if (dialect) this.adopt(dialect);
    this.isCertain ||= dialect !== undefined;
  }

  /** Takes the dialect if no better one is known. */
  suppose(dialect: Dialect): void {
    if (!this.isCertain && this.dialect === generic) this.adopt(dialect);
  }

  /** A package from the game. One that we don't know passes through unchanged. */
  receive(name: string, data: unknown): void {
    if (!PACKAGE_NAME.test(name)) return this.complain("Dropped a package with no usable name");
    if (isTooDeep(data)) return this.complain(`Dropped ${name}: it is nested too deeply`);
    const surer = this.isCertain ? undefined : recognise(name, data, this.dialect);
    if (surer) this.adopt(surer);

    const hadRoom = this.known.room !== undefined;
    const folded = name.toLowerCase();
    this.gmcpHasVitals ||= folded === "char.vitals";
    this.gmcpHasRooms ||= folded === "room.info";
    if (this.gmcpHasVitals) this.text.usesStockPrompts = false;
    // Only ECHO may unmask a password.
    if (folded === "core.input") return;
    if (folded === "core.actions") this.setGameActions(actionsSchema.safeParse(data).data);
    else if (
      !this.readMapped(folded, data) &&
      !this.read(folded, this.dialect.repair?.(data) ?? data)
    ) {
      this.screen.gmcp(name, data);
    }
    // A game ignores requests until the player is in it, and the first room shows when that is.
    if (!hadRoom && this.known.room) this.requests?.askForAll(this.dialect);
  }

  /** A package whose body is not JSON. */
  receiveText(name: string, body: string): void {
    if (this.readerOf(name.toLowerCase()) || /^[[{]/.test(body)) {
      this.complain(`Dropped ${name}: its body is not JSON`);
    } else this.screen.gmcp(name, body);
  }

  receiveMsdp(variables: Record<string, unknown>): void {
    this.suppose(msdp);
    this.msdpReader ??= new MsdpReader(this);
    if (Object.hasOwn(variables, "HEALTH")) this.text.usesStockPrompts = false;
    if (!this.gmcpHasVitals) this.msdpReader.readCharacter(variables);
    if (!this.gmcpHasRooms) this.msdpReader.readRoom(variables);
    this.readMapped("msdp", variables);
  }

  /** False when the operator has no mapping for the name. */
  private readMapped(name: string, data: unknown): boolean {
    const mappings = this.profile.mappings?.get(name);
    for (const mapping of mappings ?? []) {
      const mapped = applyMapping(data, mapping);
      if (mapped === undefined) continue;
      if (mapping.to === "Char.Vitals") updateVitals(findFigures(new Fields(mapped)), this);
      else COMMON_READERS.get(mapping.to.toLowerCase())?.(mapped, this);
    }
    return mappings !== undefined;
  }

  read(name: string, data: unknown): boolean {
    const reader = this.readerOf(name.toLowerCase());
    reader?.(data, this);
    return reader !== undefined;
  }

  emit<Name extends PackageName>(name: Name, data: PackageData<Name>): void {
    this.screen.gmcp(name, data);
  }

  chat(message: ChatMessage): void {
    this.text.readChatPackage(message);
  }

  setChannels(channels: Channel[], commands: Map<string, string>): void {
    this.emit("Comm.Channel.List", { channels });
    this.gameChannels = channels;
    this.requests?.enableChannels(channels, this.dialect);
    if (commands.size === 0) return;
    const spellings = [...commands].map(([id, command]) => [id, { speak: `${command} {text}` }]);
    this.channelActions = { channels: Object.fromEntries(spellings) };
    this.showActions();
  }

  ask(name: string): void {
    this.requests?.askFor(name, this.dialect);
  }

  /** A package from the browser. The `Core` ones are ours to send, but for a ping. */
  send(name: string, data: unknown): void {
    if (name === "Core.Supports.Add") return this.addModules(newModules(data, this.addedModules));
    if (!PACKAGE_NAME.test(name) || /^core\.(?!ping$)/i.test(name) || isTooDeep(data)) return;
    this.requests?.send(data === undefined ? name : `${name} ${JSON.stringify(data)}`);
  }

  noteCommand(line: string): void {
    this.requests?.noteCommand(line, this.dialect);
  }

  complain(sentence: string): void {
    if (this.complaints++ < MAX_COMPLAINTS) this.log.warn(sentence);
  }

  /** The game has hung up. */
  end(reason: string): void {
    this.msdpReader?.finish();
    this.text.finish();
    this.screen.end(reason);
    this.close();
  }

  close(): void {
    this.msdpReader?.close();
    this.text.close();
    this.stopAsking();
  }

  private addModules(modules: string[]): void {
    if (modules.length === 0) return;
    this.addedModules.push(...modules);
    this.requests?.send(`Core.Supports.Add ${JSON.stringify(modules)}`);
  }

  private readerOf(name: string): Reader | undefined {
    const { readers = {} } = this.dialect;
    return Object.hasOwn(readers, name) ? readers[name] : COMMON_READERS.get(name);
  }

  private adopt(dialect: Dialect): void {
    if (dialect === this.dialect) return;
    this.dialect = dialect;
    this.announce();
    this.requests?.greet(dialect);
    this.requests?.askForAll(dialect);
    this.requests?.enableChannels(this.gameChannels, dialect);
  }

  private setGameActions(actions: Actions | undefined): void {
    this.gameActions = actions ?? this.gameActions;
    this.showActions();
  }

  private showActions(): void {
    const own = this.gameActions ?? this.dialect.actions;
    this.emit("Core.Actions", mergeActions(own, this.channelActions, this.profile.actions));
  }

  private announce(): void {
    this.showActions();
    const channels = this.profile.channels ?? this.dialect.channels;
    if (channels) this.emit("Comm.Channel.List", { channels: [...channels] });
  }
}
