import { nameKey } from "../../../name-key";
import type { Stack } from "../engine/inventory";
import { Refusal } from "../engine/notify";
import type { Actor, Monster } from "../engine/state";
import type { NpcDef } from "../pack/pack";
import { monstersNear, npcsNear } from "../view/room";

interface Named {
  id: string;
  name: string;
  keywords?: readonly string[];
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}']+/gu) ?? [];
}

/** By id, else by whole words of its name, id or keywords, else by the beginnings of such words. */
export function findBy<Thing>(
  things: readonly Thing[],
  typed: string,
  named: (thing: Thing) => Named,
): Thing | undefined {
  const wanted = wordsIn(typed).filter((word) => !["the", "a", "an"].includes(word));
  const having = (fits: (word: string, part: string) => boolean): Thing | undefined =>
    things.find((thing) => {
      const { id, name, keywords = [] } = named(thing);
      const words = wordsIn([id, name, ...keywords].join(" "));
      return wanted.length > 0 && wanted.every((part) => words.some((word) => fits(word, part)));
    });
  return (
    things.find((thing) => named(thing).id === typed.toLowerCase()) ??
    having((word, part) => word === part || `${word}s` === part) ??
    having((word, part) => word.startsWith(part))
  );
}

export function find<Thing extends Named>(
  things: readonly Thing[],
  typed: string,
): Thing | undefined {
  return findBy(things, typed, (thing) => thing);
}

export function findStack<Held extends Pick<Stack, "item">>(
  stacks: readonly Held[],
  typed: string,
): Held | undefined {
  return findBy(stacks, typed, ({ item }) => item);
}

export function findMonster(actor: Actor, typed: string): Monster | undefined {
  return findBy(monstersNear(actor), typed, ({ id, def }) => ({ ...def, id }));
}

export function findNpc(actor: Actor, typed: string): NpcDef | undefined {
  return findBy(npcsNear(actor), typed, (npc) => ({
    ...npc,
    keywords: [...npc.keywords, npc.title ?? ""],
  }));
}

/** Whether the room's description, or what its people are doing, has these words in it. */
export function isScenery(actor: Actor, typed: string): boolean {
  const keywords = [actor.place.def.description, ...npcsNear(actor).map(({ doing }) => doing)];
  return find([{ id: "", name: actor.place.def.name, keywords }], typed) !== undefined;
}

/** Only by the whole name: a gift or a secret must not go to a near miss. */
export function findPlayer(actor: Actor, typed: string): Actor | undefined {
  return actor.world.actors.get(nameKey(typed));
}

export function findPlayerHere(actor: Actor, typed: string): Actor | undefined {
  const other = findPlayer(actor, typed);
  return other?.place === actor.place ? other : undefined;
}

export function refuse(why: string): never {
  throw new Refusal(why);
}

/** What was typed, short enough to quote back. */
export function quoted(typed: string): string {
  return `"${[...typed].slice(0, 40).join("")}"`;
}

export function splitWord(text: string): [first: string, rest: string] {
  const [first = ""] = text.split(" ", 1);
  return [first, text.slice(first.length + 1)];
}

/** Reads `3 eels`, `all eels` or `eel`. For `all`, the count is Infinity. */
export function splitCount(text: string): [count: number, rest: string] {
  const [first, rest] = splitWord(text);
  if (first.toLowerCase() === "all") return [Infinity, rest];
  if (!rest || !/^[-+]?[\d.]+$/.test(first)) return [1, text];
  if (!/^[1-9]\d{0,8}$/.test(first)) refuse("A quantity is a whole number, from 1 up.");
  return [Number(first), rest];
}

/** The stacks that `all`, `all eels`, `3 eels` or `eel` means. `where` is such as "here". */
export function chooseStacks(stacks: readonly Stack[], text: string, where: string): Stack[] {
  const [count, typed] = splitCount(text);
  if (!typed) return stacks.length > 0 ? [...stacks] : refuse(`There is nothing ${where}.`);
  const stack = findStack(stacks, typed) ?? refuse(`There is no ${quoted(typed)} ${where}.`);
  if (count === Infinity) return [stack];
  if (count > stack.count) refuse(`You count only ${stack.count} of those ${where}.`);
  return [{ item: stack.item, count }];
}

export const IN_INVENTORY = "in your inventory";
