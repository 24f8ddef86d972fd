import { IconButton } from "@maid/shared/ui";
import { t } from "i18next";
import { Keyboard, Settings } from "lucide-react";
import { lazy, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { combine, type Teardown } from "../../lib/teardown";
import { useViewport } from "../../lib/viewport";
import { openDialog } from "../../registry/dialogs";
import { settingRows } from "../../registry/setting-rows";
import { shortcuts } from "../../registry/shortcuts";
import { slots } from "../../registry/slots";
import { useSettingsStore } from "../../stores/settings-store";
import { showToast } from "../../stores/toast-store";
import { ownRows } from "./own-rows";

const SettingsDialog = lazy(() => import("./settings-dialog"));
const ShortcutsDialog = lazy(() => import("./shortcuts-dialog"));
const open = (): void => openDialog(SettingsDialog);

function SettingsButton(): ReactNode {
  const { t } = useTranslation("settings");
  return (
    useViewport() !== "phone" && <IconButton icon={Settings} label={t("title")} onClick={open} />
  );
}

export function activate(): Teardown {
  return combine(
    settingRows.register(...ownRows()),
    slots.register({ id: "settings", slot: "headerTools", order: 90, Content: SettingsButton }),
    shortcuts.register(
      {
        id: "settings.open",
        label: () => t("settings:title"),
        keys: ["Ctrl+Comma"],
        icon: Settings,
        order: 80,
        run: open,
      },
      {
        id: "shortcuts.open",
        label: () => t("settings:keys.title"),
        keys: ["F1"],
        icon: Keyboard,
        order: 81,
        run: () => openDialog(ShortcutsDialog),
      },
    ),
    useSettingsStore.subscribe(({ unsaved }, before) => {
      if (unsaved && !before.unsaved) showToast(t("settings:unsaved"), "warning");
    }),
  );
}
