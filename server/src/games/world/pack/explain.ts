import { toPlainLine } from "@maid/shared/protocol";
import { z } from "zod";
import { suggest } from "../../../suggest";
import type { Path } from "../../../yaml-file";
import { SECTIONS, type Section } from "./fields";
import type { SourceFile } from "./source-file";

const KINDS = new Map([
  ["string", "text (put quotes round it)"],
  ["number", "a number"],
  ["int", "a whole number"],
  ["boolean", "true or false"],
  ["array", "a list, such as [a, b]"],
  ["tuple", "a list, such as [0, 0, 0]"],
]);

/** YAML reads `{ name: Small, grey }` as a name and a field "grey" with no value. */
const AFTER_COMMA = "Inside { }, put quotes round text that holds a comma.";

export function quote(text: unknown): string {
  return `"${String(text).slice(0, 60)}"`;
}

export function isSection(name: unknown): name is Section {
  return typeof name === "string" && Object.hasOwn(SECTIONS, name);
}

function subject(path: Path): string {
  const [section, id, ...rest] = path;
  if (!isSection(section) || id === undefined) {
    return path.length > 0 ? quote(path.join(".")) : "the file";
  }
  if (rest[0] === "exits" && rest.length > 1 && (rest[2] ?? "to") === "to") {
    return `exit ${quote(rest[1])} of ${quote(id)}`;
  }
  const entry = `${SECTIONS[section]} ${quote(id)}`;
  const field = rest.map((step) => (typeof step === "number" ? step + 1 : step)).join(".");
  return field ? `${quote(field)} of ${entry}` : entry;
}

/** One line: the place, the thing, and what is wrong with it. */
export function fault(file: SourceFile, path: Path, predicate: string): string {
  const verb = path.at(-1) === "to" ? predicate.replace(/^names/, "leads to") : predicate;
  return toPlainLine(`${file.locate(path)}: ${subject(path)} ${verb}`);
}

/** The names of every field of a schema, at any depth. */
function fieldNames(schema: z.ZodType): Set<string> {
  const names = new Set<string>();
  z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override: ({ jsonSchema }) => {
      for (const name of Object.keys(jsonSchema.properties ?? {})) names.add(name);
    },
  });
  return names;
}

function predicateOf(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case "invalid_type":
      if (issue.input === undefined) return "is missing. Add it.";
      if (issue.input === null) return "is empty. Give it a value, or remove it.";
      return `must be ${KINDS.get(issue.expected) ?? "a mapping of names to values"}.`;
    case "invalid_key":
      return issue.issues.map(predicateOf).join(" ");
    case "invalid_value": {
      if (issue.values.length === 1) return issue.message;
      const choices = issue.values.map(String);
      const typed = String(issue.input);
      return `cannot be ${quote(typed)}. ${suggest(typed, choices)}`;
    }
    case "too_small":
      if (issue.origin === "string") return "is empty. Write something.";
      return `is too small. The least is ${issue.minimum}.`;
    case "too_big":
      return `is too ${issue.origin === "number" ? "big" : "long"}. The most is ${issue.maximum}.`;
    default:
      return issue.message;
  }
}

/** Parses the value at `path` of a file, or adds its faults to the list. */
export function parseAt<Schema extends z.ZodType>(
  file: SourceFile,
  path: Path,
  value: unknown,
  schema: Schema,
  faults: string[],
): z.output<Schema> | undefined {
  const result = schema.safeParse(value, { reportInput: true });
  for (const issue of result.error?.issues ?? []) {
    const place = [...path, ...issue.path];
    if (issue.code !== "unrecognized_keys") {
      faults.push(fault(file, place, predicateOf(issue)));
      continue;
    }
    for (const key of issue.keys) {
      const others = [...fieldNames(schema)].filter((name) => name !== key);
      const cure = issue.input?.[key] === null ? AFTER_COMMA : "Remove it.";
      faults.push(fault(file, [...place, key], `is no field. ${suggest(key, others, cure)}`));
    }
  }
  return result.data;
}
