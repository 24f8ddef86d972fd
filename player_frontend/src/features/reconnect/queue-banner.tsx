import { queueStatusSchema } from "@maid/shared/protocol";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { usePolled } from "../../lib/use-polled";
import { useGameContext } from "../../registry/game-context";
import { announce } from "../../stores/announcements";
import { apiRequest } from "../../stores/api";
import { Banner } from "./banner";

const POLL_MS = 2000;

/** Waits for a seat in a full game, and takes it unasked. */
export function QueueBanner({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation("reconnect");
  const { connection, character } = useGameContext();
  // Asking is what keeps the place, so it goes on in a hidden tab.
  const { value: data } = usePolled(
    () =>
      apiRequest(`/queue-status?character=${encodeURIComponent(character.id)}`, {
        schema: queueStatusSchema,
      }),
    () => POLL_MS,
  );

  // A place that has lapsed is asked for again, but not so fast as to make a loop.
  useEffect(() => {
    if (!data || (data.queued && !data.ready)) return;
    const timer = setTimeout(() => connection.connectNow(), data.ready ? 0 : POLL_MS / 2);
    return () => clearTimeout(timer);
  }, [connection, data]);

  const place = data?.position ? t("queue.place", { position: data.position }) : undefined;
  useEffect(() => {
    if (place) announce(place);
  }, [place]);

  const seconds = data?.estimatedWaitSeconds ?? undefined;
  const wait =
    seconds === undefined
      ? t("queue.noEstimate")
      : t("queue.wait", { count: Math.max(1, Math.round(seconds / 60)) });
  return (
    <Banner title={t("stopped.queued")} detail={place && `${place} ${wait}`}>
      {children}
    </Banner>
  );
}
