import { t } from "i18next";
import type { Teardown } from "../../lib/teardown";
import type { GameContext } from "../../registry/game-context";
import { showToast } from "../../stores/toast-store";
import { loadPlugin, reasonOf } from "./load-plugin";
import { RunningPlugin } from "./running-plugin";
import { isCovered } from "./settings";

/** Loads the plugin at an address and runs it, or says why not. */
export async function runPlugin(
  url: string,
  granted: readonly string[],
  context: GameContext,
): Promise<Teardown | undefined> {
  try {
    const plugin = await loadPlugin(url);
    if (isCovered(plugin.manifest.permissions, granted)) {
      const running = new RunningPlugin(plugin, context);
      return () => running.stop();
    }
    showToast(t("plugins:asksMore", { name: plugin.manifest.name }), "warning");
  } catch (error) {
    showToast(
      t("plugins:failed", { name: url.split("/").at(-1), reason: reasonOf(error) }),
      "warning",
    );
  }
  return undefined;
}
