import { Checkbox, EmptyState } from "@maid/shared/ui";
import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { keyed } from "../../components/keyed";
import { PanelContent } from "../../components/panel-content";
import { useQuestStore } from "../../stores/quest-store";
import { useQuestMemory } from "./memory";
import { QuestEntry } from "./quest-entry";

export function QuestPanel(): ReactNode {
  const { t } = useTranslation("quests");
  const quests = useQuestStore((state) => state.quests) ?? [];
  const showCompleted = useQuestMemory((memory) => memory.showCompleted);
  const active = quests.filter(({ status }) => status === "active");
  const completed = quests.filter(({ status }) => status === "completed");
  const shown = showCompleted ? [...active, ...completed] : active;

  return (
    <PanelContent className="overflow-y-auto py-1">
      {shown.length === 0 ? (
        <EmptyState icon={ScrollText}>{t("none")}</EmptyState>
      ) : (
        <ul>
          {keyed(shown).map(([key, quest]) => (
            <QuestEntry key={key} quest={quest} />
          ))}
        </ul>
      )}
      {completed.length > 0 && (
        <Checkbox
          className="text-soft mt-auto px-3 pt-1 text-xs"
          label={t("showCompleted", { total: completed.length })}
          checked={showCompleted}
          onChange={(event) => useQuestMemory.setState({ showCompleted: event.target.checked })}
        />
      )}
    </PanelContent>
  );
}
