import { defineSettings, text } from "./define";

export const worldSettings = defineSettings({
  pack: {
    schema: text,
    value: "DIR",
    path: true,
    help: "The content pack of the built-in world, in place of the one that ships",
  },
});
