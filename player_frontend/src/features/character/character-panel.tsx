import { toPlainLine } from "@maid/shared/protocol";
import clsx from "clsx";
import { Coins, TriangleAlert } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCharacterStore } from "../../stores/character-store";
import { Effects } from "./effects";
import { GaugeBar } from "./gauge-bar";
import { gaugesOf } from "./gauges";
import { isHealthLow } from "./low-health";
import { useShownVitals } from "./shown-vitals";

function Identity(): ReactNode {
  const { t } = useTranslation("character");
  const info = useCharacterStore((state) => state.info);
  const level = useShownVitals((vitals) => vitals.level);
  const coins = useShownVitals((vitals) => vitals.coins);
  const calling = [info.race, info.class].filter(Boolean).join(" ");
  const facts = [level !== undefined && t("level", { level }), toPlainLine(calling)];
  return (
    <div className="flex items-start justify-between gap-2 empty:hidden">
      <div className="min-w-0">
        <p className="truncate text-base leading-tight font-semibold">
          {toPlainLine(info.name ?? "")}
        </p>
        <p className="text-soft truncate text-xs">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      {coins !== undefined && (
        <p
          className="text-soft flex items-center gap-1 text-xs leading-5 tabular-nums"
          title={t("coins")}
        >
          <Coins aria-hidden className="text-warning size-3.5" />
          <span className="sr-only">{t("coins")} </span>
          {t("number", { value: coins })}
        </p>
      )}
    </div>
  );
}

function Gauges(): ReactNode {
  const { t } = useTranslation("character");
  const vitals = useShownVitals();
  return (
    <div className="touch:gap-y-2.5 touch:text-sm grid grid-cols-[auto_1fr_auto] items-center gap-x-2.5 gap-y-1 text-xs">
      {gaugesOf(vitals).map((gauge) => {
        const { id, value, scale } = gauge;
        const alarmed = id === "hp" && isHealthLow(vitals);
        const figures = t(scale ? "fraction" : "number", { value, max: scale?.max });
        const isProgress = id === "xp" && scale !== undefined;
        return (
          <Fragment key={id}>
            <span
              aria-hidden={scale !== undefined}
              className={alarmed ? "text-danger" : "text-soft"}
            >
              {t(`gauges.${id}`)}
            </span>
            <GaugeBar gauge={gauge} alarmed={alarmed} className={isProgress ? "h-1" : "h-2"} />
            <span
              title={isProgress ? figures : undefined}
              className={clsx(
                "flex min-w-16 items-center justify-end gap-1 tabular-nums",
                alarmed && "text-danger font-semibold",
              )}
            >
              {alarmed && (
                <TriangleAlert role="img" aria-label={t("lowHealth")} className="size-3" />
              )}
              <span aria-hidden={scale !== undefined && !isProgress}>
                {isProgress ? t("percent", { value: Math.floor(scale.share * 100) }) : figures}
              </span>
            </span>
          </Fragment>
        );
      })}
    </div>
  );
}

export function CharacterPanel(): ReactNode {
  return (
    <div className="touch:gap-4 flex flex-col gap-2 touch:pt-2 px-3 pb-2.5">
      <Identity />
      <Gauges />
      <Effects />
    </div>
  );
}
