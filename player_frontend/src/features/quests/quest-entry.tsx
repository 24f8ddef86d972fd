import { toPlainLine, type Quest } from "@maid/shared/protocol";
import clsx from "clsx";
import { ChevronRight, Circle, CircleCheck } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { keyed } from "../../components/keyed";
import { StyledText } from "../../components/styled-text";
import { useQuestMemory } from "./memory";

type Objective = Quest["objectives"][number];

const HIGHLIGHT_MS = 2000;

/** True for a short while after the value changes. */
function useJustChanged(value: number): boolean {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), HIGHLIGHT_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return value !== settled;
}

function shareOf({ current, required }: Objective): number {
  return required > 0 ? Math.min(1, Math.max(0, current / required)) : 1;
}

function ObjectiveRow({ objective }: { objective: Objective }): ReactNode {
  const { t } = useTranslation("quests");
  const { text, current, required } = objective;
  const changed = useJustChanged(current);
  const done = shareOf(objective) === 1;
  const Mark = done ? CircleCheck : Circle;
  return (
    <li
      data-changed={changed || undefined}
      className="data-changed:bg-accent/20 -mx-1 flex gap-1.5 rounded px-1 py-0.5 transition-colors duration-500"
    >
      <Mark
        role="img"
        aria-label={t(done ? "done" : "toDo")}
        className={clsx("mt-0.5 size-3.5", done ? "text-success" : "text-muted")}
      />
      <span className={clsx("min-w-0 flex-1", done && !changed && "text-soft")}>
        {toPlainLine(text)}
      </span>
      {required > 1 && <span className="tabular-nums">{t("fraction", { current, required })}</span>}
    </li>
  );
}

function Details({ quest }: { quest: Quest }): ReactNode {
  const { t } = useTranslation("quests");
  const { objectives, description, giver, rewards } = quest;
  return (
    <div className="touch:text-sm flex flex-col gap-1 pr-3 pb-2 pl-7.5 text-[0.8125rem] leading-snug wrap-anywhere">
      <ul aria-label={t("objectives")}>
        {keyed(objectives).map(([key, objective]) => (
          <ObjectiveRow key={key} objective={objective} />
        ))}
      </ul>
      {description && (
        <p className="text-soft text-xs">
          <StyledText text={description} />
        </p>
      )}
      <div className="text-muted text-xs">
        {giver && <p>{t("giver", { name: toPlainLine(giver) })}</p>}
        {rewards?.[0] && <p>{t("rewards", { rewards: rewards.map(toPlainLine) })}</p>}
      </div>
    </div>
  );
}

export function QuestEntry({ quest }: { quest: Quest }): ReactNode {
  const { t } = useTranslation("quests");
  const { status, objectives } = quest;
  const key = `${status}:${quest.id}`;
  const toggled = useQuestMemory((memory) => memory.toggled.includes(key));
  const open = (status === "active") !== toggled;
  const shares = objectives.map(shareOf);
  const progress = shares.reduce((sum, share) => sum + share / shares.length, 0);
  const changed = useJustChanged(progress);
  const counts = { current: shares.filter((share) => share === 1).length, required: shares.length };

  const toggle = (): void =>
    useQuestMemory.setState((memory) => ({
      toggled: toggled ? memory.toggled.filter((other) => other !== key) : [...memory.toggled, key],
    }));

  return (
    <li>
      <button
        type="button"
        aria-expanded={open}
        className={clsx(
          "hover:bg-raised touch:min-h-11 flex min-h-7 w-full items-center gap-1.5 pr-3 pl-2.5 text-left -outline-offset-2 transition-colors",
          changed && !open && "bg-raised",
        )}
        onClick={toggle}
      >
        <ChevronRight aria-hidden className={clsx("text-muted size-3.5", open && "rotate-90")} />
        <span className="min-w-0 flex-1 truncate font-medium">{toPlainLine(quest.name)}</span>{" "}
        {status === "completed" ? (
          <span className="text-success text-xs">{t("completed")}</span>
        ) : (
          <>
            <span aria-hidden className="bg-line h-1 w-10 overflow-hidden rounded-full">
              <span
                className="bg-success block h-full transition-[width]"
                style={{ width: `${progress * 100}%` }}
              />
            </span>
            <span className="text-soft text-xs tabular-nums">{t("fraction", counts)}</span>
          </>
        )}
      </button>
      {open && <Details quest={quest} />}
    </li>
  );
}
