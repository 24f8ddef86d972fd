import { ApiError } from "@maid/shared/api";
import { t } from "i18next";
import { combine, listen, type Teardown } from "../../lib/teardown";
import type { GameContext } from "../../registry/game-context";
import { useAuthStore } from "../../stores/auth-store";
import { useSettingsStore } from "../../stores/settings-store";
import { showToast } from "../../stores/toast-store";
import { SettingsSync } from "./settings-sync";

/** A slider or a colour picker changes a setting many times a second. */
const SETTLE_MS = 1000;

export function activate({ bus, user }: GameContext): Teardown {
  const sync = new SettingsSync(user.id);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let running = Promise.resolve();
  let toldTooLarge = false;

  // Any other failure passes, and the changes go with the next exchange.
  const report = (error: unknown): void => {
    if (!(error instanceof ApiError && error.status === 413) || toldTooLarge) return;
    toldTooLarge = true;
    showToast(t("settings-sync:tooLarge"), "warning");
  };
  const runIn = (ms: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      // A guest has no other device, until they register in the middle of a game.
      if (useAuthStore.getState().user?.guest === false)
        running = running.then(() => sync.run()).catch(report);
    }, ms);
  };

  runIn(0);
  return combine(
    useSettingsStore.subscribe(() => runIn(SETTLE_MS)),
    useAuthStore.subscribe(() => runIn(0)),
    bus.on("sync_complete", () => runIn(SETTLE_MS)),
    listen(document, "visibilitychange", () => runIn(0)),
    () => clearTimeout(timer),
  );
}
