import { t } from "i18next";
import { CircleDot, OctagonX, Zap } from "lucide-react";
import { lazy } from "react";
import { combine, type Teardown } from "../../lib/teardown";
import { openDialog } from "../../registry/dialogs";
import type { GameContext } from "../../registry/game-context";
import { settingRows } from "../../registry/setting-rows";
import { shortcuts } from "../../registry/shortcuts";
import { slots } from "../../registry/slots";
import { announce } from "../../stores/announcements";
import { stopRequests } from "../../stores/stop-signal";
import { ActivityBar } from "./activity-bar";
import { EngineLoader } from "./engine-loader";
import { useActivity } from "./engine/activity";
import { OPTION_ROWS } from "./option-rows";

const AutomationDialog = lazy(() => import("./editor/automation-dialog"));

export function activate(context: GameContext): Teardown {
  const loader = EngineLoader.of(context);
  void loader.ready();
  return combine(
    shortcuts.register(
      {
        id: "stop",
        label: () => t("automation:shortcuts.stop"),
        keys: ["Ctrl+Period"],
        icon: OctagonX,
        order: 42,
        inDialogs: true,
        run() {
          stopRequests.emit();
          context.connection.discardUnsent();
          const { paused } = useActivity.getState();
          announce(
            t(paused ? "automation:notices.paused" : "automation:notices.stopped"),
            "urgent",
          );
        },
      },
      {
        id: "automation.resume",
        label: () => t("automation:shortcuts.resume"),
        keys: ["Ctrl+Shift+Period"],
        run() {
          useActivity.setState({ paused: false });
          announce(t("automation:notices.resumed"));
        },
      },
      {
        id: "automation",
        label: () => t("automation:shortcuts.open"),
        icon: Zap,
        order: 40,
        run: () => openDialog(AutomationDialog),
      },
      {
        id: "automation.record",
        label: () =>
          t(`automation:shortcuts.${useActivity.getState().recording ? "finish" : "record"}`),
        icon: CircleDot,
        order: 41,
        run: () => loader.engine?.performer.recorder.toggle(),
      },
    ),
    slots.register({ id: "automation", slot: "terminalOverlay", Content: ActivityBar }),
    settingRows.register(...OPTION_ROWS),
  );
}
