import type { Channel } from "@maid/shared/protocol";
import { cleanText } from "../../text/clean-text";
import { asList, asText, defined, Fields, isRecord } from "../fields";
import { MAX_LIST_LENGTH, type Model } from "../model";

/** Iron Realms wraps MXP tags in its chat, each behind a mode sequence or between 3 and 4. */
const EMBEDDED_MXP = /\x1b\[[14]z<[^<>]*>|\x03[^\x03\x04]*\x04/g;

export function channelNamed(name: string): Channel {
  const id = name.toLowerCase();
  const type = /^(say|tell)s?$/.exec(id)?.[1];
  return defined({ id, name: name.charAt(0).toUpperCase() + name.slice(1), type });
}

export function readChat(data: unknown, model: Model): void {
  const fields = new Fields(data);
  const raw = fields.get("text", "msg", "message");
  if (typeof raw !== "string") return;
  const channel = fields.text("channel", "chan", "name") ?? "chat";
  const sender = fields.text("sender", "talker", "player", "from", "speaker");
  // Iron Realms gives each partner in a tell a channel of their own.
  const partner = /^tell (\S+)$/i.exec(channel)?.[1];
  const outgoing = partner?.toLowerCase() !== sender?.toLowerCase();
  model.chat({
    channel: partner ? "tell" : channel.toLowerCase(),
    sender,
    recipient: fields.text("recipient", "to", "destination") ?? (outgoing ? partner : undefined),
    text: cleanText(raw.replace(EMBEDDED_MXP, "").trim()),
    timestamp: model.dialect.name === "maid" ? fields.number("timestamp") : undefined,
  });
}

export function readChannelList(data: unknown, model: Model): void {
  const entries = asList(isRecord(data) ? new Fields(data).get("channels") : data);
  const commands = new Map<string, string>();
  const channels = entries.slice(0, MAX_LIST_LENGTH).flatMap((entry) => {
    const fields = new Fields(entry);
    const id = fields.text("id", "name") ?? asText(entry);
    if (id === undefined) return [];
    const channel = channelNamed(id);
    const command = fields.text("command");
    if (command) commands.set(channel.id, command);
    const name = fields.text("caption", "name");
    return [
      {
        ...channel,
        ...defined({ name, type: fields.text("type"), joined: fields.flag("joined") }),
      },
    ] as Channel[];
  });
  model.setChannels(channels, commands);
}
