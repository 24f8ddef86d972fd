import clsx from "clsx";
import { Weight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCharacterStore } from "../../stores/character-store";

const HEAVY = 0.9;

/** The weight carried, against what the character can bear. */
export function Load({ weight }: { weight: number | undefined }): ReactNode {
  const { t } = useTranslation("inventory");
  const max = useCharacterStore((state) => state.vitals.maxWeight);
  if (weight === undefined && !max) return null;
  const value = weight ?? 0;
  return (
    <p
      title={t("weight")}
      className={clsx(
        "flex shrink-0 items-center gap-1 text-xs tabular-nums",
        max && value >= max * HEAVY ? "text-warning font-semibold" : "text-soft",
      )}
    >
      <Weight role="img" aria-label={t("weight")} className="size-3.5" />
      {t(max ? "load" : "number", { value, max })}
    </p>
  );
}
