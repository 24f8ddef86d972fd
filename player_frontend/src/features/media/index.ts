import { t } from "i18next";
import { combine, type Teardown } from "../../lib/teardown";
import type { GameContext } from "../../registry/game-context";
import { settingRows } from "../../registry/setting-rows";
import { shortcuts } from "../../registry/shortcuts";
import { slots } from "../../registry/slots";
import { announce } from "../../stores/announcements";
import { soundEnabled, volume } from "../../stores/preferences";
import { getSetting, setSetting } from "../../stores/settings-store";
import { playRequests } from "./play-requests";
import { showCaptions } from "./settings";
import { SoundControl } from "./sound-control";

function toggleSound(): void {
  const enabled = !getSetting(soundEnabled);
  setSetting(soundEnabled, enabled);
  announce(t(enabled ? "media:unmuted" : "media:muted"));
}

export function activate({ game }: GameContext): Teardown {
  return combine(
    playRequests(game.mediaOrigins),
    slots.register({ id: "sound", slot: "headerTools", order: 40, Content: SoundControl }),
    shortcuts.register({ id: "mute", label: () => t("media:mute"), run: toggleSound }),
    settingRows.register(
      {
        id: "sound",
        section: "sound",
        order: 10,
        type: "toggle",
        setting: soundEnabled,
        label: () => t("media:enabled"),
      },
      {
        id: "volume",
        section: "sound",
        order: 11,
        type: "range",
        setting: volume,
        min: 0,
        max: 100,
        step: 5,
        label: () => t("media:volume"),
      },
      {
        id: "captions",
        section: "sound",
        order: 12,
        type: "toggle",
        setting: showCaptions,
        label: () => t("media:captions"),
        hint: () => t("media:captionsHint"),
      },
    ),
  );
}
