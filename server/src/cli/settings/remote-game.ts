import { defineSettings, text } from "./define";

export const remoteGameSettings = defineSettings({
  game: {
    schema: text,
    default: "world",
    value: "ADDRESS",
    help: "world, telnet://host:port, telnets://host:port or ws(s)://host/path",
  },
  encoding: {
    schema: text,
    default: "auto",
    value: "NAME",
    help: "The game's character set: auto, or any iconv name",
  },
});
