import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { OperatorError } from "../operator-error";

/** At a terminal it asks twice, and shows nothing that is typed. From a pipe it takes the first line. */
export async function readPassword(
  input: Readable & { isTTY?: boolean },
  prompts: Writable,
): Promise<string> {
  const terminal = input.isTTY === true;
  // With no `output`, readline still edits the line, and echoes none of it.
  const reader = createInterface({ input, terminal, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();
  const ask = async (prompt: string): Promise<string> => {
    if (terminal) prompts.write(prompt);
    const line = await lines.next();
    if (terminal) prompts.write("\n");
    if (line.done) throw new OperatorError("No password was given, so nothing was changed.");
    return line.value;
  };
  try {
    const password = await ask("Password: ");
    if (!terminal || password === (await ask("The same again: "))) return password;
    throw new OperatorError("The two passwords differ, so nothing was changed.");
  } finally {
    reader.close();
  }
}
