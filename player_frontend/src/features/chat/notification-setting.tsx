import { Checkbox } from "@maid/shared/ui";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { notificationPermission } from "../../stores/notify";
import { notificationsEnabled } from "../../stores/preferences";
import { setSetting, useSetting } from "../../stores/settings-store";
import { allowNotifications } from "./allow-notifications";

export function NotificationSetting(): ReactNode {
  const { t } = useTranslation("chat");
  const enabled = useSetting(notificationsEnabled);
  const [permission, setPermission] = useState(notificationPermission);
  const blocked = permission === "denied" || permission === "unavailable";
  return (
    <Checkbox
      label={t("notifications.setting")}
      hint={blocked ? t(`notifications.${permission}`) : undefined}
      checked={enabled && permission === "granted"}
      onChange={(event) => {
        if (!event.target.checked) setSetting(notificationsEnabled, false);
        else void allowNotifications().then(() => setPermission(notificationPermission()));
      }}
    />
  );
}
