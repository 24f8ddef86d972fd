import { HttpError } from "./errors";

/** Far beyond any real document, and far short of what overflows a stack when it is walked. */
const MAX_DEPTH = 64;

function isNestedTooDeeply(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length && depth <= MAX_DEPTH; index++) {
    const character = json[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === "\\" ? 1 : 0;
    else if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth--;
  }
  return depth > MAX_DEPTH;
}

/** Unlike Fastify's own parser, this lets a player name an alias `constructor` or `__proto__`. */
export function parseJsonBody(body: string): unknown {
  if (body === "") return undefined;
  if (isNestedTooDeeply(body)) {
    throw new HttpError(
      400,
      "TOO_DEEP",
      `The body's JSON is nested over ${MAX_DEPTH} levels deep.`,
    );
  }
  try {
    return JSON.parse(body);
  } catch {
    // The parser's own message quotes the body, which may hold a password.
    throw new HttpError(400, "INVALID_JSON", "The body is not valid JSON.");
  }
}
