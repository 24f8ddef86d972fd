import { EmptyState, IconButton } from "@maid/shared/ui";
import { Braces, Eraser, Pause } from "lucide-react";
import { memo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { clockTime } from "../../lib/clock-time";
import { clearPackageLog, usePackageLog, type LoggedPackage } from "./package-log";

const Entry = memo(function Entry({ entry }: { entry: LoggedPackage }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details className="border-t px-3" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="touch:py-3.5 py-1 wrap-anywhere">
        {entry.package}
        <span className="text-muted float-right">{clockTime(entry.time)}</span>
      </summary>
      {open && (
        <pre className="text-soft pb-2 whitespace-pre-wrap wrap-anywhere">
          {JSON.stringify(entry.data, null, 2)}
        </pre>
      )}
    </details>
  );
});

export default function InspectorPanel(): ReactNode {
  const { t } = useTranslation("inspector");
  const { packages, paused } = usePackageLog();
  const [filter, setFilter] = useState("");
  const shown = packages.filter((entry) =>
    entry.package.toLowerCase().includes(filter.toLowerCase()),
  );
  return (
    <>
      <div className="flex items-center gap-1 px-3 pt-0.5 pb-2">
        <input
          type="search"
          className="control"
          aria-label={t("filter")}
          placeholder={t("filter")}
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
        <IconButton
          icon={Pause}
          label={t("pause")}
          aria-pressed={paused}
          onClick={() => usePackageLog.setState({ paused: !paused })}
        />
        <IconButton icon={Eraser} label={t("clear")} onClick={clearPackageLog} />
      </div>
      {shown.length === 0 && <EmptyState icon={Braces}>{t("empty")}</EmptyState>}
      <div className="min-h-0 flex-1 overflow-y-auto font-mono text-xs">
        {shown.map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </div>
    </>
  );
}
