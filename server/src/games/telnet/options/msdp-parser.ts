export type MsdpValue = string | MsdpValue[] | { [name: string]: MsdpValue };

const [VAR, VAL, TABLE_OPEN, TABLE_CLOSE, ARRAY_OPEN, ARRAY_CLOSE] = [
  "\x01",
  "\x02",
  "\x03",
  "\x04",
  "\x05",
  "\x06",
];
const TOKEN = /[\x01-\x06]|[^\x01-\x06]+/g;
const MAX_DEPTH = 16;

/** The variables of one subnegotiation. What is malformed is skipped. */
export function parseMsdp(text: string): Record<string, MsdpValue> {
  const tokens = text.match(TOKEN) ?? [];
  let index = 0;

  function take(token: string): boolean {
    if (tokens[index] !== token) return false;
    index++;
    return true;
  }

  function readText(): string {
    return /^[\x01-\x06]/.test(tokens[index] ?? VAR) ? "" : (tokens[index++] ?? "");
  }

  function readValues(depth: number): MsdpValue[] {
    const values: MsdpValue[] = [];
    while (take(VAL)) {
      if (depth < MAX_DEPTH && take(TABLE_OPEN)) values.push(readTable(depth + 1));
      else if (depth < MAX_DEPTH && take(ARRAY_OPEN)) {
        values.push(readValues(depth + 1));
        take(ARRAY_CLOSE);
      } else values.push(readText());
    }
    return values;
  }

  function readTable(depth: number): Record<string, MsdpValue> {
    const entries: [string, MsdpValue][] = [];
    while (index < tokens.length && !(depth > 0 && take(TABLE_CLOSE))) {
      if (tokens[index++] !== VAR) continue;
      const name = readText();
      const values = readValues(depth);
      entries.push([name, values.length > 1 ? values : (values[0] ?? "")]);
    }
    return Object.fromEntries(entries);
  }

  return readTable(0);
}
