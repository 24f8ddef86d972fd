import { t } from "i18next";
import { CircleUser, LogOut } from "lucide-react";
import type { Teardown } from "../../lib/teardown";
import { shortcuts } from "../../registry/shortcuts";
import { openAccount, openSignOut } from "./open";

export function activate(): Teardown {
  return shortcuts.register(
    {
      id: "account.open",
      label: () => t("account:title"),
      icon: CircleUser,
      order: 91,
      run: openAccount,
    },
    { id: "account.signOut", label: () => t("signOut"), icon: LogOut, order: 99, run: openSignOut },
  );
}
