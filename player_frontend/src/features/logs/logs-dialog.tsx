import { Dialog } from "@maid/shared/dialog";
import { Notice, Spinner } from "@maid/shared/ui";
import { Suspense, useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ReadableLine } from "../../components/line-reader/reader-line";
import { useGameContext } from "../../registry/game-context";
import { deleteLogs, listLogs, readLog, type Log } from "./log-database";
import { LogList } from "./log-list";
import { LogViewer } from "./log-viewer";

export default function LogsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t, i18n } = useTranslation("logs");
  const userId = useGameContext().user.id;
  const [logs, setLogs] = useState<readonly Log[]>();
  const [open, setOpen] = useState<{ log: Log; lines: ReadableLine[] }>();
  const [failed, setFailed] = useState(false);
  const fail = (): void => setFailed(true);
  useEffect(() => void listLogs(userId).then(setLogs, () => setFailed(true)), [userId]);

  const titleOf = ({ day, character }: Log): string => {
    const date = new Date(`${day}T12:00`).toLocaleDateString(i18n.language, { dateStyle: "full" });
    return t("logTitle", { character, date });
  };
  const show = (log: Log): void => {
    setFailed(false);
    readLog(log.id).then((lines) => setOpen({ log, lines }), fail);
  };
  const remove = (doomed: readonly Log[]): void => {
    deleteLogs(doomed.map(({ id }) => id))
      .then(() => listLogs(userId))
      .then(setLogs, fail);
  };
  const loading = <Spinner className="text-muted m-auto" />;

  return (
    <Dialog title={open ? titleOf(open.log) : t("title")} size="full" onClose={onClose}>
      {failed && (
        <Notice level="error" className="m-4">
          {t("cannotRead")}
        </Notice>
      )}
      <Suspense fallback={loading}>
        {open && (
          <LogViewer {...open} title={titleOf(open.log)} onBack={() => setOpen(undefined)} />
        )}
      </Suspense>
      {!open && logs && <LogList logs={logs} titleOf={titleOf} onOpen={show} onDelete={remove} />}
      {!logs && !failed && loading}
    </Dialog>
  );
}
