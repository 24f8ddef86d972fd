import type { PackageData } from "@maid/shared/protocol";
import { tidyWords } from "../engine/chat";
import { Refusal, send, show } from "../engine/notify";
import * as quests from "../engine/quests";
import { settle } from "../engine/settle";
import type { Actor, Conversation } from "../engine/state";
import type { NpcDef } from "../pack/pack";
import { lines, link, plainProse, prose, styled, t, type Text } from "../view/text";
import { briefingFor } from "./briefing";
import { matchTopic, openTopics, suggestionsFor } from "./topics";

const REMEMBERED_EXCHANGES = 6;
const LONGEST_ANSWER = 600;

function voice(actor: Actor, npc: NpcDef, words: Text): void {
  show(actor, t`${styled("npc", npc.name)} says, "${words}"`);
}

function suggest(actor: Actor, conversation: Conversation): string[] {
  const suggestions = suggestionsFor(actor, conversation.npc);
  conversation.suggestions = suggestions;
  conversation.lastAt = actor.world.now();
  actor.replyTo = undefined;
  const choices = suggestions.map((ask, index) => t`  ${index + 1}. ${link(`answer ${ask}`, ask)}`);
  const hint = t`Type a number, or your own words, or ${link("bye")}.`;
  const needsHint = !actor.memories.has(conversation.npc.id);
  if (choices.length > 0) show(actor, lines(...choices, needsHint && hint));
  return suggestions;
}

export function endConversation(actor: Actor, reason: PackageData<"Dialogue.End">["reason"]): void {
  const { conversation } = actor;
  if (!conversation) return;
  const npcId = conversation.npc.id;
  actor.conversation = undefined;
  conversation.pending?.abort();
  if (conversation.pending) send(actor, "Dialogue.Typing", { npcId, typing: false });
  send(actor, "Dialogue.End", { npcId, reason });
}

/** Delivers messages and hands in finished quests. Returns what the NPC said of them. */
function doBusiness(actor: Actor, npc: NpcDef): string[] {
  const said: string[] = [];
  const say = (words: string): void => {
    said.push(words);
    voice(actor, npc, prose(words));
  };
  for (const { objective } of quests.wanting(actor, "talk", npc.id)) {
    if (objective.say) say(objective.say);
  }
  quests.noteDeed(actor, "talk", npc.id);
  for (const quest of quests.activeQuests(actor)) {
    if (quests.receiverOf(actor.world.pack, quest) !== npc) continue;
    if (!quests.isReady(actor, quest)) continue;
    say(quest.thanks);
    quests.finishQuest(actor, quest);
  }
  return said;
}

/** With `briefly`, a question follows at once, so the greeting is kept out of the terminal. */
export function startConversation(actor: Actor, npc: NpcDef, briefly = false): Conversation {
  endConversation(actor, "player");
  const conversation: Conversation = { npc, suggestions: [], lastAt: actor.world.now() };
  actor.conversation = conversation;
  const said = doBusiness(actor, npc);
  if (said.length === 0) {
    const waiting = quests.activeQuests(actor).find(({ giver }) => giver === npc.id);
    const greeting = waiting?.reminder ?? npc.greeting;
    said.push(greeting);
    if (!briefly) voice(actor, npc, prose(greeting));
  }
  send(actor, "Dialogue.Start", {
    npcId: npc.id,
    npcName: npc.name,
    npcTitle: npc.title ?? "",
    greeting: plainProse(said.join("\n")),
    suggestions: briefly ? suggestionsFor(actor, npc) : suggest(actor, conversation),
  });
  return conversation;
}

function respond(actor: Actor, conversation: Conversation, asked: string, answer: string): void {
  const npcId = conversation.npc.id;
  const memory = [...(actor.memories.get(npcId) ?? []), { asked, answer }];
  actor.memories.set(npcId, memory.slice(-REMEMBERED_EXCHANGES));
  const suggestions = suggest(actor, conversation);
  send(actor, "Dialogue.Response", { npcId, text: answer, suggestions, asked });
}

function answerFromTopics(actor: Actor, conversation: Conversation, asked: string): void {
  const { npc } = conversation;
  const topic = matchTopic(openTopics(actor, npc), asked);
  const isGreeting = /^(hello|hi|hey|greetings)\b/i.test(asked);
  const answer = topic?.say ?? (isGreeting ? npc.greeting : npc.shrug);
  voice(actor, npc, prose(answer));
  if (topic?.quest) quests.beginQuest(actor, topic.quest);
  const more = topic?.quest ? doBusiness(actor, npc) : [];
  respond(actor, conversation, asked, plainProse([answer, ...more].join("\n")));
}

/** False when there is no model, or it declines at once. Its words are only ever shown. */
function answerFromModel(actor: Actor, conversation: Conversation, asked: string): boolean {
  const { world } = actor;
  const { npc } = conversation;
  const pending = new AbortController();
  const promise = world.voice?.({
    characterId: actor.id,
    briefing: briefingFor(actor, npc),
    memory: actor.memories.get(npc.id) ?? [],
    asked,
    signal: pending.signal,
  });
  if (!promise) return false;
  conversation.pending = pending;
  send(actor, "Dialogue.Typing", { npcId: npc.id, typing: true });
  void promise.then((words) => {
    if (pending.signal.aborted) return;
    settle(world, () => {
      conversation.pending = undefined;
      send(actor, "Dialogue.Typing", { npcId: npc.id, typing: false });
      const answer = [...tidyWords(words ?? "")].slice(0, LONGEST_ANSWER).join("");
      if (!answer) return answerFromTopics(actor, conversation, asked);
      voice(actor, npc, answer);
      respond(actor, conversation, asked, answer);
    });
  });
  return true;
}

/** The player's own words decide whether a quest begins, so offers never go to a model. */
export function ask(actor: Actor, conversation: Conversation, asked: string): void {
  const { npc } = conversation;
  if (conversation.pending) throw new Refusal(`${npc.name} is still thinking about that.`);
  show(actor, t`You say to ${styled("npc", npc.name)}, "${asked}"`);
  const isOffer = matchTopic(openTopics(actor, npc), asked)?.quest !== undefined;
  if (isOffer || !answerFromModel(actor, conversation, asked)) {
    answerFromTopics(actor, conversation, asked);
  }
}
