import * as z from "zod/mini";

export const inputModeSchema = z.object({ masked: z.boolean() });

const dimension = z.int().check(z.gte(1), z.lte(65_535));

export const terminalInfoSchema = z.object({
  cols: dimension,
  rows: dimension,
  screenReader: z.optional(z.boolean()),
});
export type TerminalInfo = z.infer<typeof terminalInfoSchema>;
