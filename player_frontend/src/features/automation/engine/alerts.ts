// What a rule's "speak" and "notify" do.
import { announce } from "../../../stores/announcements";
import { notify } from "../../../stores/notify";
import { screenReaderMode } from "../../../stores/preferences";
import { getSetting } from "../../../stores/settings-store";
import { playerVolume } from "../../../stores/sound";
import { browserSpeech, utteranceInChosenVoice } from "../../../stores/speech-settings";
import { showToast } from "../../../stores/toast-store";

/** Speech is slow: behind more than this, it would tell of what is long past. */
const MOST_UNSPOKEN = 5;
const unspoken = new Set<SpeechSynthesisUtterance>();

/** A player who has the game spoken gets the words in their turn. Any other hears just these. */
export function speak(text: string): void {
  const isListening = getSetting(screenReaderMode) || getSetting(browserSpeech);
  if (isListening || playerVolume() === 0 || !("speechSynthesis" in window)) return announce(text);
  if (unspoken.size >= MOST_UNSPOKEN) return;
  const utterance = utteranceInChosenVoice(text);
  utterance.volume = playerVolume();
  utterance.onend = () => unspoken.delete(utterance);
  // A browser may have no voice, and the player a screen reader.
  utterance.onerror = () => unspoken.delete(utterance) && announce(text);
  unspoken.add(utterance);
  speechSynthesis.speak(utterance);
}

export function stopSpeaking(): void {
  if (unspoken.size === 0) return;
  unspoken.clear();
  speechSynthesis.cancel();
}

export function alertPlayer(title: string, text: string): void {
  if (document.hidden) notify(title, text, text);
  else showToast(text);
}
