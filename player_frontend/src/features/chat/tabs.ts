import {
  fillAction,
  toPlainLine,
  type Actions,
  type Channel,
  type ChannelText,
} from "@maid/shared/protocol";
import { t } from "i18next";
import { SYSTEM_CHANNEL, type ChatMessage, type ChatState } from "../../stores/chat-store";

export interface ChatTab {
  id: string;
  name: string;
  kind: "tell" | "system" | "channel";
  joined: boolean;
  /** False for a tab that only the player's triggers fill. */
  isGames: boolean;
  messages: readonly ChatMessage[];
  unread: number;
}

export function kindOf({ id, type = id }: Pick<Channel, "id" | "type">): ChatTab["kind"] {
  if (/^(tells?|pages?)$/i.test(type)) return "tell";
  return type === SYSTEM_CHANNEL ? "system" : "channel";
}

export function isOwn({ sender }: ChannelText, ownName: string | undefined): boolean {
  return sender !== undefined && [ownName?.toLowerCase(), "you"].includes(sender.toLowerCase());
}

/** Whether someone else has used the player's name, as a whole word. */
export function mentions(message: ChannelText, ownName: string | undefined): boolean {
  if (!ownName || isOwn(message, ownName)) return false;
  const name = ownName.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return new RegExp(`(?<![\\p{L}\\p{N}])${name}(?![\\p{L}\\p{N}])`, "iu").test(
    toPlainLine(message.text),
  );
}

/** One for each channel that the player is on or has heard from, in the game's order. */
export function tabsOf(
  { channels, messages }: ChatState,
  read: readonly [string, string][],
  ownName: string | undefined,
): ChatTab[] {
  const marks = new Map(read);
  const listed = new Map(channels.map((channel) => [channel.id, channel]));
  return [...new Set([...listed.keys(), ...messages.keys()])]
    .map((id) => {
      const channel = listed.get(id);
      const heard = messages.get(id) ?? [];
      const newer = heard.slice(heard.findLastIndex(({ mark }) => mark === marks.get(id)) + 1);
      return {
        id,
        name: toPlainLine(channel?.name ?? (id === SYSTEM_CHANNEL ? t("chat:system") : id)),
        kind: kindOf(channel ?? { id }),
        joined: channel?.joined !== false,
        isGames: channel !== undefined || heard.some(({ copied }) => !copied),
        messages: heard,
        unread: newer.filter((message) => !isOwn(message, ownName)).length,
      };
    })
    .filter((tab) => tab.joined || tab.messages.length > 0);
}

/** The command for an action on one channel, or undefined when that channel lacks it. */
export function channelCommand(
  actions: Actions,
  action: "speak" | "join" | "leave",
  channel: string,
  text?: string,
): string | undefined {
  const own = Object.entries(actions.channels ?? {}).find(([id]) => id === channel)?.[1];
  const template = own?.[action] ?? actions[action];
  return template ? fillAction(template, { channel, text }) : undefined;
}

/** The other party of the latest tell. */
export function lastPartner(messages: readonly ChatMessage[], ownName: string | undefined): string {
  const partnerIn = (message: ChatMessage): string | undefined =>
    isOwn(message, ownName) ? message.recipient : message.sender;
  const latest = messages.findLast(partnerIn);
  return toPlainLine((latest && partnerIn(latest)) ?? "");
}
