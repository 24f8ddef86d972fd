import { t } from "i18next";
import { commandFor } from "../../components/actions";
import { directionName } from "../../components/directions";
import type { Connection } from "../../connection/connection";
import { isConnected, useConnectionStore } from "../../connection/connection-store";
import { Signal } from "../../lib/signal";
import { combine, type Teardown } from "../../lib/teardown";
import { useActionsStore } from "../../stores/actions-store";
import { announce } from "../../stores/announcements";
import { stopRequests } from "../../stores/stop-signal";
import { showToast } from "../../stores/toast-store";
import { useMapStore } from "./map-state";
import type { Atlas } from "./model/atlas";
import type { Destination } from "./model/route";
import { Walker, type WalkEnd } from "./model/walker";

/** With no destination, the walk stops. */
export const walkRequests = new Signal<[destination: Destination | undefined]>();

function report(end: WalkEnd, name: string): void {
  if (end.outcome === "blocked") {
    showToast(t("map:walk.blocked", { direction: directionName(end.direction) }), "warning");
  } else if (end.outcome === "strayed") showToast(t("map:walk.strayed"), "warning");
  else announce(t(`map:walk.${end.outcome}`, { name }));
}

/** A step waits out a break as any command does: after a long one, for the player's word. */
function isHeldUp(): boolean {
  const state = useConnectionStore.getState();
  return (
    !isConnected(state) ||
    state.commands.some(({ status }) => status !== "failed" && status !== "unknown")
  );
}

export function startWalking(atlas: Atlas, connection: Connection): Teardown {
  let name = "";
  const walker = new Walker({
    atlas,
    take({ direction, door }) {
      const act = (name: "open" | "move"): boolean => {
        const command = commandFor(useActionsStore.getState().actions, name, { direction });
        return command !== undefined && connection.send(command);
      };
      // Few games say whether a door is shut, and opening an open one does no harm.
      if (door) act("open");
      return act("move");
    },
    isHeldUp,
    onProgress: (remaining) => useMapStore.setState({ walk: { name, remaining } }),
    onEnd(end) {
      useMapStore.setState({ walk: undefined });
      report(end, name);
    },
  });

  const walkTo = (destination: Destination): void => {
    if (!isConnected(useConnectionStore.getState()))
      return showToast(t("map:walk.offline"), "warning");
    const wanted =
      (!destination.beyond && atlas.get(destination.roomId)?.name) || t("map:unexplored");
    const before = name;
    name = wanted;
    const steps = walker.walkTo(destination);
    if (steps === undefined) {
      name = before;
      showToast(t("map:walk.noRoute", { name: wanted }), "warning");
    } else
      announce(t(steps === 0 ? "map:walk.already" : "map:walk.started", { name, count: steps }));
  };

  return combine(
    walkRequests.on((destination) => (destination ? walkTo(destination) : walker.stop())),
    useMapStore.subscribe(({ anchor, located }) => walker.arrive(located ? anchor?.id : undefined)),
    useConnectionStore.subscribe(({ status, sessionId }, before) => {
      if (status === "disconnected" || sessionId !== before.sessionId) walker.stop();
    }),
    stopRequests.on(() => walker.stop()),
    () => walker.stop(),
  );
}
