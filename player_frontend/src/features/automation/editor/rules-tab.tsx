import { Menu } from "@maid/shared/menu";
import { Button, EmptyState, Notice } from "@maid/shared/ui";
import clsx from "clsx";
import { FolderPlus, Plus, Zap } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SearchBox } from "../../../components/search-box";
import { useGameContext } from "../../../registry/game-context";
import { ruleEffect, ruleTitle } from "../rules/describe";
import { defaultGroup, newGroup, useGroups } from "../rules/groups";
import type { Rule, RuleKind } from "../rules/schema";
import { blankRule, RULE_KINDS } from "./drafts";
import { idOf, openDraft, useEditor } from "./editor-store";
import { GroupForm } from "./group-form";
import { GroupSection } from "./group-section";
import { KIND_ICONS } from "./kind-icons";
import { RuleForm } from "./rule-form";

/** With more rules than this in view, groups start folded. */
const MOST_UNFOLDED = 150;

function mentions(rule: Rule, wanted: string): boolean {
  const texts = [ruleTitle(rule), ruleEffect(rule), "pattern" in rule ? rule.pattern : ""];
  return texts.some((text) => text.toLowerCase().includes(wanted));
}

function Starters({ start }: { start(kind: RuleKind): void }): ReactNode {
  const { t } = useTranslation("automation");
  return (
    <ul className="grid content-start gap-2 overflow-y-auto p-4 lg:grid-cols-2">
      {RULE_KINDS.map((kind) => {
        const Glyph = KIND_ICONS[kind];
        return (
          <li key={kind} className="flex">
            <button
              type="button"
              className="hover:bg-raised flex flex-1 gap-3 rounded-lg border p-3 text-left"
              onClick={() => start(kind)}
            >
              <Glyph aria-hidden className="text-accent mt-0.5" />
              <span>
                <span className="block font-medium">{t(`starters.${kind}`)}</span>{" "}
                <span className="text-muted text-xs">{t(`starters.${kind}Hint`)}</span>
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function RulesTab(): ReactNode {
  const { t } = useTranslation("automation");
  const { character } = useGameContext();
  const { draft, lastId, deleted } = useEditor();
  const [search, setSearch] = useState("");
  const list = useRef<HTMLDivElement>(null);
  const wanted = search.trim().toLowerCase();
  const found = useGroups()
    .map((group) => ({
      group,
      rules: wanted ? group.rules.filter((rule) => mentions(rule, wanted)) : group.rules,
    }))
    .filter(({ rules }) => wanted === "" || rules.length > 0);
  const isShort = found.flatMap(({ rules }) => rules).length <= MOST_UNFOLDED;

  useEffect(() => {
    if (draft || lastId === undefined) return;
    const rows = [...(list.current?.querySelectorAll<HTMLElement>("[data-row]") ?? [])];
    (rows.find(({ dataset }) => dataset.row === lastId) ?? rows[0])?.focus();
    useEditor.setState({ lastId: undefined });
  }, [draft, lastId]);

  const start = (kind: RuleKind): void =>
    openDraft({ rule: blankRule(kind), group: defaultGroup(character.id) });
  const additions = [
    ...RULE_KINDS.map((kind) => ({
      label: t(`kinds.${kind}`),
      icon: KIND_ICONS[kind],
      run: () => start(kind),
    })),
    { label: t("form.group"), icon: FolderPlus, run: () => openDraft({ group: newGroup("") }) },
  ];

  return (
    <div className="flex min-h-0 flex-1">
      <div
        ref={list}
        className={clsx(
          "min-w-0 flex-1 flex-col md:flex md:w-80 md:flex-none md:border-r",
          draft ? "hidden" : "flex",
        )}
      >
        <div className="flex items-center gap-2 border-b p-2">
          <SearchBox label={t("editor.search")} value={search} onChange={setSearch} />
          <Menu items={additions}>
            <Button data-row="" size="small" variant="primary">
              <Plus aria-hidden />
              {t("editor.new")}
            </Button>
          </Menu>
        </div>
        {deleted && (
          <Notice className="m-2">
            <span id="rule-deleted">{t("editor.deleted", { name: deleted.title })}</span>{" "}
            <Button
              data-row="undo"
              size="small"
              aria-describedby="rule-deleted"
              onClick={deleted.undo}
            >
              {t("editor.undo")}
            </Button>
          </Notice>
        )}
        {found.length === 0 ? (
          <EmptyState icon={Zap}>{t(wanted ? "editor.noneFound" : "editor.empty")}</EmptyState>
        ) : (
          <ul aria-label={t("tabs.rules")} className="relative min-h-0 flex-1 overflow-y-auto">
            {found.map((entry) => (
              <GroupSection key={entry.group.id} {...entry} opensByItself={isShort} />
            ))}
          </ul>
        )}
      </div>
      <div
        key={draft && idOf(draft)}
        className={clsx("min-w-0 flex-1 flex-col md:flex", draft ? "flex" : "hidden")}
      >
        {!draft && <Starters start={start} />}
        {draft &&
          (draft.rule ? (
            <RuleForm rule={draft.rule} group={draft.group} />
          ) : (
            <GroupForm group={draft.group} />
          ))}
      </div>
    </div>
  );
}
