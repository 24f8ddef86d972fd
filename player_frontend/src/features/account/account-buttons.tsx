import { Button } from "@maid/shared/ui";
import { CircleUser, LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { openAccount, openSignOut } from "./open";

export function AccountButtons(): ReactNode {
  const { t } = useTranslation("account");
  return (
    <div className="flex gap-1">
      <Button variant="ghost" onClick={openAccount}>
        <CircleUser aria-hidden />
        {t("title")}
      </Button>
      <Button variant="ghost" onClick={openSignOut}>
        <LogOut aria-hidden />
        {t("common:signOut")}
      </Button>
    </div>
  );
}
