import { Signal } from "../lib/signal";

/** `urgent` interrupts what is being said; `polite` waits its turn. */
export type Urgency = "polite" | "urgent";

export const announcements = new Signal<[text: string, urgency: Urgency]>();

/** Says something that is not in the transcript, by screen reader or by the browser's own speech. */
export function announce(text: string, urgency: Urgency = "polite"): void {
  announcements.emit(text, urgency);
}

/** The player wants the browser's own speech to stop, and to drop what it has yet to say. */
export const silenceRequests = new Signal<[]>();
