import * as z from "zod";

/** One setting. Its name in the table gives its flag, its variable and its key in `maid.yaml`. */
export interface Setting {
  /**
   * Gets a string from a flag or a variable, and any YAML value from the file. Its error message
   * ends the sentence "--flag must be ...".
   */
  schema: z.ZodType;
  default?: unknown;
  help: string;
  /** What `--help` calls the value, such as `N`. A setting with none is a switch. */
  value?: string;
  /** The flag may also stand alone, and its schema then gets `true`. */
  valueOptional?: true;
  /** A structure, which only `maid.yaml` can hold. */
  fileOnly?: true;
  /** A path. One in `maid.yaml` counts from that file's folder. */
  path?: true;
  /** May hold a password, so an error never quotes it. */
  secret?: true;
}

export type SettingsOf<Table extends Record<string, Setting>> = {
  [Name in keyof Table]: Table[Name] extends { default: unknown }
    ? z.output<Table[Name]["schema"]>
    : z.output<Table[Name]["schema"]> | undefined;
};

export function defineSettings<Table extends Record<string, Setting>>(table: Table): Table {
  return table;
}

/** A schema from a function that gives undefined for a bad value. */
export function parsedAs<T>(
  expected: string,
  parse: (text: string) => T | undefined,
): z.ZodType<T> {
  return z.unknown().transform((input, context) => {
    const isScalar = ["string", "number", "boolean"].includes(typeof input);
    const value = isScalar ? parse(String(input).trim()) : undefined;
    if (value !== undefined) return value;
    context.addIssue({ code: "custom", message: expected });
    return z.NEVER;
  });
}

export function wholeNumber(min: number, max?: number): z.ZodType<number> {
  const range = max === undefined ? `of ${min} or more` : `from ${min} to ${max}`;
  return parsedAs(`a whole number ${range}`, (text) => {
    const number = /^\d+$/.test(text) ? Number(text) : NaN;
    return number >= min && number <= (max ?? Number.MAX_SAFE_INTEGER) ? number : undefined;
  });
}

export const positiveInt = wholeNumber(1);

export const portNumber = wholeNumber(0, 65535);

export const text = parsedAs("some text", (value) => value || undefined);

export function parseOnOff(value: string): boolean | undefined {
  if (/^(true|yes|on|1)$/i.test(value)) return true;
  return /^(false|no|off|0)$/i.test(value) ? false : undefined;
}

export const onOff = parsedAs("true or false", parseOnOff);

export function oneOf<const Choice extends string>(...choices: Choice[]): z.ZodType<Choice> {
  return parsedAs(`one of ${choices.join(", ")}`, (value) =>
    choices.find((choice) => choice.toLowerCase() === value.toLowerCase()),
  );
}

/** The address as a `URL`, when it has one of these schemes. */
export function parseUrl(value: string, ...schemes: string[]): URL | undefined {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  return url && schemes.includes(url.protocol.slice(0, -1)) ? url : undefined;
}

export function urlWith(...schemes: string[]): z.ZodType<string> {
  const starts = schemes.map((scheme) => `${scheme}://`).join(" or ");
  return parsedAs(`an address that starts with ${starts}`, (value) =>
    parseUrl(value, ...schemes) ? value : undefined,
  );
}

/** Gives the origin of an address that has no path, or only `base`, as when copied from a browser. */
export function origin(expected: string, base = ""): z.ZodType<string> {
  return parsedAs(expected, (value) => {
    const url = parseUrl(value, "http", "https");
    if (!url || !["/", base, `${base}/`].includes(url.pathname)) return undefined;
    // The host goes into the Content-Security-Policy, where a semicolon would start a new rule.
    return /^[\w.:[\]-]+$/.test(url.host) ? url.origin : undefined;
  });
}

/** A YAML list, or one string with commas between its items. */
export function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  const split = (input: unknown): unknown[] => {
    if (typeof input === "string") return input.split(/[\s,]+/).filter(Boolean);
    return Array.isArray(input) ? input : [input];
  };
  return z.preprocess(split, z.array(item));
}
