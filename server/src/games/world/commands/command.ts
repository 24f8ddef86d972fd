import type { Actor } from "../engine/state";

export const GROUPS = ["Moving", "Looking", "Things", "Fighting", "Talking", "You"] as const;

export interface Command {
  name: string;
  aliases?: readonly string[];
  group: (typeof GROUPS)[number];
  /** What follows the name, such as `ITEM`. In brackets, it may be left out. */
  takes?: string;
  help: string;
  /** No abbreviation runs it. */
  inFull?: true;
  /** Refused in a fight. */
  peaceful?: true;
  /** @throws Refusal, before changing anything. */
  run(actor: Actor, rest: string): void;
}
