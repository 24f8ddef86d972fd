import { defineSettings, positiveInt, wholeNumber } from "./define";

export const sessionSettings = defineSettings({
  maxPlayers: {
    schema: positiveInt,
    default: 10_000,
    value: "N",
    help: "How many may play at once. Later arrivals wait in a queue",
  },
  maxPerAddress: {
    schema: wholeNumber(0),
    default: 20,
    value: "N",
    help: "Live sessions from one address. 0 lifts every per-address limit",
  },
  resumeSeconds: {
    schema: positiveInt,
    default: 3600,
    value: "N",
    help: "How long a session lives with no browser",
  },
  resumeBytes: {
    schema: positiveInt,
    default: 524_288,
    value: "N",
    help: "How much output a session keeps for a browser that returns",
  },
});
