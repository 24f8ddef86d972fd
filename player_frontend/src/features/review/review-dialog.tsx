import { Dialog } from "@maid/shared/dialog";
import type { TextLink } from "@maid/shared/protocol";
import { Button, copyText } from "@maid/shared/ui";
import { useCallback, useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LineReader } from "../../components/line-reader/line-reader";
import type { ReadableLine } from "../../components/line-reader/reader-line";
import { followLink } from "../../registry/follow-link";
import { useGameContext } from "../../registry/game-context";
import { showToast } from "../../stores/toast-store";
import { indexOfLine } from "../../stores/transcript";
import { transcript, usePromptStore } from "../../stores/transcript-store";

/** A count that changed with every line would keep a screen reader talking. */
const RECOUNT_MS = 500;

/** The transcript as it is now, with the prompt, which may be a question that waits for an answer. */
function snapshot(): { lines: ReadableLine[]; lastId: number } {
  const lines: ReadableLine[] = transcript.lines();
  const lastId = lines.at(-1)?.id ?? 0;
  const { prompt } = usePromptStore.getState();
  if (prompt) lines.push({ ...prompt, id: lastId + 1, kind: "game", time: prompt.arrival.time });
  return { lines, lastId };
}

function useNewLineCount(lastId: number): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const recount = (): void => setCount(transcript.length - indexOfLine(transcript, lastId + 1));
    const timer = setInterval(recount, RECOUNT_MS);
    recount();
    return () => clearInterval(timer);
  }, [lastId]);
  return count;
}

export default function ReviewDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation("review");
  const { connection } = useGameContext();
  const [{ lines, lastId }, setSnapshot] = useState(snapshot);
  const [startId, setStartId] = useState<number>();
  const count = useNewLineCount(lastId);

  const follow = useCallback(
    (link: TextLink): void => {
      onClose();
      // The dialog holds on to the focus until it has gone.
      setTimeout(() => followLink(connection, link));
    },
    [connection, onClose],
  );
  const showNew = (): void => {
    const next = snapshot();
    setStartId(next.lines.find(({ id, text }) => id > lastId && text.trim() !== "")?.id);
    setSnapshot(next);
  };
  const copyAll = async (): Promise<void> => {
    const copied = await copyText(lines.map(({ text }) => text).join("\n"));
    showToast(t(copied ? "copied" : "copyFailed"), copied ? "info" : "error");
  };

  return (
    <Dialog
      title={t("title")}
      size="full"
      onClose={onClose}
      footer={
        <>
          <Button busy={count === 0} onClick={showNew}>
            {count === 0 ? t("noNew") : t("showNew", { count })}
          </Button>
          <Button onClick={() => void copyAll()}>{t("copyAll")}</Button>
        </>
      }
    >
      <LineReader label={t("transcript")} lines={lines} startId={startId} follow={follow} />
    </Dialog>
  );
}
