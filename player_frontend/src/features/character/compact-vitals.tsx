import clsx from "clsx";
import type { ReactNode } from "react";
import { useViewport } from "../../lib/viewport";
import { GaugeBar } from "./gauge-bar";
import { gaugesOf } from "./gauges";
import { isHealthLow } from "./low-health";
import { useShownVitals } from "./shown-vitals";

function Bars(): ReactNode {
  const vitals = useShownVitals();
  const gauges = gaugesOf(vitals).filter(({ id, scale }) => id !== "xp" && scale);
  const low = isHealthLow(vitals);
  if (gauges.length === 0) return null;
  return (
    <div className="ml-auto flex shrink-0 items-center gap-1.5">
      <span
        aria-hidden
        className={clsx("text-xs font-semibold tabular-nums", low && "text-danger")}
      >
        {vitals.hp}
      </span>
      <div className="flex w-16 flex-col gap-0.75">
        {gauges.map((gauge) => (
          <GaugeBar
            key={gauge.id}
            gauge={gauge}
            alarmed={low && gauge.id === "hp"}
            className={gauge.id === "hp" ? "h-2" : "h-1"}
          />
        ))}
      </div>
    </div>
  );
}

/** In the header, wherever the character panel may be out of sight. */
export function CompactVitals(): ReactNode {
  return useViewport() === "desktop" ? null : <Bars />;
}
