import * as z from "zod/mini";
import { createPanelMemory } from "../../stores/panel-memory";
import { CHANNELS_KEPT } from "../../stores/chat-store";

export const useChatMemory = createPanelMemory(
  "chat",
  z.object({
    tab: z.optional(z.string()),
    /** Each channel with the mark of the last message that was read. */
    read: z.array(z.tuple([z.string(), z.string()])),
  }),
  { read: [] },
);

export function markRead(channel: string, latest: string): void {
  const { read } = useChatMemory.getState();
  if (read.some(([id, mark]) => id === channel && mark === latest)) return;
  const others = read.filter(([id]) => id !== channel).slice(1 - CHANNELS_KEPT);
  useChatMemory.setState({ read: [...others, [channel, latest]] });
}
