import { IconButton, Notice, TextField } from "@maid/shared/ui";
import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { announce } from "../../../stores/announcements";
import { groupOf, moveRule, useGroups } from "../rules/groups";
import type { Group, Rule } from "../rules/schema";
import { ActionList } from "./action-list";
import { CauseFields } from "./cause-fields";
import { DraftForm } from "./draft-form";
import { faultsOf, trimmed } from "./drafts";
import { changeDraft, useEditor } from "./editor-store";
import { Choice } from "./fields";
import { RuleTest } from "./rule-test";

export function RuleForm({ rule, group }: { rule: Rule; group: Group }): ReactNode {
  const { t } = useTranslation("automation");
  const groups = useGroups();
  const refused = useEditor((state) => state.refusals > 0);
  const isSaved = groupOf(rule.id) !== undefined;
  const hasPattern = rule.kind === "alias" || rule.kind === "trigger";
  const found = faultsOf(trimmed(rule));
  // A broken expression shows as it is typed. What is merely missing waits until Save is pressed.
  const faults = refused
    ? found
    : { pattern: hasPattern && rule.pattern ? found.pattern : undefined };
  const fields = { faults, onChange: (changed: Rule) => changeDraft({ rule: changed }) };
  const chosen = groups.find(({ id }) => id === group.id);
  const move = (by: -1 | 1): void =>
    announce(t(moveRule(rule.id, by) ? "editor.moved" : "editor.notMoved"));
  const tools = isSaved && (
    <>
      <IconButton icon={ArrowUp} label={t("editor.moveUp")} onClick={() => move(-1)} />
      <IconButton icon={ArrowDown} label={t("editor.moveDown")} onClick={() => move(1)} />
    </>
  );

  return (
    <DraftForm
      title={t(`kinds.${rule.kind}`)}
      draft={{ rule, group }}
      isSaved={isSaved}
      tools={tools}
    >
      {rule.slow && <Notice level="warning">{t("editor.slow")}</Notice>}
      <CauseFields rule={rule} {...fields} />
      {hasPattern && <RuleTest rule={rule} />}
      {rule.kind !== "variable" && <ActionList rule={rule} {...fields} />}
      <div className="grid gap-3 sm:grid-cols-2">
        <Choice
          label={t("form.group")}
          value={chosen ?? group}
          values={chosen ? groups : [group, ...groups]}
          labelOf={({ name }) => name}
          onChange={(target) => changeDraft({ group: target })}
        />
        {rule.kind !== "macro" && rule.kind !== "variable" && (
          <TextField
            label={t("form.label")}
            value={rule.name ?? ""}
            onChange={({ target }) => fields.onChange({ ...rule, name: target.value })}
          />
        )}
      </div>
    </DraftForm>
  );
}
