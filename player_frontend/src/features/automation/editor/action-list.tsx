import { Button, IconButton } from "@maid/shared/ui";
import { Plus, X } from "lucide-react";
import { useRef, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import type { Action, ActingRule } from "../rules/schema";
import { ActionFields } from "./action-fields";
import { actionTypesFor, blankAction, type Faults } from "./drafts";
import { Choice } from "./fields";

interface ActionListProps {
  rule: ActingRule;
  faults: Faults;
  onChange(rule: ActingRule): void;
}

export function ActionList({ rule, faults, onChange }: ActionListProps): ReactNode {
  const { t } = useTranslation("automation");
  const list = useRef<HTMLDivElement>(null);
  const types = actionTypesFor(rule.kind);
  const set = (actions: Action[]): void => onChange({ ...rule, actions });
  const setAndFocus = (actions: Action[]): void => {
    flushSync(() => set(actions));
    list.current?.querySelector<HTMLElement>("fieldset:last-of-type select")?.focus();
  };
  const unused = types.find((type) => !rule.actions.some((action) => action.type === type));

  return (
    <div ref={list} className="flex flex-col gap-2">
      {rule.actions.map((action, at) => (
        <fieldset key={at} className="flex min-w-0 flex-col gap-2 rounded-lg border p-3">
          <legend className="sr-only">{t("form.actionNumber", { number: at + 1 })}</legend>
          <div className="flex items-end gap-2">
            <Choice
              className="flex-1"
              label={t(at === 0 ? "form.action" : "form.nextAction")}
              value={action.type}
              values={types}
              labelOf={(type) => t(`actions.${type}`)}
              onChange={(type) => set(rule.actions.with(at, blankAction(type)))}
            />
            {rule.actions.length > 1 && (
              <IconButton
                icon={X}
                label={t("form.removeAction", { number: at + 1 })}
                onClick={() => setAndFocus(rule.actions.toSpliced(at, 1))}
              />
            )}
          </div>
          <ActionFields
            action={action}
            fault={faults[`action${at}`]}
            onChange={(changed) => set(rule.actions.with(at, changed))}
          />
        </fieldset>
      ))}
      <Button
        size="small"
        className="self-start"
        onClick={() => setAndFocus([...rule.actions, blankAction(unused ?? "send")])}
      >
        <Plus aria-hidden />
        {t("form.addAction")}
      </Button>
    </div>
  );
}
