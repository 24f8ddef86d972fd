import { notificationsEnabled } from "./preferences";
import { getSetting } from "./settings-store";

/** `unavailable` over plain HTTP, and on an iPhone unless the page is installed. */
export function notificationPermission(): NotificationPermission | "unavailable" {
  return "Notification" in window && isSecureContext ? Notification.permission : "unavailable";
}

/**
 * Shows a system notification, if the tab is hidden and the player has allowed them. One with the
 * same tag replaces the last.
 */
export function notify(title: string, body = "", tag = title): void {
  const allowed = getSetting(notificationsEnabled) && notificationPermission() === "granted";
  if (!document.hidden || !allowed) return;
  try {
    const notification = new Notification(title, { body, tag });
    notification.onclick = () => {
      window.focus();
      notification.close();
    };
  } catch {
    // Android lets only a service worker show one.
    navigator.serviceWorker.ready
      .then((worker) => worker.showNotification(title, { body, tag }))
      .catch(console.warn);
  }
}
