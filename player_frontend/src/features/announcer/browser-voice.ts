import type { Urgency } from "../../stores/announcements";
import { utteranceInChosenVoice } from "../../stores/speech-settings";

/** The browser's own speech. It keeps the queue itself, so that an interruption loses nothing. */
export class BrowserVoice {
  private queue: string[] = [];
  private current: { utterance: SpeechSynthesisUtterance; urgency: Urgency } | undefined;

  say(text: string, urgency: Urgency): void {
    if (urgency === "polite") {
      this.queue.push(text);
      if (!this.current) this.next();
      return;
    }
    if (this.current?.urgency === "polite") this.queue.unshift(this.current.utterance.text);
    this.cancel();
    this.speak(text, urgency);
  }

  stop(): void {
    this.queue = [];
    this.cancel();
  }

  private cancel(): void {
    if (!this.current) return;
    this.current = undefined;
    speechSynthesis.cancel();
  }

  private next(): void {
    this.current = undefined;
    const text = this.queue.shift();
    if (text !== undefined) this.speak(text, "polite");
  }

  private speak(text: string, urgency: Urgency): void {
    const utterance = utteranceInChosenVoice(text);
    utterance.onend = utterance.onerror = () => {
      if (this.current?.utterance === utterance) this.next();
    };
    this.current = { utterance, urgency };
    speechSynthesis.speak(utterance);
  }
}
