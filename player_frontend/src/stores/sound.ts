import { soundEnabled, volume } from "./preferences";
import { getSetting } from "./settings-store";

/** Each tone's notes, in hertz. They are synthesised, so they need no file and no allowed origin. */
const NOTES = {
  beep: [880],
  chime: [659, 988],
  bell: [1319, 1047, 784],
  alarm: [880, 587, 880, 587],
} as const;

export type Tone = keyof typeof NOTES;
export const TONES = Object.keys(NOTES) as Tone[];

const NOTE_SECONDS = 0.13;
const RING_SECONDS = 0.3;
/** A bare sine wave at full scale is far louder than a recording. */
const TONE_GAIN = 0.25;

/** From 0 to 1, and 0 while muted. */
export function playerVolume(): number {
  return getSetting(soundEnabled) ? getSetting(volume) / 100 : 0;
}

let audio: AudioContext | undefined;
let busyUntil = 0;

/** Plays at the player's volume. While one tone sounds others are dropped, so a flood is no din. */
export function playTone(tone: Tone): void {
  const level = playerVolume() * TONE_GAIN;
  if (level === 0) return;
  const context = (audio ??= new AudioContext());
  if (context.state !== "running") context.resume().catch(console.warn);
  if (context.currentTime < busyUntil) return;
  let start = context.currentTime;
  for (const frequency of NOTES[tone]) {
    const oscillator = new OscillatorNode(context, { frequency });
    const envelope = new GainNode(context);
    envelope.gain.setValueAtTime(level, start);
    envelope.gain.exponentialRampToValueAtTime(level / 1000, start + RING_SECONDS);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + RING_SECONDS);
    start += NOTE_SECONDS;
  }
  busyUntil = start;
}
