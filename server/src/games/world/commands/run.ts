import { closest } from "../../../suggest";
import { raisesTopic } from "../dialogue/topics";
import { DIRECTIONS, expandDirection } from "../directions";
import { tidyWords } from "../engine/chat";
import { knownWays } from "../engine/exits";
import { Refusal, show } from "../engine/notify";
import { settle } from "../engine/settle";
import type { Actor } from "../engine/state";
import { classSkills } from "../engine/stats";
import { link, t } from "../view/text";
import { gesture, GESTURES } from "./chatting";
import type { Command } from "./command";
import { answer } from "./conversing";
import { useSkill } from "./fighting";
import { findWay, go } from "./moving";
import { rephrase } from "./phrases";
import { COMMAND_WORDS, findCommand, usage } from "./registry";
import { quoted, splitWord } from "./targets";

/** Every word that could begin a command here. */
export function firstWords(actor: Actor): string[] {
  return [
    ...knownWays(actor).map(({ name }) => name),
    ...COMMAND_WORDS.filter((word) => word.length > 1),
    ...classSkills(actor).map(({ id }) => id),
    ...DIRECTIONS.keys(),
    ...GESTURES.keys(),
  ];
}

function soundsLikeTalk(actor: Actor, line: string): boolean {
  return /^(i|what|why|how|who|where)\b|\?$/i.test(line) || raisesTopic(actor, line);
}

/** "Where is the sea?" and "tell me about it" begin with a command, but are meant for the NPC. */
function isSentence(actor: Actor, { takes }: Command, line: string): boolean {
  const [, rest] = splitWord(line);
  if (!actor.conversation || !rest || takes === "WORDS") return false;
  return takes ? /^me /i.test(rest) : soundsLikeTalk(actor, line);
}

/** In a conversation, a line that is neither a command nor a slip for one is meant for the NPC. */
function fallBack(actor: Actor, line: string): void {
  const [word, rest] = splitWord(line);
  const meant = closest(word, firstWords(actor));
  if (actor.conversation && (!meant || soundsLikeTalk(actor, line))) {
    return answer(actor, line);
  }
  const advice = meant
    ? t`Did you mean ${link(`${meant} ${rest}`.trim(), meant)}?`
    : t`Try ${link("help")}.`;
  throw new Refusal(t`There is no command ${quoted(word)}. ${advice}`);
}

function isSuggestion({ conversation }: Actor, line: string): boolean {
  const bare = (text: string): string => text.toLowerCase().replace(/[.?!]+$/, "");
  return conversation?.suggestions.some((each) => bare(each) === bare(line)) ?? false;
}

function interpret(actor: Actor, line: string): void {
  const [first, rest] = splitWord(rephrase(line));
  const word = first.toLowerCase();
  if (!rest && (DIRECTIONS.has(expandDirection(word)) || findWay(actor, word)))
    return go(actor, word);
  if (/^\d+$/.test(line) || isSuggestion(actor, line)) return answer(actor, line);
  const skill = classSkills(actor).find(({ id }) => id === word);
  if (skill) return useSkill(actor, skill, rest);
  if (GESTURES.has(word)) return gesture(actor, word, rest);
  const command = findCommand(word);
  if (!command) {
    // To an NPC, "no" is an answer, and not short for north.
    if (actor.conversation && word.length < 3) return answer(actor, line);
    const way = knownWays(actor).find(({ name }) => name.startsWith(word));
    if (way && !rest) return go(actor, way.name);
    return fallBack(actor, line);
  }
  if (isSentence(actor, command, line)) return answer(actor, line);
  if (!rest && command.takes && !command.takes.startsWith("[")) throw new Refusal(usage(command));
  if (command.peaceful && actor.foe) throw new Refusal("Not in the middle of a fight.");
  command.run(actor, rest);
}

/** The whole reply, panels included, has been sent when this returns. */
export function runCommand(actor: Actor, typed: string): void {
  const line = tidyWords(typed);
  if (!line) return;
  settle(actor.world, () => {
    try {
      interpret(actor, line);
    } catch (error) {
      const isRefusal = error instanceof Refusal;
      show(actor, isRefusal ? error.text : "That went wrong inside the game. It has been logged.");
      if (!isRefusal) throw error;
    }
  });
}
