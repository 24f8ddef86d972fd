import * as z from "zod/mini";
import { toPlainLine } from "../text";

const template = z.optional(z.string());

const channelActionsSchema = z.object({ speak: template, join: template, leave: template });

/** How one game spells each panel action. An action that is absent is not offered. */
export const actionsSchema = z.object({
  /** With `{direction}`. */
  move: template,
  /** With `{direction}`. Absent in a game where a step opens the door by itself. */
  open: template,
  /** From here to `attack`, with `{target}`: the thing's `keyword`, else its `id`. */
  look: template,
  get: template,
  drop: template,
  wear: template,
  /** For weapons, in a game that does not `wear` them. */
  wield: template,
  remove: template,
  use: template,
  talk: template,
  attack: template,
  /** With `{target}` and `{text}`. */
  tell: template,
  /** With `{channel}` and `{text}`. */
  speak: template,
  /** With `{channel}`. */
  join: template,
  leave: template,
  /** An answer in a dialogue, with `{text}`. */
  reply: template,
  endDialogue: template,
  /** Spellings for one channel, by its id. Empty text means that the channel lacks the action. */
  channels: z.optional(z.record(z.string(), channelActionsSchema)),
});
export type Actions = z.infer<typeof actionsSchema>;
export type ActionName = Exclude<keyof Actions, "channels">;

export type ActionValues = Partial<Record<"direction" | "target" | "channel" | "text", string>>;

/** Fills a template in one pass, so that a value is never read as a placeholder or a second line. */
export function fillAction(actionTemplate: string, values: ActionValues): string {
  return actionTemplate
    .replace(/\{(direction|target|channel|text)\}/g, (_match, name: keyof ActionValues) =>
      toPlainLine(values[name] ?? ""),
    )
    .trim();
}
