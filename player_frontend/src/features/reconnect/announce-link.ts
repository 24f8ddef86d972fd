import { t } from "i18next";
import { create } from "zustand";
import { isConnected, useConnectionStore } from "../../connection/connection-store";
import { combine, type Teardown } from "../../lib/teardown";
import { announce } from "../../stores/announcements";

/** Most breaks are over sooner, and the player need never know of them. */
const GRACE_MS = 1000;

/** True once a break has lasted long enough to mention. */
export const useLongBreak = create<boolean>(() => false);

export function announceLink(): Teardown {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const reset = (): void => {
    clearTimeout(timer);
    useLongBreak.setState(false);
  };
  const unsubscribe = useConnectionStore.subscribe((state, before) => {
    if (state.lostAt === before.lostAt) return;
    if (useLongBreak.getState() && isConnected(state)) announce(t("reconnect:back"));
    reset();
    if (state.lostAt === undefined) return;
    timer = setTimeout(() => {
      useLongBreak.setState(true);
      const { status } = useConnectionStore.getState();
      announce(t(status === "connecting" ? "reconnect:connecting" : "reconnect:lost"), "urgent");
    }, GRACE_MS);
  });
  return combine(unsubscribe, reset);
}
