import { t } from "i18next";
import { Braces } from "lucide-react";
import { lazy } from "react";
import * as z from "zod/mini";
import { combine, type Teardown } from "../../lib/teardown";
import type { GameContext } from "../../registry/game-context";
import { panels } from "../../registry/panels";
import { settingRows } from "../../registry/setting-rows";
import { defineSetting, watchSetting } from "../../stores/settings-store";
import { clearPackageLog, logPackage } from "./package-log";

const showInspector = defineSetting("showInspector", z.boolean(), false);
const Content = lazy(() => import("./inspector-panel"));
const title = (): string => t("inspector:title");

export function activate({ bus, connection }: GameContext): Teardown {
  let hide: Teardown | undefined;
  const show = (shown: boolean): void => {
    hide?.();
    if (!shown) return;
    connection.subscribe("*");
    hide = combine(
      bus.on("gmcp", logPackage),
      panels.register({
        id: "inspector",
        title,
        icon: Braces,
        side: "right",
        order: 90,
        grow: 2,
        minHeight: 220,
        Content,
      }),
      clearPackageLog,
    );
  };
  return combine(
    watchSetting(showInspector, show),
    () => show(false),
    settingRows.register({
      id: "inspector",
      section: "plugins",
      order: 90,
      label: title,
      hint: () => t("inspector:hint"),
      type: "toggle",
      setting: showInspector,
    }),
  );
}
