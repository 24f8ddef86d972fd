const TOKEN = new RegExp(
  [
    /\\(?:x[\da-f]{2}|u[\da-f]{4}|[pu]\{\w[\w=]*\}|c[a-z]|k<[^>|()]+>|\d+|[^])/,
    /\[(?:\\[^]|[^\]\\])*\]/,
    /\((?:\?(?:<?[=!]|<[^>]*>|[a-z-]*:))?/,
    /(?:[*+?]|\{\d+(?:,\d*)?\})\??/,
    /[^]/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
);
const QUANTIFIER = /^(?:[*+?]|\{\d)/;
const LOOKAROUND = /^\(\?<?[=!]/;
const LITERAL = /^(?:\\([^a-z\d])|([^\\^$.\ud800-\udfff]))$/i;

function shortest(literals: readonly string[]): number {
  return literals.reduce((least, { length }) => Math.min(least, length), Infinity);
}

/** Reads up to the next `|` or `)`. The tokens are in reverse, so that the next one is the last. */
function readSequence(tokens: string[]): string[] {
  let best = [""];
  let run = "";
  const consider = (literals: string[]): void => {
    if (shortest(literals) > shortest(best)) best = literals;
  };
  while (tokens.length > 0 && tokens.at(-1) !== "|" && tokens.at(-1) !== ")") {
    const token = tokens.pop() ?? "";
    const inner = token.startsWith("(") ? readAlternatives(tokens) : undefined;
    const quantifier = QUANTIFIER.test(tokens.at(-1) ?? "") ? tokens.pop() : undefined;
    const literal = inner || quantifier ? null : LITERAL.exec(token);
    if (literal) {
      run += literal[1] ?? literal[2];
      continue;
    }
    consider([run]);
    run = "";
    if (inner && !LOOKAROUND.test(token) && (quantifier ?? "+").startsWith("+")) consider(inner);
  }
  consider([run]);
  return best;
}

function readAlternatives(tokens: string[]): string[] {
  const literals: string[] = [];
  do literals.push(...readSequence(tokens));
  while (tokens.pop() === "|");
  return literals;
}

/** Texts of which each match of a valid expression holds at least one. It may be the empty text. */
export function requiredLiterals(source: string): string[] {
  return readAlternatives([...(source.match(TOKEN) ?? [])].reverse());
}
