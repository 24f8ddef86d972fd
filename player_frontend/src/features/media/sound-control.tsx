import { IconButton } from "@maid/shared/ui";
import { Volume2, VolumeX } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useViewport } from "../../lib/viewport";
import { soundEnabled, volume } from "../../stores/preferences";
import { setSetting, useSetting } from "../../stores/settings-store";
import { useGameHasSound } from "./play-requests";

/** The header has little room, so the slider, and on a phone the button, wait for a first sound. */
export function SoundControl(): ReactNode {
  const { t } = useTranslation("media");
  const enabled = useSetting(soundEnabled);
  const level = useSetting(volume);
  const hasSound = useGameHasSound();
  const onPhone = useViewport() === "phone";
  if (onPhone && !hasSound) return null;
  return (
    <div className="flex items-center gap-1">
      {hasSound && !onPhone && (
        <input
          type="range"
          className="accent-accent touch:h-11 h-6 w-20"
          aria-label={t("volume")}
          step={5}
          value={level}
          onChange={(event) => setSetting(volume, event.target.valueAsNumber)}
        />
      )}
      <IconButton
        icon={enabled ? Volume2 : VolumeX}
        label={t("mute")}
        aria-pressed={!enabled}
        onClick={() => setSetting(soundEnabled, !enabled)}
      />
    </div>
  );
}
