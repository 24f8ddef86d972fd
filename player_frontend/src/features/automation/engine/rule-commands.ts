// What `#alias` and `#group` do to the stored rules.
import { uniqueId } from "@maid/shared/socket";
import { t } from "i18next";
import { printNotice } from "../../../stores/transcript-store";
import {
  allGroups,
  defaultGroup,
  groupOf,
  isFor,
  rulesInUse,
  saveGroups,
  saveRule,
} from "../rules/groups";

export function defineAlias(characterId: string, pattern: string, text: string): void {
  const earlier = rulesInUse(characterId).find(
    (rule) => rule.kind === "alias" && rule.match === "word" && rule.pattern === pattern,
  );
  const id = earlier?.id ?? uniqueId();
  saveRule(
    { kind: "alias", id, enabled: true, match: "word", pattern, actions: [{ type: "send", text }] },
    groupOf(id) ?? defaultGroup(characterId),
  );
  printNotice(t("automation:notices.aliasSaved", { name: pattern }));
}

/** Gives the state that the groups of that name are now in, if there are any. */
export function switchGroup(
  characterId: string,
  name: string,
  wanted: boolean | undefined,
): boolean | undefined {
  const named = allGroups().filter(
    (group) => isFor(group, characterId) && group.name.toLowerCase() === name.toLowerCase(),
  );
  if (named.length === 0) return undefined;
  const enabled = wanted ?? !named[0]?.enabled;
  const changed = named.filter((group) => group.enabled !== enabled);
  if (changed.length > 0) saveGroups(changed.map((group) => ({ ...group, enabled })));
  return enabled;
}
