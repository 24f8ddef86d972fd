import * as z from "zod/mini";

const channelSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** `say`, `tell`, `guild`, `ooc`, `system`, or a game's own word. */
  type: z.optional(z.string()),
  joined: z.optional(z.boolean()),
});
export type Channel = z.infer<typeof channelSchema>;

export const channelListSchema = z.object({ channels: z.array(channelSchema) });

/** For the chat panel only: the terminal gets the same line as `text`. */
export const channelTextSchema = z.object({
  channel: z.string(),
  sender: z.optional(z.string()),
  /** The words alone or, from most telnet games, the whole sentence. It may hold SGR. */
  text: z.string(),
  timestamp: z.number(),
  /** Whom a tell was for. */
  recipient: z.optional(z.string()),
});
export type ChannelText = z.infer<typeof channelTextSchema>;
