import { toPlainLine } from "@maid/shared/protocol";
import { t } from "i18next";
import type { MessageBus } from "../../connection/message-bus";
import type { Teardown } from "../../lib/teardown";
import { useCharacterStore } from "../../stores/character-store";
import { useChatStore } from "../../stores/chat-store";
import { notify } from "../../stores/notify";
import { isOwn, kindOf, mentions } from "./tabs";

/** Tells a player who is looking elsewhere of each tell and mention, once. */
export function notifyOfMessages(bus: MessageBus): Teardown {
  return bus.on("gmcp:Comm.Channel.Text", (message, { origin }) => {
    const ownName = useCharacterStore.getState().info.name;
    if (origin === "restored" || isOwn(message, ownName)) return;
    const channel = useChatStore.getState().channels.find(({ id }) => id === message.channel);
    const isTell = kindOf(channel ?? { id: message.channel }) === "tell";
    if (!isTell && !mentions(message, ownName)) return;
    const title = t(isTell ? "chat:notifications.tell" : "chat:notifications.mention", {
      name: toPlainLine(message.sender ?? t("chat:someone")),
      channel: toPlainLine(channel?.name ?? message.channel),
    });
    notify(title, toPlainLine(message.text));
  });
}
