import { t } from "i18next";
import { MessagesSquare } from "lucide-react";
import { combine, type Teardown } from "../../lib/teardown";
import type { GameContext } from "../../registry/game-context";
import { registerPanelWhile, usePanelBadges } from "../../registry/panels";
import { settingRows } from "../../registry/setting-rows";
import { useCharacterStore } from "../../stores/character-store";
import { SYSTEM_CHANNEL } from "../../stores/chat-store";
import { ChatPanel } from "./chat-panel";
import { useChatMemory } from "./memory";
import { NotificationSetting } from "./notification-setting";
import { notifyOfMessages } from "./notifications";
import { useShownChat } from "./shown-chat";
import { tabsOf } from "./tabs";

function keepBadge(): Teardown {
  const update = (): void => {
    const ownName = useCharacterStore.getState().info.name;
    const tabs = tabsOf(useShownChat.getState(), useChatMemory.getState().read, ownName);
    const chat = tabs.reduce((sum, { unread }) => sum + unread, 0);
    if (chat !== usePanelBadges.getState().chat) usePanelBadges.setState({ chat });
  };
  update();
  return combine(useShownChat.subscribe(update), useChatMemory.subscribe(update), () =>
    usePanelBadges.setState({ chat: 0 }),
  );
}

export function activate({ bus, character }: GameContext): Teardown {
  return combine(
    useChatMemory.keepFor(character.id),
    useShownChat.follow(),
    keepBadge(),
    notifyOfMessages(bus),
    registerPanelWhile(
      {
        id: "chat",
        title: () => t("chat:title"),
        icon: MessagesSquare,
        side: "right",
        order: 40,
        grow: 1,
        minHeight: 180,
        keys: ["Ctrl+Shift+H"],
        Content: ChatPanel,
      },
      useShownChat,
      ({ channels, messages }) =>
        channels.length > 0 || [...messages.keys()].some((id) => id !== SYSTEM_CHANNEL),
    ),
    settingRows.register({
      id: "notifications",
      section: "sound",
      order: 20,
      type: "custom",
      Content: NotificationSetting,
      label: () => t("chat:notifications.title"),
    }),
  );
}
