import { defineSettings, text, urlWith, wholeNumber } from "./define";

export const worldSettings = defineSettings({
  pack: {
    schema: text,
    value: "DIR",
    path: true,
    help: "The content pack of the built-in world, in place of the one that ships",
  },
  worldSeed: {
    schema: wholeNumber(0, 2 ** 32 - 1),
    value: "N",
    help: "Makes the built-in world's dice, and those of playtest, fall the same way each time",
  },
  worldSpeed: {
    schema: wholeNumber(1, 100),
    default: 1,
    value: "N",
    help: "Runs the built-in world's clock so many times faster, for trying out a pack",
  },
  llmUrl: {
    schema: urlWith("http", "https"),
    value: "URL",
    secret: true,
    help: "The base URL of an OpenAI-compatible service through which NPCs answer, such as http://127.0.0.1:11434/v1",
  },
  llmModel: { schema: text, value: "NAME", help: "The model that answers for NPCs" },
  llmKey: {
    schema: text,
    value: "KEY",
    secret: true,
    help: "That service's API key, if it needs one",
  },
  llmTimeoutSeconds: {
    schema: wholeNumber(1, 300),
    default: 10,
    value: "N",
    help: "How long an NPC waits for the model before it answers from its topics",
  },
  llmAnswersPerHour: {
    schema: wholeNumber(1),
    default: 60,
    value: "N",
    help: "How many of the model's answers each character may have in an hour",
  },
});
