import { t } from "i18next";
import { notificationPermission } from "../../stores/notify";
import { notificationsEnabled } from "../../stores/preferences";
import { setSetting } from "../../stores/settings-store";
import { showToast } from "../../stores/toast-store";

/** Turns notifications on, and says what came of it. Browsers ask only in answer to a press. */
export async function allowNotifications(): Promise<void> {
  if (notificationPermission() === "default") await Notification.requestPermission();
  const permission = notificationPermission();
  setSetting(notificationsEnabled, true);
  showToast(t(`chat:notifications.${permission}`), permission === "granted" ? "info" : "warning");
}
