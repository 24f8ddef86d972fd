import * as z from "zod/mini";
import { defineSetting, getSetting } from "./settings-store";

/** `combat`, or a chat channel's id. */
export const unspokenChannels = defineSetting("speech.unspokenChannels", z.array(z.string()), []);

/** One to a line. A line of the game's that holds one is shown, but not spoken. */
export const speechFilters = defineSetting("speech.filters", z.string(), "");

export const combatSummaries = defineSetting("speech.combatSummaries", z.boolean(), false);
export const summarySeconds = defineSetting(
  "speech.summarySeconds",
  z.number().check(z.gte(3), z.lte(5)),
  4,
);

export const browserSpeech = defineSetting("speech.browser", z.boolean(), false);
export const speechRate = defineSetting("speech.rate", z.number().check(z.gte(0.5), z.lte(4)), 1);

/** By name. Empty is the browser's default. */
export const speechVoice = defineSetting("speech.voice", z.string(), "");

export function utteranceInChosenVoice(text: string): SpeechSynthesisUtterance {
  const utterance = new SpeechSynthesisUtterance(text);
  const wanted = getSetting(speechVoice);
  utterance.voice = speechSynthesis.getVoices().find(({ name }) => name === wanted) ?? null;
  utterance.rate = getSetting(speechRate);
  return utterance;
}
