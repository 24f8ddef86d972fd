import type { Tone } from "../../../stores/sound";

/** One thing to do, with nothing left to fill in. */
export type Step =
  | { type: "send" | "echo" | "speak" | "notify"; text: string }
  | { type: "wait"; seconds: number }
  | { type: "set"; name: string; text: string }
  | { type: "sound"; tone: Tone }
  /** With no state given, it changes to the other. */
  | { type: "group"; name: string; enabled: boolean | undefined }
  | { type: "alias"; name: string; text: string }
  /** A line such as `#gag {text}`, which makes or removes a rule. */
  | { type: "tintin"; text: string }
  | { type: "record"; name: string }
  | { type: "stop" | "resume" };

export const MAX_DEPTH = 5;
export const MAX_COMMANDS = 20;
export const MAX_WALK = 500;

/** Ends an expansion, of which nothing is then done. */
export class ExpansionError extends Error {
  constructor(
    readonly reason: "depth" | "count" | "walk" | "noMacro" | "usage",
    readonly subject: string,
  ) {
    super(reason);
  }
}
