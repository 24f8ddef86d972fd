import { t } from "i18next";
import { lazy } from "react";
import { combine, type Teardown } from "../../lib/teardown";
import { openDialog } from "../../registry/dialogs";
import { settingRows } from "../../registry/setting-rows";
import { shortcuts } from "../../registry/shortcuts";
import { slots } from "../../registry/slots";
import { MacroBar } from "./macro-bar";
import { BAR_MODES, barShown } from "./settings";

const BankEditor = lazy(() => import("./bank-editor"));

export function activate(): Teardown {
  return combine(
    slots.register({ id: "macro-bar", slot: "belowInput", order: 60, Content: MacroBar }),
    shortcuts.register({
      id: "macroBar.edit",
      label: () => t("macro-bar:edit"),
      run: () => openDialog(BankEditor),
    }),
    settingRows.register({
      id: barShown.key,
      section: "phone",
      type: "choice",
      setting: barShown,
      label: () => t("macro-bar:shown"),
      options: () => BAR_MODES.map((value) => ({ value, label: t(`macro-bar:modes.${value}`) })),
    }),
  );
}
