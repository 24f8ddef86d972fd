import { ask, endConversation, startConversation } from "../dialogue/conversation";
import { Refusal, show } from "../engine/notify";
import type { Actor } from "../engine/state";
import type { NpcDef } from "../pack/pack";
import { npcsNear } from "../view/room";
import { link, t } from "../view/text";
import type { Command } from "./command";
import { findMonster, findNpc, findPlayerHere, quoted, refuse, splitWord } from "./targets";

/** No one says more to an NPC, and it bounds what a model is sent. */
const LONGEST_QUESTION = 300;

function chooseNpc(actor: Actor, typed: string): NpcDef {
  if (!typed) return npcsNear(actor)[0] ?? refuse("There is no one here to talk to.");
  const npc = findNpc(actor, typed);
  if (npc) return npc;
  if (findPlayerHere(actor, typed)) refuse("That is a player. Use say or tell.");
  if (findMonster(actor, typed)) refuse("It is not much of a talker.");
  return refuse(`There is no one called ${quoted(typed)} here.`);
}

export function answer(actor: Actor, words: string): void {
  const { conversation } = actor;
  if (!conversation) throw new Refusal(t`You are not in a conversation. Try ${link("talk")}.`);
  if (words.length > LONGEST_QUESTION) refuse(`Keep it under ${LONGEST_QUESTION} characters.`);
  const chosen = /^\d+$/.test(words)
    ? (conversation.suggestions[Number(words) - 1] ?? refuse("There is no such suggestion."))
    : words;
  ask(actor, conversation, chosen);
}

function askAbout(actor: Actor, rest: string): void {
  const [, whom, subject] = /^(.+?) about (.+)$/i.exec(rest) ?? [rest, ...splitWord(rest)];
  const named = whom && whom.length > 2 ? findNpc(actor, whom) : undefined;
  const npc = named ?? actor.conversation?.npc ?? chooseNpc(actor, "");
  const words = named ? subject : rest.replace(/^about /i, "");
  if (!words) return void startConversation(actor, npc);
  if (actor.conversation?.npc !== npc) startConversation(actor, npc, true);
  answer(actor, /(^| )about /i.test(rest) ? `What about ${words.replace(/\?$/, "")}?` : words);
}

export const conversingCommands: Command[] = [
  {
    name: "talk",
    aliases: ["greet", "hello", "hi", "speak"],
    group: "Talking",
    takes: "[PERSON]",
    help: "Starts a conversation with one of the locals, and hands in any quest that is finished.",
    peaceful: true,
    run: (actor, rest) =>
      void startConversation(actor, chooseNpc(actor, rest.replace(/^(to|with) /i, ""))),
  },
  {
    name: "answer",
    group: "Talking",
    takes: "WORDS",
    help: "Says something in a conversation. The number of a suggestion will do alone, as will words that are no command.",
    run: answer,
  },
  {
    name: "ask",
    group: "Talking",
    takes: "PERSON about SUBJECT",
    help: "Asks one of the locals about anything.",
    peaceful: true,
    run: askAbout,
  },
  {
    name: "bye",
    aliases: ["endconversation", "goodbye"],
    group: "Talking",
    help: "Ends a conversation.",
    run(actor: Actor): void {
      const { npc } = actor.conversation ?? refuse("You are not in a conversation.");
      show(actor, `You take your leave of ${npc.name}.`);
      endConversation(actor, "player");
    },
  },
];
