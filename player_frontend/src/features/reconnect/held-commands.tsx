import { Button } from "@maid/shared/ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isConnected, useConnectionStore } from "../../connection/connection-store";
import { useGameContext } from "../../registry/game-context";
import { focusInput } from "../../registry/input";
import { Banner } from "./banner";

export function HeldCommands(): ReactNode {
  const { t } = useTranslation("reconnect");
  const { connection } = useGameContext();
  const count = useConnectionStore((state) =>
    isConnected(state) ? state.commands.filter(({ status }) => status === "held").length : 0,
  );
  if (count === 0) return null;
  const answer = (choice: "sendHeld" | "discardUnsent"): void => {
    connection[choice]();
    focusInput();
  };
  return (
    <Banner title={t("held", { count })}>
      <Button variant="primary" onClick={() => answer("sendHeld")}>
        {t("sendAll")}
      </Button>
      <Button onClick={() => answer("discardUnsent")}>{t("discard")}</Button>
    </Banner>
  );
}
