import { t } from "i18next";
import { lazy } from "react";
import { combine, type Teardown } from "../../lib/teardown";
import type { GameContext } from "../../registry/game-context";
import { settingRows } from "../../registry/setting-rows";
import { watchSetting } from "../../stores/settings-store";
import { grantedPlugins, pluginAddresses } from "./settings";

const PluginList = lazy(() => import("./plugin-list"));

/** Runs one plugin for as long as it is on. Nothing of it, or of the host, is fetched before that. */
function followPlugin(url: string, context: GameContext): Teardown {
  let agreed: string | undefined;
  let running: Promise<Teardown | undefined> = Promise.resolve(undefined);
  const restart = (granted: string[] | undefined): void => {
    if (granted?.join() === agreed) return;
    agreed = granted?.join();
    running = running
      .then(async (stop) => {
        stop?.();
        return granted && (await import("./run-plugin")).runPlugin(url, granted, context);
      })
      .catch((error: unknown) => void console.warn(error));
  };
  return combine(
    watchSetting(grantedPlugins, (all) => restart(all[url])),
    () => restart(undefined),
  );
}

export function activate(context: GameContext): Teardown {
  return combine(
    ...pluginAddresses(context.game).map((url) => followPlugin(url, context)),
    settingRows.register({
      id: "plugins",
      section: "plugins",
      label: () => t("plugins:title"),
      hint: () => t("plugins:hint"),
      type: "custom",
      Content: PluginList,
    }),
  );
}
