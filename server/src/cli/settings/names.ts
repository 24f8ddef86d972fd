import { closest } from "../../suggest";
import type { Setting } from "./define";
import { SETTINGS } from "./index";

export function keyOf(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function isSwitch(setting: Setting): boolean {
  return !setting.value && !setting.fileOnly;
}

/** The flag without its dashes. A switch that is on by default goes by the name that turns it off. */
export function flagOf(name: string, setting: Setting): string {
  return isSwitch(setting) && setting.default === true ? `no-${keyOf(name)}` : keyOf(name);
}

export function variableOf(flag: string): string {
  return `MAID_${flag.replaceAll("-", "_").toUpperCase()}`;
}

export interface Spelling {
  name: string;
  /** As in `no-guests`. */
  negated: boolean;
}

function squash(key: string): string {
  return key.toLowerCase().replace(/[-_]/g, "");
}

/** The setting that a key means, whether it is spelt `max-players`, `max_players` or `maxPlayers`. */
export function findSetting(key: string): Spelling | undefined {
  for (const [name, setting] of SETTINGS) {
    if (squash(key) === squash(name)) return { name, negated: false };
    if (isSwitch(setting) && squash(key) === `no${squash(name)}`) return { name, negated: true };
  }
  return undefined;
}

/** The flag that a misspelt key most likely meant, if any is near. */
export function nearestFlag(key: string): string | undefined {
  const flags = [...SETTINGS].flatMap(([name, setting]) => [keyOf(name), flagOf(name, setting)]);
  return closest(key.replaceAll("_", "-"), flags);
}

/** A value as the operator gave it, and where. */
export interface Given extends Spelling {
  value: unknown;
  /** Such as `--port`, `MAID_PORT` or `maid.yaml:3: port`. */
  place: string;
  /** The place of a part of a structure, such as `maid.yaml:5: dialect.vitals`. */
  placeOf?(path: PropertyKey[]): string;
  /** What a relative path counts from, if not the working folder. */
  folder?: string;
}
