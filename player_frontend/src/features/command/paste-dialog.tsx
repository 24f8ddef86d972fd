import { Dialog } from "@maid/shared/dialog";
import { parseLoginLine } from "@maid/shared/protocol";
import { Button, Notice } from "@maid/shared/ui";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CommandLine } from "./command-line";

/** With more lines than fit at a glance, Enter alone does not send them. */
const GLANCE = 5;

interface PasteDialogProps {
  line: CommandLine;
  lines: readonly string[];
  stripped: boolean;
  onClose: () => void;
}

export default function PasteDialog(props: PasteDialogProps): ReactNode {
  const { line, stripped, onClose } = props;
  const { t } = useTranslation("command");
  const [lines, setLines] = useState(props.lines);
  const [stalled, setStalled] = useState(false);
  const autofocus = { "data-autofocus": true };

  const sendAll = (): void => {
    // As they are: what the preview shows is what the game gets, with no alias applied.
    const failed = lines.findIndex((text) => !line.connection.send(text));
    if (failed !== 0) line.replace("");
    if (failed === -1) return onClose();
    setLines(lines.slice(failed));
    setStalled(true);
  };

  return (
    <Dialog
      title={t("paste.title")}
      description={t("paste.description", { count: lines.length })}
      size="wide"
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose} {...(lines.length > GLANCE && autofocus)}>
            {t("shared:cancel")}
          </Button>
          <Button variant="primary" onClick={sendAll} {...(lines.length <= GLANCE && autofocus)}>
            {t("paste.send")}
          </Button>
        </>
      }
    >
      {stalled && <Notice level="error">{t("paste.stalled")}</Notice>}
      {stripped && <Notice level="warning">{t("paste.stripped")}</Notice>}
      <div
        role="group"
        tabIndex={0}
        aria-label={t("paste.preview")}
        className="bg-page max-h-72 overflow-y-auto rounded-md border"
      >
        <ol className="marker:text-muted list-decimal py-2 pr-3 pl-14 font-mono wrap-anywhere whitespace-pre-wrap">
          {lines.map((text, index) => (
            <li key={index}>{parseLoginLine(text)?.starred ?? text}</li>
          ))}
        </ol>
      </div>
    </Dialog>
  );
}
