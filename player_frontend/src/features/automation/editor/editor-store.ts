import { t } from "i18next";
import { create } from "zustand";
import { announce } from "../../../stores/announcements";
import { ruleTitle } from "../rules/describe";
import { allGroups, deleteRule, groupOf, saveGroups, saveRule } from "../rules/groups";
import type { Group, Rule } from "../rules/schema";
import { setVariable } from "../rules/variables";
import { faultsOf, trimmed } from "./drafts";

/** A rule and the group that it is to be in or, with no rule, the group itself. */
export interface Draft {
  group: Group;
  rule?: Rule;
}

interface EditorState {
  /** It outlives the dialog, so that Escape loses nothing. */
  draft: Draft | undefined;
  changed: boolean;
  /** How often saving this draft was refused. Faults show from the first time. */
  refusals: number;
  /** The rule or group whose row gets the focus back. */
  lastId: string | undefined;
  deleted: { title: string; undo(): void } | undefined;
}

export const useEditor = create<EditorState>(() => ({
  draft: undefined,
  changed: false,
  refusals: 0,
  lastId: undefined,
  deleted: undefined,
}));

export function idOf({ rule, group }: Draft): string {
  return (rule ?? group).id;
}

export function changeDraft(change: Partial<Draft>): void {
  useEditor.setState(({ draft }) => ({ draft: draft && { ...draft, ...change }, changed: true }));
}

export function closeDraft(): void {
  useEditor.setState(({ draft }) => ({
    draft: undefined,
    changed: false,
    lastId: draft && idOf(draft),
  }));
}

function stored(group: Group): Group | undefined {
  return allGroups().find(({ id }) => id === group.id);
}

/** Tells whether it was fit to be saved. */
export function saveDraft(): boolean {
  const { draft, refusals } = useEditor.getState();
  if (!draft) return true;
  const { group } = draft;
  const rule = draft.rule && trimmed(draft.rule);
  if (rule ? Object.values(faultsOf(rule)).some(Boolean) : group.name.trim() === "") {
    useEditor.setState({ refusals: refusals + 1 });
    return false;
  }
  // The list's own switches may have been used since the form was opened.
  if (rule) {
    const saved = groupOf(rule.id)?.rules.find(({ id }) => id === rule.id);
    saveRule({ ...rule, enabled: !saved || saved.enabled || !!saved.slow, slow: undefined }, group);
    if (rule.kind === "variable") setVariable(rule.name, undefined);
  } else {
    const { characterId } = group;
    saveGroups([{ ...(stored(group) ?? group), name: group.name.trim(), characterId }]);
  }
  announce(t("automation:editor.saved", { name: rule ? ruleTitle(rule) : group.name }));
  closeDraft();
  return true;
}

/** What was being edited is saved first. If it has a fault, it stays open and shows it. */
export function openDraft(draft: Draft): void {
  const before = useEditor.getState();
  if (before.draft && idOf(before.draft) === idOf(draft)) return;
  if (before.changed && !saveDraft()) return;
  useEditor.setState({ draft, changed: false, refusals: 0, deleted: undefined });
}

export function deleteDraft({ rule, group }: Draft): void {
  const home = rule ? groupOf(rule.id) : stored(group);
  if (!home) return;
  if (rule) deleteRule(rule.id);
  else saveGroups([], [home]);
  const at = home.rules.findIndex(({ id }) => id === rule?.id);
  const undo = (): void => {
    const now = stored(home);
    const rules = now?.rules.toSpliced(at, 0, ...home.rules.slice(at, at + 1));
    saveGroups([now && rules ? { ...now, rules } : home]);
    useEditor.setState({ deleted: undefined, lastId: (rule ?? home).id });
  };
  const title = rule ? ruleTitle(rule) : home.name;
  useEditor.setState({
    draft: undefined,
    changed: false,
    lastId: "undo",
    deleted: { title, undo },
  });
}
