import { t } from "i18next";
import { combine, type Teardown } from "../../../lib/teardown";
import { settingRows } from "../../../registry/setting-rows";
import { slots } from "../../../registry/slots";
import { DockedPad, FloatingPad } from "./dpad";
import { dpadEnabled } from "./settings";

export function registerDpad(): Teardown {
  return combine(
    slots.register(
      { id: "dpad.docked", slot: "dock", Content: DockedPad },
      { id: "dpad.floating", slot: "terminalOverlay", Content: FloatingPad },
    ),
    settingRows.register({
      id: "dpad",
      section: "phone",
      type: "toggle",
      setting: dpadEnabled,
      label: () => t("room:dpad.setting"),
      hint: () => t("room:dpad.hint"),
    }),
  );
}
