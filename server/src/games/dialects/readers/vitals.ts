import type { Vitals } from "@maid/shared/protocol";
import type { Figure, VitalKeys } from "../dialect";
import { defined, Fields } from "../fields";
import type { Model } from "../model";

export type Figures = Partial<Record<Figure, number>>;

const HEALTH = ["hp", "health", "hits", "hitpoints", "hit", "life"];
const MANA = ["mp", "mana", "mn", "gp", "magic", "spellpoints"];
const STAMINA = ["sp", "moves", "move", "mv", "movement", "stamina", "ep", "endurance"];

export function currentKeys(names: string[]): string[] {
  return names.flatMap((name) => [
    name,
    `cur${name}`,
    `current${name}`,
    `${name}cur`,
    `${name}current`,
  ]);
}

export function maximumKeys(names: string[]): string[] {
  return names.flatMap((name) => [`max${name}`, `${name}max`]);
}

const COMMON_VITAL_KEYS: Record<Figure, readonly string[]> = {
  hp: currentKeys(HEALTH),
  maxHp: [...maximumKeys(HEALTH), "mhp"],
  mp: currentKeys(MANA),
  maxMp: [...maximumKeys(MANA), "mmp", "mmn"],
  sp: currentKeys(STAMINA),
  maxSp: [...maximumKeys(STAMINA), "msp", "mmv"],
  xp: ["xp", "exp", "experience"],
  xpToLevel: ["xptolevel", ...maximumKeys(["xp", "exp", "experience"])],
  xpLeft: ["xpleft", "tnl", "xptnl", "exptnl", "experiencetnl"],
  xpPerLevel: ["xpperlevel", "perlevel"],
  xpPercent: ["xppercent"],
  level: ["level", "lvl"],
  coins: ["coins", "gold", "money"],
  maxWeight: ["maxweight"],
};

export const FIGURES = Object.keys(COMMON_VITAL_KEYS) as Figure[];

const BARS = [
  ["hp", "maxHp"],
  ["mp", "maxMp"],
  ["sp", "maxSp"],
] as const;

export function findFigures(fields: Fields, keys: VitalKeys = {}): Figures {
  const figures: Figures = {};
  for (const figure of FIGURES) {
    const value = fields.number(...(keys[figure] ?? COMMON_VITAL_KEYS[figure]));
    if (value !== undefined) figures[figure] = value;
  }
  return figures;
}

/** Merges figures into those known, and sends all of them if any has changed. */
export function updateVitals(figures: Figures, model: Model): void {
  const before = model.known.figures ?? {};
  if (FIGURES.every((figure) => (figures[figure] ?? before[figure]) === before[figure])) return;
  model.known.figures = { ...before, ...figures };
  const vitals = toVitals(model.known.figures);
  if (Object.keys(vitals).length > 0) model.emit("Char.Vitals", vitals);
}

export function readVitals(data: unknown, model: Model): void {
  const figures = findFigures(new Fields(data), model.dialect.vitals);
  for (const [current, maximum] of model.dialect.omitsZeroes ? BARS : []) {
    if (figures[maximum] ?? model.known.figures?.[maximum]) figures[current] ??= 0;
  }
  updateVitals(figures, model);
}

function toVitals({ xpLeft, xpPerLevel, xpPercent, ...vitals }: Figures): Vitals {
  if (xpPercent !== undefined) return { ...vitals, xp: xpPercent, xpToLevel: 100 };
  if (xpLeft === undefined || vitals.xpToLevel !== undefined) return vitals;
  if (vitals.xp !== undefined) return { ...vitals, xpToLevel: vitals.xp + xpLeft };
  const xp = xpPerLevel === undefined ? undefined : Math.max(xpPerLevel - xpLeft, 0);
  return defined({ ...vitals, xp, xpToLevel: xpPerLevel });
}
