import { MAX_SETTINGS_BYTES } from "@maid/shared/protocol";
import { Button, Checkbox, Notice } from "@maid/shared/ui";
import { useEffect, useId, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useGameContext } from "../../../registry/game-context";
import { setSetting, useSettingsStore } from "../../../stores/settings-store";
import type { Import } from "../import/read-import";
import { ruleEffect, ruleTitle } from "../rules/describe";
import { saveGroups, useGroups } from "../rules/groups";
import { currentSyntax, separator, stacking } from "../settings";
import { ScopeChoice } from "./scope-choice";

const PAGE = 200;

interface ListingProps {
  title: string;
  rows: readonly { title: string; note: string }[];
}

function Listing({ title, rows }: ListingProps): ReactNode {
  const { t } = useTranslation("automation");
  const heading = useId();
  const [shown, setShown] = useState(PAGE);
  return (
    <section aria-labelledby={heading} className="min-w-0">
      <h4 id={heading} className="eyebrow mb-1">
        {title}
      </h4>
      <ul className="divide-y wrap-anywhere">
        {rows.slice(0, shown).map((row, index) => (
          <li key={index} className="py-1">
            <div className="line-clamp-2">{row.title}</div>
            <div className="text-muted line-clamp-3 text-xs">{row.note}</div>
          </li>
        ))}
      </ul>
      {rows.length > shown && (
        <Button size="small" onClick={() => setShown(shown + PAGE)}>
          {t("editor.more")}
        </Button>
      )}
    </section>
  );
}

function sizeOf(value: unknown): number {
  return new Blob([JSON.stringify(value)]).size;
}

interface ImportPreviewProps {
  fileName: string;
  result: Import;
  /** With what to tell the player, if they went ahead. */
  onFinish(message?: string): void;
}

export function ImportPreview({ fileName, result, onFinish }: ImportPreviewProps): ReactNode {
  const { t } = useTranslation("automation");
  const { game } = useGameContext();
  const [characterId, setCharacterId] = useState<string>();
  const [stacks, setStacks] = useState(true);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const { client, groups, skipped } = result;
  const rules = groups.flatMap((group) => group.rules.map((rule) => ({ rule, group })));
  const count = rules.length;
  const replaced = useGroups().filter(
    (group) => group.source === fileName && group.characterId === characterId,
  );
  const theirs =
    result.separator === currentSyntax(game.kind).separator ? undefined : result.separator;
  const size = sizeOf(useSettingsStore.getState().values) + sizeOf(groups) - sizeOf(replaced);
  // Past this the server would refuse every later change of any setting.
  const fits = size < MAX_SETTINGS_BYTES * 0.95;

  const accept = (): void => {
    saveGroups(
      groups.map((group) => ({ ...group, characterId })),
      replaced,
    );
    if (theirs !== undefined && stacks) {
      setSetting(stacking, "on");
      setSetting(separator, theirs);
    }
    onFinish(t("import.done", { count, file: fileName }));
  };

  return (
    <div className="flex flex-col gap-3 border-t p-4">
      <h3
        ref={heading}
        tabIndex={-1}
        className="text-base font-semibold wrap-anywhere outline-none"
      >
        {t("import.summary", { file: fileName, client, count, skipped: skipped.length })}
      </h3>
      {!fits && <Notice level="error">{t("import.tooMany")}</Notice>}
      {count > 0 && replaced.length > 0 && (
        <Notice level="warning">
          {t("import.replaces", { names: replaced.map(({ name }) => name).join(", ") })}
        </Notice>
      )}
      {count > 0 && fits && (
        <div className="flex flex-wrap items-end gap-x-4 gap-y-2">
          <ScopeChoice value={characterId} onChange={setCharacterId} />
          {theirs !== undefined && (
            <Checkbox
              className="sm:pb-1.5"
              label={t("import.stack", { separator: theirs })}
              checked={stacks}
              onChange={({ target }) => setStacks(target.checked)}
            />
          )}
          <div className="ml-auto flex gap-2">
            <Button onClick={() => onFinish()}>{t("shared:cancel")}</Button>
            <Button variant="primary" onClick={accept}>
              {t("import.accept", { count })}
            </Button>
          </div>
        </div>
      )}
      <div className="grid gap-6 pt-2 md:grid-cols-2">
        <Listing
          title={t("import.taken", { count })}
          rows={rules.map(({ rule, group }) => ({
            title: `${t(`kinds.${rule.kind}`)}: ${ruleTitle(rule)}`,
            note: [
              ruleEffect(rule),
              groups.length > 1 && `(${group.name})`,
              !rule.enabled && t("import.off"),
            ]
              .filter(Boolean)
              .join(" "),
          }))}
        />
        <Listing
          title={t("import.skipped", { count: skipped.length })}
          rows={skipped.map(({ label, line, reason, detail }) => ({
            title: [t("import.line", { line }), label].filter(Boolean).join(": "),
            note: t(`import.reasons.${reason}`, { detail }),
          }))}
        />
      </div>
    </div>
  );
}
