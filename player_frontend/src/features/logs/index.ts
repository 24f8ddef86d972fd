import { t } from "i18next";
import { Archive } from "lucide-react";
import { lazy } from "react";
import { combine, type Teardown } from "../../lib/teardown";
import { openDialog } from "../../registry/dialogs";
import type { GameContext } from "../../registry/game-context";
import { settingRows } from "../../registry/setting-rows";
import { shortcuts } from "../../registry/shortcuts";
import { Recorder } from "./recorder";
import { keepLogs, LOG_MEGABYTES, logMegabytes } from "./settings";

const LogsDialog = lazy(() => import("./logs-dialog"));

export function activate({ user, character }: GameContext): Teardown {
  const recorder = new Recorder({
    userId: user.id,
    characterId: character.id,
    character: character.name,
  });
  const row = (key: string) =>
    ({
      id: key,
      section: "data",
      label: () => t(`logs:settings.${key}`),
      hint: () => t(`logs:settings.${key}Hint`),
    }) as const;
  return combine(
    recorder.start(),
    settingRows.register(
      { ...row(keepLogs.key), type: "toggle", setting: keepLogs },
      { ...row(logMegabytes.key), type: "number", setting: logMegabytes, ...LOG_MEGABYTES },
    ),
    shortcuts.register({
      id: "logs.open",
      label: () => t("logs:title"),
      icon: Archive,
      order: 23,
      run: () => recorder.flush().then(() => openDialog(LogsDialog)),
    }),
  );
}
