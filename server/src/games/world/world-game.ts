import type { CharacterChoice, CharacterPreview } from "@maid/shared/protocol";
import type { Logger } from "pino";
import { nameKey } from "../../name-key";
import {
  GameUnreachableError,
  type Diagnosis,
  type Game,
  type GameDescription,
  type GameLink,
  type GameOutput,
  type HostedGame,
  type Player,
} from "../game";
import { decodeCharacter, type Character } from "./engine/character";
import { worn } from "./engine/inventory";
import type { Actor, Surroundings, World } from "./engine/state";
import { vitalsOf } from "./engine/stats";
import { tick } from "./engine/tick";
import { createWorld, enterWorld, fitToPack, leaveWorld, replacePack } from "./engine/world";
import { diagnosePack } from "./diagnose";
import { linkTo } from "./link";
import { refuseName } from "./names";
import { loadPack } from "./pack/load-pack";
import { defined, type Pack } from "./pack/pack";
import { Saver } from "./saves/saver";
import type { SaveStore } from "./saves/store";

const TICK_MS = 50;
/** Often enough that each batch is small, and holds up no one's command. */
const SAVE_MS = 200;

const SILENCE: GameOutput = { text() {}, prompt() {}, gmcp() {}, end() {} };

export interface WorldOptions extends Omit<Surroundings, "onError"> {
  pack: Pack;
  /** Where `reload` finds the pack. */
  packDir: string;
  store: SaveStore;
  log: Logger;
}

function choices(entries: Map<string, CharacterChoice>): CharacterChoice[] {
  return [...entries.values()].map(({ id, name, description }) => ({ id, name, description }));
}

/** The built-in world as the server sees it: the engine, with timers and a database. */
export class WorldGame implements Game, HostedGame {
  readonly kind = "world";
  readonly hosted: HostedGame = this;
  private readonly world: World;
  private readonly saver: Saver;
  private readonly timers: NodeJS.Timeout[];
  /** Each character's latest arrival, so that two at once cannot both load the same save. */
  private readonly arrivals = new Map<string, Promise<unknown>>();
  private stopped = false;

  constructor(private readonly options: WorldOptions) {
    const { pack, now, timeOfDay, random, voice, store, log } = options;
    const onError = (err: unknown): void => log.error({ err }, "The world survived a fault.");
    this.world = createWorld(pack, { now, timeOfDay, random, voice, onError });
    this.saver = new Saver(this.world, store, log);
    this.timers = [
      setInterval(() => tick(this.world), TICK_MS),
      setInterval(() => void this.saver.save(), SAVE_MS),
    ];
  }

  describe(): GameDescription {
    const { manifest, classes, races } = this.world.pack;
    const own = manifest.packages.map(({ name, version }) => `${name} ${version}`);
    return {
      name: manifest.name,
      description: manifest.description,
      players: this.world.actors.size,
      classes: choices(classes),
      races: choices(races),
      packages: ["Quest 1", "Craft 1", ...own],
    };
  }

  connect(player: Player, output: GameOutput): Promise<GameLink> {
    const { characterId } = player;
    const admit = (): Promise<GameLink> => this.admit(player, output);
    const arrival = (this.arrivals.get(characterId)?.then(admit, admit) ?? admit()).finally(() => {
      if (this.arrivals.get(characterId) === arrival) this.arrivals.delete(characterId);
    });
    this.arrivals.set(characterId, arrival);
    return arrival;
  }

  private async admit(player: Player, output: GameOutput): Promise<GameLink> {
    const { characterId, name } = player;
    const twin = this.world.actors.get(nameKey(name));
    if (twin?.id === characterId) this.dismiss(twin, "This character is being played elsewhere.");
    const [saved, muted] = await Promise.all([
      this.latest(characterId),
      this.isMuted(characterId),
    ]).catch((err: unknown) => {
      if (err instanceof GameUnreachableError) throw err;
      this.options.log.error({ err, characterId }, "A character could not be loaded.");
      throw new GameUnreachableError("Your character cannot be loaded just now. Try again soon.");
    });
    if (this.stopped) throw new GameUnreachableError("The game is shutting down.");
    if (this.world.actors.has(nameKey(name))) {
      throw new GameUnreachableError(`Someone called ${name} is already playing.`);
    }
    const actor = enterWorld(this.world, player, output, saved);
    actor.muted = muted;
    return linkTo(actor, () => (actor.output = SILENCE));
  }

  private dismiss(actor: Actor, reason: string): void {
    leaveWorld(actor);
    actor.output.end(reason);
  }

  private playing(characterId: string): Actor | undefined {
    for (const actor of this.world.actors.values()) if (actor.id === characterId) return actor;
    return undefined;
  }

  /** A save that cannot be read is left as it is, never replaced by a new character. */
  private async latest(characterId: string): Promise<Character | undefined> {
    const unsaved = this.saver.unsaved(characterId);
    if (unsaved) return unsaved;
    const data = await this.options.store.load(characterId);
    const character = data === undefined ? undefined : decodeCharacter(data);
    if (data === undefined || character) return character;
    this.options.log.error({ characterId }, "A save is damaged, or from a later version of MAID.");
    throw new GameUnreachableError("Your saved character cannot be read. Tell the game's admins.");
  }

  async preview(characterId: string): Promise<CharacterPreview | undefined> {
    const character = structuredClone(await this.latest(characterId).catch(() => undefined));
    if (!character) return undefined;
    const { pack } = this.world;
    fitToPack(pack, character);
    return {
      level: character.level,
      location: defined(pack.rooms, character.room).name,
      vitals: vitalsOf(pack, character),
      equipment: worn(pack, character).map(({ slot, item }) => ({ slot, name: item.name })),
    };
  }

  refuseName(name: string): string | undefined {
    return refuseName(this.world.pack, name);
  }

  async forget(characterId: string): Promise<void> {
    await this.arrivals.get(characterId)?.catch(() => undefined);
    const actor = this.playing(characterId);
    if (actor) this.dismiss(actor, "This character has been deleted.");
    await this.saver.forget(characterId);
  }

  isMuted(characterId: string): Promise<boolean> {
    return this.options.store.isMuted(characterId);
  }

  async setMuted(characterId: string, muted: boolean): Promise<void> {
    await this.options.store.setMuted(characterId, muted);
    await this.arrivals.get(characterId)?.catch(() => undefined);
    const actor = this.playing(characterId);
    if (actor) actor.muted = muted;
  }

  async reload(): Promise<{ faults: string[] }> {
    const { pack, faults } = await loadPack(this.options.packDir);
    if (pack) replacePack(this.world, pack);
    return { faults };
  }

  async diagnose(): Promise<Diagnosis> {
    const { findings } = diagnosePack({ pack: this.world.pack, faults: [] });
    if (this.saver.failing) {
      const text = "The database is refusing saves. Play goes on, and they will catch up.";
      findings.push({ level: "fault", topic: "Saves", text });
    }
    return { playable: true, findings };
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.timers.forEach(clearInterval);
    for (const actor of this.world.actors.values()) actor.output = SILENCE;
    for (const actor of this.world.actors.values()) leaveWorld(actor);
    await this.saver.drain();
  }
}
