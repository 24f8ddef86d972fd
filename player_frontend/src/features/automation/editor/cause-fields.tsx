import { Checkbox } from "@maid/shared/ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  ALIAS_MATCHES,
  STATE_EVENTS,
  TRIGGER_MATCHES,
  VITALS,
  type PatternRule,
  type Rule,
  type RuleOf,
} from "../rules/schema";
import type { Faults } from "./drafts";
import { Choice, CodeField, KeyField, NumberField } from "./fields";

interface Props<Edited extends Rule> {
  rule: Edited;
  faults: Faults;
  onChange(rule: Rule): void;
}

function PatternFields({ rule, faults, onChange }: Props<PatternRule>): ReactNode {
  const { t } = useTranslation("automation");
  const matches = rule.kind === "alias" ? ALIAS_MATCHES : TRIGGER_MATCHES;
  return (
    <>
      <div className="grid gap-3 sm:grid-cols-[1fr_11rem]">
        <CodeField
          label={t(`form.${rule.kind}Pattern`)}
          hint={t(`matches.${rule.match}Hint`)}
          error={faults.pattern}
          value={rule.pattern}
          onChange={(pattern) => onChange({ ...rule, pattern })}
        />
        <Choice<PatternRule["match"]>
          label={t("form.match")}
          value={rule.match}
          values={matches}
          labelOf={(match) => t(`matches.${match}`)}
          onChange={(match) => onChange({ ...rule, match } as PatternRule)}
        />
      </div>
      <div className="flex flex-wrap gap-x-6">
        <Checkbox
          label={t("form.ignoreCase")}
          checked={rule.ignoreCase ?? false}
          onChange={({ target }) => onChange({ ...rule, ignoreCase: target.checked })}
        />
        {rule.kind === "trigger" && (
          <Checkbox
            label={t("form.last")}
            checked={rule.last ?? false}
            onChange={({ target }) => onChange({ ...rule, last: target.checked })}
          />
        )}
      </div>
    </>
  );
}

function StateFields({ rule, faults, onChange }: Props<RuleOf<"state">>): ReactNode {
  const { t } = useTranslation("automation");
  return (
    <div className="grid gap-3 sm:grid-cols-3">
      <Choice
        label={t("state.event")}
        value={rule.event}
        values={STATE_EVENTS}
        labelOf={(event) => t(`state.events.${event}`)}
        onChange={(event) => onChange({ ...rule, event, percent: rule.percent || 30 })}
      />
      {rule.event === "below" || rule.event === "above" ? (
        <>
          <Choice
            label={t("state.vital")}
            value={rule.vital}
            values={VITALS}
            labelOf={(vital) => t(`state.vitals.${vital}`)}
            onChange={(vital) => onChange({ ...rule, vital })}
          />
          <NumberField
            label={t("state.percent")}
            error={faults.percent}
            value={rule.percent}
            onChange={(percent) => onChange({ ...rule, percent })}
          />
        </>
      ) : (
        <CodeField
          className="sm:col-span-2"
          label={t("state.name")}
          hint={t("state.nameHint")}
          value={rule.pattern}
          onChange={(pattern) => onChange({ ...rule, pattern })}
        />
      )}
    </div>
  );
}

/** The part of a rule's form that says what sets it off. */
export function CauseFields({ rule, faults, onChange }: Props<Rule>): ReactNode {
  const { t } = useTranslation("automation");
  if (rule.kind === "alias" || rule.kind === "trigger")
    return <PatternFields {...{ rule, faults, onChange }} />;
  if (rule.kind === "state") return <StateFields {...{ rule, faults, onChange }} />;
  return (
    <div className="grid gap-3 sm:auto-cols-fr sm:grid-flow-col">
      {(rule.kind === "macro" || rule.kind === "variable") && (
        <CodeField
          label={t("form.name")}
          hint={t(`form.${rule.kind}NameHint`)}
          error={faults.name}
          value={rule.name}
          onChange={(name) => onChange({ ...rule, name })}
        />
      )}
      {rule.kind === "variable" && (
        <CodeField
          label={t("form.value")}
          value={rule.value}
          onChange={(value) => onChange({ ...rule, value })}
        />
      )}
      {"key" in rule && (
        <KeyField
          label={t("form.key")}
          error={faults.key}
          ruleId={rule.id}
          value={rule.key}
          onChange={(key) => onChange({ ...rule, key })}
        />
      )}
      {rule.kind === "macro" && (
        <NumberField
          label={t("form.delay")}
          error={faults.delay}
          value={rule.delay}
          onChange={(delay) => onChange({ ...rule, delay })}
        />
      )}
      {rule.kind === "timer" && (
        <>
          <NumberField
            label={t("form.seconds")}
            error={faults.seconds}
            value={rule.seconds}
            onChange={(seconds) => onChange({ ...rule, seconds })}
          />
          <Checkbox
            className="sm:pt-7.5"
            label={t("form.once")}
            checked={rule.once ?? false}
            onChange={({ target }) => onChange({ ...rule, once: target.checked })}
          />
        </>
      )}
    </div>
  );
}
