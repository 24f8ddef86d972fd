import { fillAction, toPlainLine, type Actions, type Entity } from "@maid/shared/protocol";
import { t } from "i18next";
import { targetOf } from "../../components/actions";
import type { RoomState } from "../../stores/room-store";
import type { Bank, MacroButton } from "./settings";

const UNFINISHED = /(?:\.\.\.|…)$/;
const TARGET = /\{(enemy|npc|item)\}/g;

/** In the game's own spelling where it has told us, and otherwise in words that most games know. */
export function firstBanks(actions: Actions): Bank[] {
  const spelt = (template: string | undefined, target = ""): string | undefined =>
    template && fillAction(template, { target });
  const bank = (name: string, buttons: Record<string, string | undefined>): Bank => ({
    name: t(`macro-bar:banks.${name}`),
    buttons: Object.entries(buttons).flatMap(([id, commands]) =>
      commands ? { label: t(`macro-bar:buttons.${id}`), commands } : [],
    ),
  });
  return [
    bank("explore", {
      look: spelt(actions.look) ?? "look",
      get: spelt(actions.get, "{item}") ?? "get ...",
      talk: spelt(actions.talk, "{npc}"),
      inventory: "inventory",
    }),
    bank("fight", {
      attack: spelt(actions.attack, "{enemy}"),
      flee: actions.attack && "flee",
      use: spelt(actions.use, "..."),
      score: "score",
    }),
    bank("talk", {
      say: "say ...",
      tell: actions.tell && `${actions.tell.split("{")[0]}...`,
      who: "who",
      help: "help",
    }),
  ];
}

export interface Press {
  send: string[];
  /** Text for the input, for the player to finish. */
  begin?: string;
}

function offering(things: readonly Entity[], action: string): Entity | undefined {
  return things.find(({ actions }) => actions?.includes(action));
}

/** What a button does in this room. One that lacks its target lets the player name one. */
export function pressOf({ commands }: MacroButton, { npcs, items }: RoomState): Press {
  const targets = new Map([
    // Only what the game says is there to be fought: a slip must not start on the shopkeeper.
    ["enemy", npcs.find(({ actions }) => actions?.[0] === "attack")],
    ["npc", offering(npcs, "talk") ?? npcs.find(({ actions }) => !actions)],
    ["item", offering(items, "get") ?? items.find(({ actions }) => !actions)],
  ]);
  // What the game calls a thing goes through the input's rules, so it must mean nothing to them.
  const nameOf = (kind: string): string | undefined => {
    const thing = targets.get(kind);
    const name = thing && toPlainLine(targetOf(thing));
    return name && /^[\p{L}\d #.'_-]+$/u.test(name) ? name : undefined;
  };
  const send: string[] = [];
  for (const line of commands
    .split("\n")
    .map((text) => text.trim())
    .filter(Boolean)) {
    const filled = line.replace(TARGET, (whole, kind: string) => nameOf(kind) ?? whole);
    const missing = filled.search(TARGET);
    if (missing !== -1) return { send, begin: filled.slice(0, missing) };
    if (UNFINISHED.test(filled)) return { send, begin: filled.replace(UNFINISHED, "") };
    send.push(filled);
  }
  return { send };
}
