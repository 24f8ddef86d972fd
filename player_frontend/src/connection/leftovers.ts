// Commands that a page still waited on as it went, kept so that a reload can say what became of them.
import * as z from "zod/mini";
import { readStored, writeStored } from "../lib/storage";

const leftoverSchema = z.object({ id: z.string(), shown: z.string(), sent: z.boolean() });
const storedSchema = z.object({ version: z.literal(1), commands: z.array(leftoverSchema) });

export type Leftover = z.infer<typeof leftoverSchema>;

export function keepLeftovers(characterId: string, commands: readonly Leftover[]): void {
  const stored = commands.length > 0 ? { version: 1, commands } : undefined;
  writeStored(`unconfirmed.${characterId}`, stored, "sessionStorage");
}

export function takeLeftovers(characterId: string): Leftover[] {
  const stored = readStored(`unconfirmed.${characterId}`, storedSchema, "sessionStorage");
  keepLeftovers(characterId, []);
  return stored?.commands ?? [];
}
