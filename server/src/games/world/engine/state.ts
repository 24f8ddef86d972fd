import type { GameOutput } from "../../game";
import type { MonsterDef, NpcDef, Pack, RecipeDef, RoomDef } from "../pack/pack";
import type { Character } from "./character";

export type Effects = Character["effects"];

/** Counts by item id. */
export type Stacks = Map<string, number>;

/** A part of a player's screen that is sent again when it may have changed. */
export type Panel =
  | "actions"
  | "info"
  | "vitals"
  | "status"
  | "items"
  | "room"
  | "players"
  | "npcs"
  | "ground"
  | "channels"
  | "quests"
  | "recipes"
  | "crafting";

/** A room as it is now. */
export interface Place {
  def: RoomDef;
  /** In order of arrival. */
  actors: Actor[];
  /** Those of `actors` who have a browser attached. */
  present: Set<Actor>;
  /** Rises with each change to who or what is here, so that a crowd can catch up at leisure. */
  turnover: number;
  monsters: Monster[];
  /** What players have dropped. */
  ground: Stacks;
  sweepAt: number;
}

export interface Monster {
  /** Its kind's id, with a number when the room has several. */
  id: string;
  def: MonsterDef;
  place: Place;
  hp: number;
  effects: Effects;
  foes: Set<Actor>;
  round: number;
  /** When its next round is due or, if it is dead, its return. */
  dueAt: number;
}

export interface Exchange {
  asked: string;
  answer: string;
}

export interface Conversation {
  npc: NpcDef;
  suggestions: string[];
  lastAt: number;
  /** Aborts the answer that a model is working on. */
  pending?: AbortController;
}

/** A character who is in the world. */
export interface Actor {
  readonly world: World;
  readonly id: string;
  readonly name: string;
  readonly character: Character;
  output: GameOutput;
  place: Place;
  arrivedAt: number;
  cameFrom?: string;
  screenReader: boolean;
  muted: boolean;
  resting: boolean;
  foe?: Monster;
  /** When each skill, and each action that can be tried once a round, is ready again. */
  readyAt: Map<string, number>;
  crafting?: { recipe: RecipeDef; startedAt: number };
  conversation?: Conversation;
  /** The latest exchanges with each NPC, by its id. */
  memories: Map<string, Exchange[]>;
  /** Who sent the latest tell, unless an NPC has spoken since. */
  replyTo?: string;
  pulseAt: number;
  seenTurnover: number;
  stale: Set<Panel>;
  /** Digests of what the client holds, by package or by item, so that only changes are sent. */
  sent: Map<string, string>;
  sentItems?: Stacks;
}

export interface Question {
  characterId: string;
  /** Who the NPC is, and what it knows. */
  briefing: string;
  memory: readonly Exchange[];
  asked: string;
  signal: AbortSignal;
}

/** Puts words in an NPC's mouth. It declines with undefined, at once or later, and never rejects. */
export type Voice = (question: Question) => Promise<string | undefined> | undefined;

/** All that the engine takes from outside. With the same ones it plays the same game. */
export interface Surroundings {
  /** The game's own clock, in milliseconds. */
  now(): number;
  /** For the times on chat, where the game's clock is not the real one. */
  timeOfDay?(): number;
  /** From 0 up to 1. */
  random(): number;
  voice?: Voice;
  /** Told of a bug, which the world has survived. */
  onError(error: unknown): void;
}

export interface World extends Surroundings {
  pack: Pack;
  places: Map<string, Place>;
  /** By folded name. */
  readonly actors: Map<string, Actor>;
  /** Monsters that are fighting or waiting to return. */
  readonly busyMonsters: Set<Monster>;
  /** Whom each follower follows. */
  readonly leaders: Map<Actor, Actor>;
  readonly openDoors: Set<string>;
  /** When each channel can carry another line. */
  readonly readyAt: Map<string, number>;
  /** Those with a panel to send. */
  readonly stale: Set<Actor>;
  readonly unsaved: Set<Actor>;
}

export const ROUND_MS = 2000;

export function isPresent(actor: Actor): boolean {
  return actor.place.present.has(actor);
}
