import { t } from "i18next";
import { History } from "lucide-react";
import { combine, type Teardown } from "../../lib/teardown";
import { openDialog } from "../../registry/dialogs";
import { settingRows, type SettingRow } from "../../registry/setting-rows";
import { shortcuts } from "../../registry/shortcuts";
import { transcript } from "../../stores/transcript-store";
import { useCommandLine } from "./command-line";
// Not lazy: what is typed before the dialog has focus would go to the game.
import { HistoryDialog } from "./history-dialog";
import { wordsStarting } from "./recent-words";
import { autocorrect, repeatOnEnter, straightenQuotes } from "./settings";

const RECENT_LINES = 500;

const rows = [repeatOnEnter, autocorrect, straightenQuotes].map((setting): SettingRow => ({
  id: setting.key,
  section: "input",
  type: "toggle",
  setting,
  label: () => t(`command:settings.${setting.key}`),
  hint: () => t(`command:settings.${setting.key}Hint`),
}));

export function activate(): Teardown {
  const { line } = useCommandLine.getState();
  if (!line) throw new Error("The input's core has not been activated.");
  line.completion.fallback = (start) =>
    wordsStarting(
      start,
      transcript.lines(RECENT_LINES).map(({ text }) => text),
    );
  return combine(
    settingRows.register(...rows),
    shortcuts.register({
      id: "history.search",
      label: () => t("command:history.open"),
      keys: ["Ctrl+R"],
      icon: History,
      order: 22,
      run: () => openDialog(({ onClose }) => <HistoryDialog line={line} onClose={onClose} />),
    }),
  );
}
