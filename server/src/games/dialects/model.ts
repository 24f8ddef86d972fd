import type {
  Channel,
  CharacterInfo,
  Effect,
  Entity,
  PackageData,
  PackageName,
  RoomInfo,
} from "@maid/shared/protocol";
import type { Dialect, Figure } from "./dialect";

export type EntityKind = "players" | "npcs" | "items";

export interface ChatMessage {
  channel: string;
  sender?: string;
  recipient?: string;
  text: string;
  timestamp?: number;
}

/** What one link's readers work on. Games send changes, so it keeps what those apply to. */
export interface Model {
  readonly dialect: Dialect;
  readonly known: Known;
  emit<Name extends PackageName>(name: Name, data: PackageData<Name>): void;
  /** Reads a part of a package as if it had come by itself. False when no reader knows the name. */
  read(name: string, data: unknown): boolean;
  /** Sends the game the dialect's requests for one of our packages. */
  ask(name: string): void;
  chat(message: ChatMessage): void;
  /** The game's own list of channels, with the command that speaks on each. */
  setChannels(channels: Channel[], commands: Map<string, string>): void;
}

/** Each part is absent until the game first tells of it. */
export interface Known {
  figures?: Partial<Record<Figure, number>>;
  character?: CharacterInfo;
  effects?: Effect[];
  room?: RoomInfo;
  entities?: Partial<Record<EntityKind, Entity[]>>;
  equippedIds?: Set<string>;
}

/** Bounds each list that a game can add to for ever. */
export const MAX_LIST_LENGTH = 500;

/** A list is sent whole at each change, so a small package must not be able to cost a large one. */
export function isOfSaneSize(entry: object): boolean {
  return JSON.stringify(entry).length <= 2000;
}

/** The list with these in place of any that have the same ids. */
export function upsert<Thing extends { id: string }>(list: Thing[], added: Thing[]): Thing[] {
  const byId = new Map([...list, ...added].map((thing) => [thing.id, thing]));
  return [...byId.values()].slice(-MAX_LIST_LENGTH);
}
