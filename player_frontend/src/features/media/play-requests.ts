import { toPlainLine } from "@maid/shared/protocol";
import { create } from "zustand";
import { useConnectionStore } from "../../connection/connection-store";
import { combine, type Teardown } from "../../lib/teardown";
import { announce } from "../../stores/announcements";
import { mediaRequests, type MediaRequest } from "../../stores/media-store";
import { soundEnabled, volume } from "../../stores/preferences";
import { getSetting, watchSetting } from "../../stores/settings-store";
import { playerVolume } from "../../stores/sound";
import { showToast } from "../../stores/toast-store";
import { mediaUrl } from "./media-url";
import { Mixer } from "./mixer";
import { showCaptions } from "./settings";

/** A sound that has waited this long for the page to load no longer belongs to what is on screen. */
const STALE_MS = 5000;

/** Whether this game has played anything yet. */
export const useGameHasSound = create<boolean>(() => false);

function caption(text: string | undefined): void {
  if (text) (getSetting(showCaptions) ? showToast : announce)(toPlainLine(text));
}

export function playRequests(origins: readonly string[]): Teardown {
  const mixer = new Mixer();

  const handle = (request: MediaRequest): void => {
    if (request.type === "stop") return mixer.stop(request.media);
    if (request.type === "play") {
      if (request.media.type !== "music" && Date.now() - request.time > STALE_MS) return;
      caption(request.media.caption);
    }
    const url = mediaUrl(request.media, origins);
    if (url === undefined) {
      console.warn(
        "Skipped a sound from an origin that the operator has not allowed.",
        request.media,
      );
    } else if (request.type === "play") {
      useGameHasSound.setState(true, true);
      mixer.play(request.media, url);
    } else if (playerVolume() > 0) {
      // Fetching it is enough to put it in the browser's cache.
      new Audio(url).load();
    }
  };

  return combine(
    mediaRequests.consume(handle),
    // No game is left to say when a loop is to end.
    useConnectionStore.subscribe(({ status }) => status === "disconnected" && mixer.stop()),
    watchSetting(volume, () => mixer.applyVolume()),
    watchSetting(soundEnabled, () => mixer.applyVolume()),
    () => {
      mixer.stop();
      useGameHasSound.setState(false, true);
    },
  );
}
