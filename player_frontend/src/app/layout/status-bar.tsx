import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  isConnected,
  useConnectionStore,
  type ConnectionStatus,
} from "../../connection/connection-store";
import { clockTime } from "../../lib/clock-time";
import { useNow } from "../../lib/use-now";
import { usePolled } from "../../lib/use-polled";
import { useGameContext } from "../../registry/game-context";
import { fetchStatus } from "../../stores/server-info";
import { usePlayerName } from "../game/player-name";

const COLOURS: Record<ConnectionStatus, string> = {
  connecting: "bg-warning",
  connected: "bg-success",
  stale: "bg-warning",
  reconnecting: "bg-warning animate-pulse",
  disconnected: "bg-danger",
};

export function StatusDot({ labelled = false }: { labelled?: boolean }): ReactNode {
  const { t } = useTranslation("game");
  const status = useConnectionStore((state) => state.status);
  return (
    <span
      {...(labelled
        ? { role: "img", "aria-label": t(`status.${status}`) }
        : { "aria-hidden": true })}
      className={clsx("size-2 shrink-0 rounded-full forced-color-adjust-none", COLOURS[status])}
    />
  );
}

function Clock(): ReactNode {
  return clockTime(useNow(10_000)).slice(0, 5);
}

function PlayerCount(): ReactNode {
  const { t } = useTranslation();
  const { value } = usePolled(fetchStatus, () => 30_000);
  return value && <span>{t("playersOnline", { count: value.players })}</span>;
}

export function StatusBar(): ReactNode {
  const { t } = useTranslation("game");
  const name = usePlayerName(useGameContext());
  const status = useConnectionStore((state) => state.status);
  const latency = useConnectionStore((state) => state.latency);
  const connected = useConnectionStore(isConnected);

  return (
    <footer className="bg-surface text-soft flex h-7 shrink-0 items-center gap-4 border-t px-3 text-xs whitespace-nowrap tabular-nums">
      <span className="flex items-center gap-2">
        <StatusDot />
        {t(`status.${status}`)}
      </span>
      {connected && latency !== undefined && <span>{t("latency", { ms: latency })}</span>}
      {connected && <PlayerCount />}
      <span className="ml-auto truncate">{name}</span>
      <span>
        <Clock />
      </span>
    </footer>
  );
}
