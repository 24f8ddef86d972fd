import { Button, buttonClass, Spinner } from "@maid/shared/ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { useConnectionStore } from "../../connection/connection-store";
import { routes } from "../../lib/routes";
import { useNow } from "../../lib/use-now";
import { useGameContext } from "../../registry/game-context";
import { focusInput } from "../../registry/input";
import { useLongBreak } from "./announce-link";

function Progress(): ReactNode {
  const { t } = useTranslation("reconnect");
  const { connection } = useGameContext();
  const { status, reconnectAttempts, lostAt, serverDown } = useConnectionStore();
  const now = useNow(1000);
  const seconds = Math.max(1, Math.round((now - (lostAt ?? now)) / 1000));
  const retry = (): void => {
    connection.connectNow();
    focusInput();
  };
  return (
    <section
      aria-label={t("title")}
      className="bg-raised border-warning pointer-events-auto visible absolute inset-x-2 top-2 z-20 mx-auto flex max-w-xl flex-wrap items-center gap-x-3 gap-y-2 rounded-lg border p-3 shadow-xl"
    >
      <Spinner className="text-warning" />
      <div className="min-w-40 flex-1">
        <p className="font-semibold">{t(status === "connecting" ? "connecting" : "lost")}</p>
        <p className="text-soft text-xs tabular-nums">
          {t(serverDown ? "progressDown" : "progress", { attempt: reconnectAttempts, seconds })}
        </p>
      </div>
      <Button size="small" onClick={retry}>
        {t("retry")}
      </Button>
      <Link href={routes.characters} className={buttonClass({ variant: "ghost", size: "small" })}>
        {t("leave")}
      </Link>
    </section>
  );
}

/**
 * It covers only the top of the terminal and takes no focus: the player can read and type on. It
 * stays visible when a phone hides the terminal behind a panel.
 */
export function ReconnectionOverlay(): ReactNode {
  return useLongBreak() && <Progress />;
}
