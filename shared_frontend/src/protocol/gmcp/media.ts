import * as z from "zod/mini";

const word = z.optional(z.string());
const figure = z.optional(z.number());
const type = z.optional(z.enum(["sound", "music", "video"]));

export const mediaDefaultSchema = z.object({ url: z.string() });

/** The file is `url` followed by `name`; with no `url`, that of `Client.Media.Default` stands in. */
export const mediaLoadSchema = z.object({ name: z.string(), url: word });

export const mediaPlaySchema = z.object({
  name: z.string(),
  url: word,
  type,
  tag: word,
  key: word,
  caption: word,
  /** From 1 to 100. */
  volume: figure,
  /** -1 is for ever. */
  loops: figure,
  priority: figure,
  continue: z.optional(z.boolean()),
  /** These four are milliseconds. */
  fadein: figure,
  fadeout: figure,
  start: figure,
  finish: figure,
});

/** Stops what matches every field given, so `{}` stops all. */
export const mediaStopSchema = z.object({
  name: word,
  type,
  tag: word,
  key: word,
  priority: figure,
});
