import { Button, IconButton } from "@maid/shared/ui";
import clsx from "clsx";
import { ChevronDown, ChevronRight, Pencil, Play } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { closeDialog } from "../../../registry/dialogs";
import { useGameContext } from "../../../registry/game-context";
import { EngineLoader } from "../engine-loader";
import { ruleEffect, ruleTitle } from "../rules/describe";
import { saveGroups, switchRule } from "../rules/groups";
import type { Group, Rule } from "../rules/schema";
import { openDraft, useEditor } from "./editor-store";
import { KIND_ICONS } from "./kind-icons";
import { describeScope } from "./scope-choice";

/** An imported group may have thousands. */
const PAGE = 100;
const ROW_BUTTON =
  "touch:min-h-11 flex min-h-9 min-w-0 flex-1 items-center gap-2 text-left -outline-offset-2";

function Switch({
  name,
  on,
  onChange,
}: {
  name: string;
  on: boolean;
  onChange(on: boolean): void;
}): ReactNode {
  const { t } = useTranslation("automation");
  return (
    <label className="touch:size-11 flex size-8 shrink-0 cursor-pointer items-center justify-center">
      <span className="sr-only">{t("editor.use", { name })}</span>
      <input
        type="checkbox"
        className="accent-accent size-4"
        checked={on}
        onChange={({ target }) => onChange(target.checked)}
      />
    </label>
  );
}

function RuleRow({ rule, group }: { rule: Rule; group: Group }): ReactNode {
  const { t } = useTranslation("automation");
  const context = useGameContext();
  const isOpen = useEditor(({ draft }) => draft?.rule?.id === rule.id);
  const Glyph = KIND_ICONS[rule.kind];
  const name = ruleTitle(rule);
  return (
    <li className={clsx("hover:bg-raised flex items-center pr-1 pl-4", isOpen && "bg-raised")}>
      <button
        type="button"
        data-row={rule.id}
        aria-current={isOpen || undefined}
        className={clsx(ROW_BUTTON, "py-1")}
        onClick={() => openDraft({ rule, group })}
      >
        <Glyph
          aria-hidden
          className={rule.enabled && group.enabled ? "text-accent" : "text-muted"}
        />
        <span className="min-w-0">
          <span className="block truncate">{name}</span>
          <span className="sr-only">{`, ${t(`kinds.${rule.kind}`)}: `}</span>
          <span
            className={clsx("block truncate text-xs", rule.slow ? "text-warning" : "text-muted")}
          >
            {rule.slow ? t("editor.slowRow") : ruleEffect(rule)}
          </span>
        </span>
      </button>
      {rule.kind === "macro" && (
        <IconButton
          icon={Play}
          label={t("editor.play", { name })}
          onClick={() => {
            EngineLoader.of(context).engine?.run(rule, "player");
            closeDialog();
          }}
        />
      )}
      <Switch
        name={name}
        on={rule.enabled}
        onChange={(enabled) => switchRule(rule.id, { enabled })}
      />
    </li>
  );
}

interface GroupSectionProps {
  group: Group;
  /** Those of its rules that the search has found. */
  rules: readonly Rule[];
  opensByItself: boolean;
}

export function GroupSection({ group, rules, opensByItself }: GroupSectionProps): ReactNode {
  const { t } = useTranslation("automation");
  const { character } = useGameContext();
  const [chosen, setChosen] = useState<boolean>();
  const [shown, setShown] = useState(PAGE);
  const isOpen = chosen ?? opensByItself;
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  const { name } = group;
  return (
    <li className="border-b">
      <div className="flex items-center px-1">
        <h3 className="flex min-w-0 flex-1">
          <button
            type="button"
            aria-expanded={isOpen}
            className={clsx(ROW_BUTTON, "gap-1")}
            onClick={() => setChosen(!isOpen)}
          >
            <Chevron aria-hidden className="text-muted" />
            <span className="truncate font-semibold">{name}</span>{" "}
            <span className="text-muted shrink-0 text-xs">
              {t("group.count", { count: rules.length })}
              {group.characterId !== undefined &&
                ` · ${describeScope(group.characterId, character)}`}
            </span>
          </button>
        </h3>
        <IconButton
          data-row={group.id}
          icon={Pencil}
          label={t("group.edit", { name })}
          onClick={() => openDraft({ group })}
        />
        <Switch
          name={name}
          on={group.enabled}
          onChange={(enabled) => saveGroups([{ ...group, enabled }])}
        />
      </div>
      {isOpen && (
        <ul>
          {rules.slice(0, shown).map((rule) => (
            <RuleRow key={rule.id} rule={rule} group={group} />
          ))}
        </ul>
      )}
      {isOpen && rules.length > shown && (
        <Button size="small" className="m-2" onClick={() => setShown(shown + PAGE)}>
          {t("editor.more")}
        </Button>
      )}
    </li>
  );
}
