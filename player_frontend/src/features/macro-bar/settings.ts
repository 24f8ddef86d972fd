import * as z from "zod/mini";
import { defineSetting } from "../../stores/settings-store";

const buttonSchema = z.object({ label: z.string(), commands: z.string() });
export type MacroButton = z.infer<typeof buttonSchema>;

const bankSchema = z.object({ name: z.string(), buttons: z.array(buttonSchema) });
export type Bank = z.infer<typeof bankSchema>;

export const BAR_MODES = ["touch", "always", "never"] as const;
export const barShown = defineSetting<string>("macroBar.shown", z.enum(BAR_MODES), "touch");

/** Null until the player edits them: the first banks follow the game and the language. */
export const savedBanks = defineSetting(
  "macroBar.banks",
  z.nullable(z.object({ version: z.literal(1), banks: z.array(bankSchema) })),
  null,
);
