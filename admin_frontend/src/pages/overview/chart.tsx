import type { OverviewSample } from "@maid/shared/protocol";
import { Card } from "@maid/shared/ui";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatTime } from "../../lib/format";
import { plot, PLOT_HEIGHT, PLOT_WIDTH, scaleTop } from "./plot";

export interface Series {
  /** Absent when the chart has only one. */
  label?: string;
  value: (sample: OverviewSample) => number | null;
}

interface ChartProps {
  title: string;
  samples: readonly OverviewSample[];
  series: readonly Series[];
  format: (value: number) => string;
  /** The figure to show for each series is its sum over the period, and not its latest value. */
  totals?: boolean;
}

// Dashes tell the lines apart where colour cannot.
const STROKES = [
  { colour: "text-accent", dashes: undefined },
  { colour: "text-warning", dashes: "6 5" },
  { colour: "text-danger", dashes: "1 5" },
];

const PEN = {
  fill: "none",
  stroke: "currentColor",
  strokeLinecap: "round",
  strokeLinejoin: "round",
  vectorEffect: "non-scaling-stroke",
} as const;

/** A line chart. The figures beside it, and its own label, say in words what it draws. */
export function Chart({ title, samples, series, format, totals }: ChartProps): ReactNode {
  const { t } = useTranslation();
  const lines = series.map(({ label, value }, index) => {
    const points = samples.map((sample) => ({ at: sample.at, value: value(sample) }));
    const values = points.flatMap((point) => point.value ?? []);
    const figure = totals ? values.reduce((sum, one) => sum + one, 0) : points.at(-1)?.value;
    const stroke = STROKES[index];
    return { label, points, values, figure, colour: stroke?.colour, dashes: stroke?.dashes };
  });
  const top = scaleTop(Math.max(...lines.flatMap(({ values }) => values)));
  const since = samples[0] ? formatTime(samples[0].at) : "";
  const ranges = lines.map(({ label = title, values }) =>
    values.length === 0
      ? t("overview.unmeasured")
      : t("overview.range", {
          label,
          since,
          lowest: format(Math.min(...values)),
          highest: format(Math.max(...values)),
        }),
  );

  return (
    <Card className="flex min-w-0 flex-col gap-2 p-4!">
      <h2 className="eyebrow">{title}</h2>
      <div className="flex flex-1 flex-wrap content-start gap-x-4 gap-y-1">
        {lines.map(({ label, figure, colour, dashes }) => (
          <p key={label ?? title}>
            <span className="block text-2xl font-semibold tabular-nums">
              {typeof figure === "number" ? format(figure) : t("none")}
            </span>{" "}
            {label && (
              <span className="text-soft flex items-center gap-1.5 text-xs">
                <svg aria-hidden width={16} height={4} className={colour}>
                  <path d="M1,2H15" {...PEN} strokeWidth={2} strokeDasharray={dashes} />
                </svg>
                {label}
              </span>
            )}
          </p>
        ))}
      </div>
      <p aria-hidden className="text-muted -mb-1.5 text-right text-xs">
        {format(top)}
      </p>
      <svg
        role="img"
        aria-label={ranges.join(" ")}
        viewBox={`0 0 ${PLOT_WIDTH} ${PLOT_HEIGHT}`}
        preserveAspectRatio="none"
        className="h-20 w-full overflow-visible"
      >
        {[0, PLOT_HEIGHT / 2, PLOT_HEIGHT].map((y) => (
          <path key={y} d={`M0,${y}H${PLOT_WIDTH}`} {...PEN} className="text-line" />
        ))}
        {lines.toReversed().map(({ label, points, colour, dashes }) => {
          const { line, area } = plot(points, top);
          return (
            <g key={label ?? title} className={colour}>
              <path d={area} className={clsx("fill-current opacity-10", dashes && "hidden")} />
              <path d={line} {...PEN} strokeWidth={2} strokeDasharray={dashes} />
            </g>
          );
        })}
      </svg>
      <p aria-hidden className="text-muted flex justify-between text-xs">
        <span>{since}</span>
        <span>{t("overview.now")}</span>
      </p>
    </Card>
  );
}
