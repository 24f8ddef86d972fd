import { Menu, type MenuItem } from "@maid/shared/menu";
import { toPlainLine } from "@maid/shared/protocol";
import { IconButton } from "@maid/shared/ui";
import { Bell, BellOff, Ellipsis, LogIn, LogOut } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../components/actions";
import { useGameContext } from "../../registry/game-context";
import { useChatStore } from "../../stores/chat-store";
import { notificationPermission } from "../../stores/notify";
import { notificationsEnabled } from "../../stores/preferences";
import { setSetting, useSetting } from "../../stores/settings-store";
import { allowNotifications } from "./allow-notifications";
import { channelCommand } from "./tabs";

function useNotificationItem(): MenuItem {
  const { t } = useTranslation("chat");
  const [, setPermission] = useState(notificationPermission);
  if (useSetting(notificationsEnabled) && notificationPermission() === "granted") {
    const run = (): void => setSetting(notificationsEnabled, false);
    return { label: t("notifications.turnOff"), icon: BellOff, run };
  }
  const run = (): void =>
    void allowNotifications().then(() => setPermission(notificationPermission()));
  return { label: t("notifications.turnOn"), icon: Bell, run };
}

export function ChannelMenu(): ReactNode {
  const { t } = useTranslation("chat");
  const { connection } = useGameContext();
  const actions = useActions();
  const channels = useChatStore((state) => state.channels);
  const memberships = channels.flatMap(({ id, name, joined }): MenuItem[] => {
    const action = joined === false ? "join" : "leave";
    const command = channelCommand(actions, action, id);
    if (command === undefined) return [];
    const label = t(action, { channel: toPlainLine(name) });
    return [
      { label, icon: joined === false ? LogIn : LogOut, run: () => connection.send(command) },
    ];
  });
  return (
    <Menu items={[...memberships, useNotificationItem()]}>
      <IconButton icon={Ellipsis} label={t("options")} />
    </Menu>
  );
}
