import { stripSgr } from "@maid/shared/protocol";
import { useChatStore } from "../../stores/chat-store";
import { getSetting } from "../../stores/settings-store";
import { speechFilters, unspokenChannels } from "../../stores/speech-settings";
import type { Line } from "../../stores/transcript";

/** A channel's package and its line in the terminal are sent together. */
const TOGETHER_MS = 2000;

/** Whether the text holds the filter, in any letter case, with `*` standing for anything. */
function matchesFilter(text: string, filter: string): boolean {
  const lower = text.toLowerCase();
  let from = 0;
  for (const part of filter.toLowerCase().split("*")) {
    const at = lower.indexOf(part, from);
    if (at === -1) return false;
    from = at + part.length;
  }
  return true;
}

function wasSaidOn(channel: string, { text, time }: Line): boolean {
  const recent = useChatStore.getState().messages.get(channel)?.slice(-5) ?? [];
  return recent.some((message) => {
    const words = stripSgr(message.text).trim();
    const isSame =
      (text.includes(words) && text.includes(message.sender ?? "")) || words.includes(text.trim());
    return isSame && Math.abs(message.time - time) < TOGETHER_MS;
  });
}

/** Whether the player's settings keep this line of the game's from being spoken. */
export function isUnspoken(line: Line): boolean {
  if (line.kind !== "game") return false;
  const channels = getSetting(unspokenChannels);
  if (channels.includes(line.channel)) return true;
  if (line.channel === "chat" && channels.some((channel) => wasSaidOn(channel, line))) return true;
  return isFiltered(line.text);
}

export function isFiltered(text: string): boolean {
  const filters = getSetting(speechFilters);
  return (
    filters !== "" &&
    filters.split("\n").some((filter) => filter.trim() !== "" && matchesFilter(text, filter.trim()))
  );
}
