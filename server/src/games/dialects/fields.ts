import { plainText } from "../text/clean-text";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function asList(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return value === undefined || value === null ? [] : [value];
}

/** Takes `9`, `"9"`, `"1,250"` and `"8 (57.2%)"`. */
export function asNumber(value: unknown): number | undefined {
  const number = typeof value === "string" ? Number.parseFloat(value.replaceAll(",", "")) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

/** Plain text, or undefined when there is none. */
export function asText(value: unknown): string | undefined {
  if (typeof value === "number") return String(value);
  return typeof value === "string" ? plainText(value).trim() || undefined : undefined;
}

function asFlag(value: unknown): boolean | undefined {
  if (typeof value === "boolean") return value;
  const text = asText(value);
  return text === undefined ? undefined : !/^(0|false|no|off)$/i.test(text);
}

/** `maxHp`, `max_hp` and `MAXHP` are one key. */
export function foldKey(key: string): string {
  return key.toLowerCase().replace(/[_\- ]/g, "");
}

/** The object without the fields that the game did not supply. */
export function defined<Shape extends object>(shape: Shape): Shape {
  return Object.fromEntries(Object.entries(shape).filter(([, v]) => v !== undefined)) as Shape;
}

/** An object from a game. Each getter takes folded spellings, and uses the first that has a value. */
export class Fields {
  private readonly values = new Map<string, unknown>();

  constructor(data: unknown) {
    if (!isRecord(data)) return;
    for (const key of Object.keys(data)) this.values.set(foldKey(key), data[key]);
  }

  has(...keys: string[]): boolean {
    return keys.some((key) => this.values.has(key));
  }

  get(...keys: string[]): unknown {
    return this.first(keys, (value) => value ?? undefined);
  }

  inner(...keys: string[]): Fields {
    return new Fields(this.get(...keys));
  }

  number(...keys: string[]): number | undefined {
    return this.first(keys, asNumber);
  }

  text(...keys: string[]): string | undefined {
    return this.first(keys, asText);
  }

  flag(...keys: string[]): boolean | undefined {
    return this.first(keys, asFlag);
  }

  private first<Value>(keys: string[], read: (value: unknown) => Value): Value | undefined {
    for (const key of keys) {
      const value = read(this.values.get(key));
      if (value !== undefined) return value;
    }
    return undefined;
  }
}
