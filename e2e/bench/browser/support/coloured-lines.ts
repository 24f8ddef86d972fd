const FOES = ["goblin", "harbour rat", "drowned sailor", "gull", "smuggler"];
const BATCH = 500;

/** About 80 characters, with colours of all three kinds. */
function colouredLine(number: number): string {
  const foe = FOES[number % FOES.length];
  return (
    `[${number}] \x1b[1;3${1 + (number % 6)}mThe ${foe}\x1b[0m swings wildly at you and ` +
    `\x1b[38;5;${16 + (number % 216)}mlands a blow\x1b[0m for ` +
    `\x1b[38;2;255;${number % 256};80m${number % 97} damage\x1b[0m.\r\n`
  );
}

/** The lines numbered `from` to `to`, a few hundred at a time. */
export function* colouredLines(from: number, to: number): Generator<string> {
  for (let first = from; first <= to; first += BATCH) {
    const length = Math.min(BATCH, to - first + 1);
    yield Array.from({ length }, (_, index) => colouredLine(first + index)).join("");
  }
}
