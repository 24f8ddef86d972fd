import { OPTIONAL_CHANNELS } from "../engine/chat";
import { knownWays } from "../engine/exits";
import { withinReach } from "../engine/ground";
import { carried, worn } from "../engine/inventory";
import type { Actor } from "../engine/state";
import { classSkills } from "../engine/stats";
import { monstersNear, npcsNear, playersNear } from "../view/room";
import { COMMANDS, findCommand } from "./registry";
import { firstWords } from "./run";

const MOST_COMPLETIONS = 30;

function ids(things: Iterable<{ id: string }>): string[] {
  return [...things].map(({ id }) => id);
}

function argumentsFor(actor: Actor, command: string | undefined): string[] {
  const { pack, actors } = actor.world;
  const gear = worn(pack, actor.character).map(({ item }) => item.id);
  const inHand = carried(actor).map(({ item }) => item.id);
  const onGround = withinReach(actor).map(({ item }) => item.id);
  const neighbours = playersNear(actor).map(({ name }) => name);
  const locals = [...ids(npcsNear(actor)), ...ids(monstersNear(actor))];
  switch (command) {
    case "help":
      return [...COMMANDS.map(({ name }) => name), ...pack.manifest.help.keys()];
    case "tell":
    case "ignore":
      return [...actors.values()].map(({ name }) => name);
    case "unignore":
      return [...actor.character.ignored];
    case "join":
    case "leave":
      return OPTIONAL_CHANNELS;
    case "go":
    case "open":
    case "close":
    case "unlock":
      return knownWays(actor).map(({ name }) => name);
    case "craft":
      return ids(pack.recipes.values());
    case "cast":
      return [...ids(classSkills(actor)), ...locals, ...neighbours];
    case "buy":
      return npcsNear(actor).flatMap(({ sells }) => sells);
    case "get":
      return onGround;
    case "remove":
      return gear;
    case "drop":
    case "use":
    case "wear":
    case "sell":
      return inHand;
    case "talk":
      return ids(npcsNear(actor));
    case "attack":
      return ids(monstersNear(actor));
    default:
      return [
        ...locals,
        ...neighbours,
        ...onGround,
        ...inHand,
        ...gear,
        ...actor.place.def.details.keys(),
      ];
  }
}

/** Whole words that could end the last word of `partial`. Any part of a hyphenated id is one too. */
export function complete(actor: Actor, partial: string): string[] {
  const [first = "", ...rest] = partial.trimStart().toLowerCase().split(/\s+/);
  const start = rest.at(-1) ?? first;
  const words = rest.length > 0 ? argumentsFor(actor, findCommand(first)?.name) : firstWords(actor);
  const fits = (word: string): boolean => word.toLowerCase().startsWith(start);
  const matches = words.flatMap((word) => (fits(word) ? word : word.split("-").filter(fits)));
  return [...new Set(matches)].sort().slice(0, MOST_COMPLETIONS);
}
