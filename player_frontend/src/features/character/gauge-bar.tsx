import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Gauge } from "./gauges";

interface GaugeBarProps {
  gauge: Gauge;
  alarmed?: boolean;
  className: string;
}

/** A meter rather than a progress bar, which screen readers would sound at every change. */
export function GaugeBar({ gauge, alarmed, className }: GaugeBarProps): ReactNode {
  const { t } = useTranslation("character");
  const { id, fill, value, scale } = gauge;
  if (!scale) return <span />;
  return (
    <div
      role="meter"
      aria-label={t(`gauges.${id}`)}
      aria-valuemin={0}
      aria-valuemax={scale.max}
      aria-valuenow={Math.min(scale.max, Math.max(0, value))}
      aria-valuetext={t("valueOf", { value, max: scale.max })}
      className={clsx(
        "bg-raised inset-ring-line inset-ring overflow-hidden rounded-full forced-colors:border",
        alarmed && "ring-danger ring-1",
        className,
      )}
    >
      <div
        className={clsx(
          "h-full rounded-full transition-[width] duration-300 forced-colors:bg-[Highlight]",
          fill,
          alarmed && "animate-pulse",
        )}
        style={{ width: `${scale.share * 100}%` }}
      />
    </div>
  );
}
