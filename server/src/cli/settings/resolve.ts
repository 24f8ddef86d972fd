import path from "node:path";
import type * as z from "zod";
import { OperatorError } from "../../operator-error";
import { readConfigFile } from "./config-file";
import type { Setting } from "./define";
import { SETTINGS, type Settings } from "./index";
import { findSetting, keyOf, nearestFlag, variableOf, type Given } from "./names";

type Environment = Record<string, string | undefined>;

function variablesOf(env: Environment): [variable: string, key: string][] {
  return Object.keys(env)
    .filter((variable) => variable.startsWith("MAID_") && env[variable])
    .map((variable) => [variable, variable.slice("MAID_".length)]);
}

function readEnvironment(env: Environment): Given[] {
  return variablesOf(env).flatMap(([variable, key]) => {
    const spelling = findSetting(key);
    return spelling ? [{ ...spelling, value: env[variable], place: variable }] : [];
  });
}

/** Only warnings, since container platforms set variables of their own that start with MAID_. */
export function misspeltVariables(env: Environment): string[] {
  return variablesOf(env).flatMap(([variable, key]) => {
    const nearest = findSetting(key) ? undefined : nearestFlag(key);
    return nearest ? [`${variable} is no setting. Did you mean ${variableOf(nearest)}?`] : [];
  });
}

function describeFault(given: Given, setting: Setting, issues: z.core.$ZodIssue[]): string {
  if (setting.fileOnly) {
    return issues
      .map(({ path, message }) => `${given.placeOf?.(path) ?? given.place}: ${message}`)
      .join("\n");
  }
  const quoted = setting.secret ? "" : `, not ${JSON.stringify(given.value)}`;
  return `${given.place} must be ${issues[0]?.message}${quoted}.`;
}

function parse(given: Given, setting: Setting): unknown {
  const { data, error } = setting.schema.safeParse(given.value);
  if (error) throw new OperatorError(describeFault(given, setting, error.issues));
  if (given.folder && typeof data === "string") return path.resolve(given.folder, data);
  return given.negated ? !data : data;
}

/**
 * Flags win, then the environment, then the file, then the defaults.
 * @param flags By the names of the table, with `config` for the file.
 */
export function resolveSettings(flags: Record<string, unknown>, env: Environment = {}): Settings {
  const file = typeof flags.config === "string" ? flags.config : env.MAID_CONFIG || undefined;
  const sources = [
    ...Object.entries(flags)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => ({ name, value, negated: false, place: `--${keyOf(name)}` })),
    ...readEnvironment(env),
    ...readConfigFile(file),
  ];
  const entries = [...SETTINGS].map(([name, setting]) => {
    const given = sources.find((source) => source.name === name);
    if (given) return [name, parse(given, setting)];
    return [
      name,
      setting.default === undefined ? undefined : setting.schema.parse(setting.default),
    ];
  });
  return Object.fromEntries(entries) as Settings;
}
