import { HISTORY_MINUTES, overviewSchema, type OverviewSample } from "@maid/shared/protocol";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LiveSwitch, Loaded, Page } from "../../components/page";
import { formatDuration, formatMilliseconds, formatNumber, formatUnit } from "../../lib/format";
import { useResource } from "../../lib/queries";
import { Chart } from "./chart";
import { Health } from "./health";
import { Nodes } from "./nodes";

const PERIODS = [10, HISTORY_MINUTES];
const SESSION_STATES = ["attached", "waiting", "queued"] as const;
const RESUME_OUTCOMES = ["resumed", "attached", "gap"] as const;

export function OverviewPage(): ReactNode {
  const { t } = useTranslation();
  const [minutes, setMinutes] = useState(10);
  const overview = useResource(`/overview?minutes=${minutes}`, overviewSchema, "live");
  const controls = (
    <>
      <LiveSwitch />
      <select
        aria-label={t("overview.period")}
        className="control w-auto"
        value={minutes}
        onChange={({ target }) => setMinutes(Number(target.value))}
      >
        {PERIODS.map((period) => (
          <option key={period} value={period}>
            {formatDuration(period * 60)}
          </option>
        ))}
      </select>
    </>
  );
  return (
    <Page title={t("overview.title")} lead={t("overview.lead")} actions={controls}>
      <Loaded query={overview}>
        {({ samples, nodes }) => (
          <>
            <Charts samples={samples} />
            <Nodes nodes={nodes} />
          </>
        )}
      </Loaded>
      {!overview.isPending && <Health />}
    </Page>
  );
}

function Charts({ samples }: { samples: OverviewSample[] }): ReactNode {
  const { t } = useTranslation();
  const counts = { samples, format: formatNumber };
  return (
    <div className="grid gap-4 sm:grid-cols-2 xl:grid-cols-3">
      <Chart {...counts} title={t("overview.players")} series={[{ value: (s) => s.players }]} />
      <Chart
        {...counts}
        title={t("sessions.title")}
        series={SESSION_STATES.map((state) => ({
          label: t(`sessions.states.${state}`),
          value: (s) => s[state],
        }))}
      />
      <Chart
        {...counts}
        totals
        title={t("overview.resumes")}
        series={RESUME_OUTCOMES.map((outcome) => ({
          label: t(`overview.outcomes.${outcome}`),
          value: (s) => s.attaches[outcome],
        }))}
      />
      <Chart
        {...counts}
        title={t("overview.commands")}
        series={[{ value: (s) => s.commands / Math.max(s.seconds, 1) }]}
      />
      <Chart
        samples={samples}
        title={t("overview.latency")}
        format={formatMilliseconds}
        series={[{ value: (s) => s.latencyMs }]}
      />
      <Chart
        samples={samples}
        title={t("overview.memory")}
        format={(megabytes) => formatUnit(megabytes, "megabyte", "short")}
        series={[{ value: (s) => s.memoryBytes / 1e6 }]}
      />
    </div>
  );
}
