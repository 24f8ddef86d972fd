import { Button, EmptyState, IconButton } from "@maid/shared/ui";
import { Archive, Trash2 } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useSetting } from "../../stores/settings-store";
import type { Log } from "./log-database";
import { keepLogs, logMegabytes } from "./settings";

interface LogListProps {
  logs: readonly Log[];
  titleOf: (log: Log) => string;
  onOpen: (log: Log) => void;
  onDelete: (logs: readonly Log[]) => void;
}

function formatSize(bytes: number, language: string): string {
  const [unit, amount] = bytes < 1e6 ? ["kilobyte", bytes / 1e3] : ["megabyte", bytes / 1e6];
  return amount.toLocaleString(language, { style: "unit", unit, maximumFractionDigits: 1 });
}

export function LogList({ logs, titleOf, onOpen, onDelete }: LogListProps): ReactNode {
  const { t, i18n } = useTranslation("logs");
  const [doomed, setDoomed] = useState<readonly Log[]>();
  const [enabled, megabytes] = [useSetting(keepLogs), useSetting(logMegabytes)];
  const size = (bytes: number): string => formatSize(bytes, i18n.language);
  const used = size(logs.reduce((sum, { bytes }) => sum + bytes, 0));
  // Each step takes away the button that led to it, so the focus goes to what is now being said.
  const headingRef = useRef<HTMLParagraphElement>(null);
  useEffect(() => headingRef.current?.focus(), [doomed]);

  const [first] = doomed ?? [];
  const question = first && t("confirm", { count: doomed?.length, title: titleOf(first) });
  return (
    <>
      <div className="touch:min-h-15 flex min-h-12 flex-wrap items-center gap-2 border-b px-4 py-2">
        <p ref={headingRef} tabIndex={-1} className="text-soft flex-1 basis-48 outline-none">
          {question ?? t(enabled ? "usage" : "off", { used, limit: size(megabytes * 1e6) })}
        </p>
        {doomed && (
          <>
            <Button size="small" onClick={() => setDoomed(undefined)}>
              {t("shared:cancel")}
            </Button>
            <Button
              size="small"
              variant="danger"
              onClick={() => {
                onDelete(doomed);
                setDoomed(undefined);
              }}
            >
              {t("shared:delete")}
            </Button>
          </>
        )}
        {!doomed && logs.length > 1 && (
          <Button size="small" onClick={() => setDoomed(logs)}>
            {t("deleteAll")}
          </Button>
        )}
      </div>
      {logs.length === 0 && <EmptyState icon={Archive}>{t("empty")}</EmptyState>}
      <ul className="overflow-y-auto">
        {logs.map((log) => (
          <li key={log.id} className="flex items-center border-b pr-2">
            <button
              type="button"
              className="hover:bg-raised min-w-0 flex-1 px-4 py-2 text-left -outline-offset-2"
              onClick={() => onOpen(log)}
            >
              <span className="block truncate font-medium">{titleOf(log)}</span>
              <span className="text-muted text-xs">
                {t("size", { count: log.lines, size: size(log.bytes) })}
              </span>
            </button>
            <IconButton
              icon={Trash2}
              label={t("deleteOne", { title: titleOf(log) })}
              onClick={() => setDoomed([log])}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
