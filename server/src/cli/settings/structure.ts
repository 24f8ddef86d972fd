import * as z from "zod";
import { suggest } from "../../suggest";

/** A YAML table with only these keys. One that is left empty counts as absent. */
export function table<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const keys = Object.keys(shape);
  const error = `must be a table with keys such as ${keys.slice(0, 3).join(", ")}.`;
  return z.preprocess(
    (input, context) => {
      if (typeof input !== "object" || input === null || Array.isArray(input)) return input;
      const entries = Object.entries(input).filter(([, value]) => value !== null);
      // One issue for each, with the key in its path, so that the error can name its line.
      for (const [key] of entries.filter(([key]) => !keys.includes(key))) {
        const message = `is no key here. ${suggest(key, keys)}`;
        context.addIssue({ code: "custom", path: [key], message });
      }
      return Object.fromEntries(entries);
    },
    z.object(shape, { error }),
  );
}

/** A YAML list, or its only item by itself. */
export function oneOrMore<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.unknown().transform((input, context) => {
    const { data, error } = (Array.isArray(input) ? z.array(item) : item).safeParse(input);
    for (const { path, message } of error?.issues ?? []) {
      context.addIssue({ code: "custom", path, message });
    }
    return (Array.isArray(input) ? data : [data]) as Item[];
  });
}

/** YAML reads text that starts with `{` or `[`, or holds `: `, as a structure. */
export const quotedText = z
  .string("must be text. Put it in single quotes.")
  .min(1, "must not be empty.");
