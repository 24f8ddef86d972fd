import { setTimeout as sleep } from "node:timers/promises";
import { HttpError } from "./errors";
import { WorkQueue } from "./work-queue";

/** Far beyond any real document, and far short of what overflows a stack when it is walked. */
const MAX_DEPTH = 64;

/** Parsing and validating hold up every player, for a time that grows with these. */
const MAX_MEMBERS = 10_000;
const MAX_VALUES = 50_000;

/** Large bodies take turns and each rests first, so that no flood of them takes the whole core. */
const LARGE_LENGTH = 16 * 1024;
const CHARACTERS_PER_MILLISECOND = 5000;
const largeBodies = new WorkQueue({ atOnce: 1, waiting: 32 });

function checkShape(json: string): void {
  const members: number[] = [];
  let values = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === "\\" ? 1 : 0;
    else if (character === "]" || character === "}") members.pop();
    else if (character === "[" || character === "{" || character === ",") {
      const count = character === "," ? (members.pop() ?? 0) + 1 : 1;
      if (members.push(count) > MAX_DEPTH) {
        throw new HttpError(400, "TOO_DEEP", `The JSON is nested over ${MAX_DEPTH} levels deep.`);
      }
      if (count > MAX_MEMBERS || ++values > MAX_VALUES) {
        const message = `The JSON has over ${MAX_VALUES} values, or over ${MAX_MEMBERS} in one list or object.`;
        throw new HttpError(413, "TOO_LARGE", message);
      }
    }
  }
}

/** Unlike Fastify's own parser, this lets a player name an alias `constructor` or `__proto__`. */
export async function parseJsonBody(body: string): Promise<unknown> {
  if (body === "") return undefined;
  if (body.length > LARGE_LENGTH) {
    await largeBodies.run(() => sleep(body.length / CHARACTERS_PER_MILLISECOND));
  }
  checkShape(body);
  try {
    return JSON.parse(body);
  } catch {
    // The parser's own message quotes the body, which may hold a password.
    throw new HttpError(400, "INVALID_JSON", "The body is not valid JSON.");
  }
}
