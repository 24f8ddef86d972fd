import { Button, buttonClass } from "@maid/shared/ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { useConnectionStore } from "../../connection/connection-store";
import { routes } from "../../lib/routes";
import { useGameContext } from "../../registry/game-context";
import { focusInput } from "../../registry/input";
import { Banner } from "./banner";
import { QueueBanner } from "./queue-banner";

/** Says why the link has stopped, and offers the way back in. The text stays in sight above it. */
export function StopBanner(): ReactNode {
  const { t } = useTranslation("reconnect");
  const { connection } = useGameContext();
  const stop = useConnectionStore((state) => state.stop);
  if (!stop) return null;
  const leave = (
    <Link href={routes.characters} className={buttonClass({ variant: "ghost" })}>
      {t("leave")}
    </Link>
  );
  if (stop.cause === "queued") return <QueueBanner>{leave}</QueueBanner>;

  const connect = (): void => {
    connection.connectNow();
    focusInput();
  };
  const explained = stop.cause === "quit" || stop.cause === "elsewhere";
  return (
    <Banner title={t(`stopped.${stop.cause}`)} detail={explained ? undefined : stop.text}>
      {leave}
      <Button variant="primary" onClick={connect}>
        {t(stop.cause === "elsewhere" ? "playHere" : "connectAgain")}
      </Button>
    </Banner>
  );
}
