import { activeQuests, isDone, offeredQuests } from "../engine/quests";
import type { Actor } from "../engine/state";
import type { NpcDef, QuestDef } from "../pack/pack";

const MOST_SUGGESTIONS = 4;

/** Any of these asks for a quest, whatever the pack calls it. */
const WORK_WORDS = ["quest", "work", "job", "task"];

export interface Topic {
  ask?: string;
  keywords: string[];
  say: string;
  /** The quest that raising it begins. */
  quest?: QuestDef;
}

/** What this NPC will discuss with this player now, the most pressing first. */
export function openTopics(actor: Actor, npc: NpcDef): Topic[] {
  const offers = offeredQuests(actor, npc).map((quest) => ({
    ask: quest.ask,
    keywords: [...quest.keywords, ...WORK_WORDS],
    say: quest.offer,
    quest,
  }));
  const reminders = activeQuests(actor)
    .filter(({ giver }) => giver === npc.id)
    .map(({ keywords, reminder, description }) => ({
      keywords: [...keywords, ...WORK_WORDS],
      say: reminder ?? description,
    }));
  return [...offers, ...npc.topics.filter(({ after }) => isDone(actor, after)), ...reminders];
}

/** Lower-case words between single spaces, with plurals made singular, roughly. */
function wordsOf(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return ` ${words.map((word) => (word.length > 3 ? word.replace(/s$/, "") : word)).join(" ")} `;
}

/** The topic whose suggestion was given word for word, else the one with most keywords in it. */
export function matchTopic(topics: readonly Topic[], text: string): Topic | undefined {
  const heard = wordsOf(text);
  let best: Topic | undefined;
  let most = 0;
  for (const topic of topics) {
    if (topic.ask && wordsOf(topic.ask) === heard) return topic;
    const hits = topic.keywords.filter((keyword) => heard.includes(wordsOf(keyword))).length;
    if (hits > most) [best, most] = [topic, hits];
  }
  return best;
}

/** Whether these words mean something to the NPC that the actor is talking to. */
export function raisesTopic(actor: Actor, text: string): boolean {
  const npc = actor.conversation?.npc;
  return npc !== undefined && matchTopic(openTopics(actor, npc), text) !== undefined;
}

/** Offers of work first, and what has just been asked last. */
export function suggestionsFor(actor: Actor, npc: NpcDef): string[] {
  const asked = actor.memories.get(npc.id)?.map((exchange) => exchange.asked) ?? [];
  return openTopics(actor, npc)
    .flatMap(({ ask }) => ask ?? [])
    .sort((a, b) => asked.lastIndexOf(a) - asked.lastIndexOf(b))
    .slice(0, MOST_SUGGESTIONS);
}
