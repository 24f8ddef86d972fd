import { t } from "i18next";
import { lazy } from "react";
import { openDialog } from "../../registry/dialogs";
import { showToast } from "../../stores/toast-store";
import { cleanPaste } from "./clean-text";
import type { CommandLine } from "./command-line";

/** More than anyone can check by eye, and nearly two minutes of sending. */
const MOST_LINES = 2000;

const PasteDialog = lazy(() => import("./paste-dialog"));

function confirmLines(line: CommandLine, pasted: readonly string[], stripped: boolean): void {
  const [before, after] = line.field.read();
  const lines = (before + pasted.join("\n") + after).split("\n");
  openDialog(({ onClose }) => (
    <PasteDialog line={line} lines={lines} stripped={stripped} onClose={onClose} />
  ));
}

/** Takes over text that is more than one clean line. False leaves it for the browser to insert. */
export function interceptPaste(line: CommandLine, text: string): boolean {
  const { lines, stripped } = cleanPaste(text);
  const [first = ""] = lines;
  if (first === text) return false;

  if (lines.length === 1) {
    const [before, after] = line.field.read();
    line.field.write(before + first, after);
    line.edited();
    if (stripped) showToast(t("command:paste.stripped"), "warning");
  } else if (line.isSecret) showToast(t("command:paste.masked"), "error");
  else if (lines.length > MOST_LINES) {
    showToast(t("command:paste.tooMany", { total: lines.length, most: MOST_LINES }), "error");
  } else confirmLines(line, lines, stripped);
  return true;
}
