import type { GameResponse } from "@maid/shared/protocol";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { usePolled } from "../../lib/use-polled";
import { fetchStatus } from "../../stores/server-info";

export function ServerStatus({ game }: { game: GameResponse }): ReactNode {
  const { t } = useTranslation("sign-in");
  const { value, error } = usePolled(fetchStatus, (failed) => (failed ? 3000 : 15_000));
  const isError = error !== undefined;
  const count = Math.max(game.players ?? 0, value?.players ?? 0);
  return (
    <p className="text-soft flex items-center gap-2 text-xs">
      <span
        aria-hidden
        className={clsx("size-2 rounded-full", isError ? "bg-danger" : "bg-success")}
      />
      <span role="status">{t(isError ? "serverDown" : "serverUp")}</span>
      {!isError && <span className="border-l pl-2">{t("common:playersOnline", { count })}</span>}
    </p>
  );
}
