import { uniqueId } from "@maid/shared/socket";
import { t } from "i18next";
import * as z from "zod/mini";
import {
  defineSetting,
  replaceSettings,
  useSettingsStore,
  type SettingValues,
} from "../../../stores/settings-store";
import { GROUP_PREFIX, groupKeys } from "./group-keys";
import { groupSchema, type Group, type Rule } from "./schema";

// So that an imported file cannot put a damaged group in the place of a good one.
defineSetting(`${GROUP_PREFIX}*`, z.optional(groupSchema), undefined);

const parsed = new WeakMap<object, Group | undefined>();
let latest: readonly Group[] = [];

/** A group that this version cannot read is left in the settings as it is, and not used. */
function readGroup(values: SettingValues, key: string): Group | undefined {
  const raw = values[key];
  if (typeof raw !== "object" || raw === null) return undefined;
  if (!parsed.has(raw)) parsed.set(raw, groupSchema.safeParse(raw).data);
  const group = parsed.get(raw);
  return group && GROUP_PREFIX + group.id === key ? group : undefined;
}

/** By name, which is also the order that their rules apply in. The same list until one changes. */
export function allGroups(): readonly Group[] {
  const { values } = useSettingsStore.getState();
  const groups = groupKeys(values)
    .flatMap((key) => readGroup(values, key) ?? [])
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  if (groups.length !== latest.length || groups.some((group, at) => group !== latest[at])) {
    latest = groups;
  }
  return latest;
}

export function useGroups(): readonly Group[] {
  return useSettingsStore(allGroups);
}

export function isFor(group: Group, characterId: string): boolean {
  return group.characterId === undefined || group.characterId === characterId;
}

/** The rules of the groups that are switched on for this character. */
export function rulesInUse(characterId: string): Rule[] {
  return allGroups().flatMap((group) =>
    group.enabled && isFor(group, characterId) ? group.rules : [],
  );
}

export function newGroup(name: string): Group {
  return { version: 1, id: uniqueId(), name, enabled: true, rules: [] };
}

/** Saves some groups and deletes others, in one change. */
export function saveGroups(saved: readonly Group[], deleted: readonly Group[] = []): void {
  const values = { ...useSettingsStore.getState().values };
  for (const { id } of deleted) delete values[GROUP_PREFIX + id];
  for (const group of saved) values[GROUP_PREFIX + group.id] = group;
  replaceSettings(values);
}

/** Where a rule goes when the player names no group. It may not be saved yet. */
export function defaultGroup(characterId: string): Group {
  const own = allGroups().find(
    (group) => group.enabled && !group.source && isFor(group, characterId),
  );
  return own ?? newGroup(t("automation:group.default"));
}

export function groupOf(ruleId: string): Group | undefined {
  return allGroups().find(({ rules }) => rules.some(({ id }) => id === ruleId));
}

function without(group: Group, ruleId: string): Group {
  return { ...group, rules: group.rules.filter(({ id }) => id !== ruleId) };
}

/** Puts the rule in its old place in the group, or at its end, and takes it out of any other. */
export function saveRule(rule: Rule, target: Group): void {
  const group = allGroups().find(({ id }) => id === target.id) ?? target;
  const before = groupOf(rule.id);
  const at = group.rules.findIndex(({ id }) => id === rule.id);
  const rules = at === -1 ? [...group.rules, rule] : group.rules.with(at, rule);
  const left = before && before.id !== group.id ? [without(before, rule.id)] : [];
  saveGroups([...left, { ...group, rules }]);
}

export function deleteRule(ruleId: string): void {
  const group = groupOf(ruleId);
  if (group) saveGroups([without(group, ruleId)]);
}

type Switch = Pick<Rule, "enabled" | "slow">;

export function changeRule(ruleId: string, change: Switch | { key: string }): void {
  const group = groupOf(ruleId);
  const rule = group?.rules.find(({ id }) => id === ruleId);
  if (group && rule) saveRule({ ...rule, ...change }, group);
}

export function switchRule(ruleId: string, state: Switch): void {
  changeRule(ruleId, { slow: undefined, ...state });
}

/** Tells whether there was room to move. */
export function moveRule(ruleId: string, by: -1 | 1): boolean {
  const group = groupOf(ruleId);
  const from = group?.rules.findIndex(({ id }) => id === ruleId) ?? -1;
  const [rule, other] = [group?.rules[from], group?.rules[from + by]];
  if (!group || !rule || !other) return false;
  saveGroups([{ ...group, rules: group.rules.with(from, other).with(from + by, rule) }]);
  return true;
}
