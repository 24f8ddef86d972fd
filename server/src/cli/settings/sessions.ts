import { defineSettings, positiveInt, wholeNumber } from "./define";

/** Node's timers reach about 24 days. */
const LONGEST_TIMER_SECONDS = 2_000_000;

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
    schema: wholeNumber(1, LONGEST_TIMER_SECONDS),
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
  resumeBudget: {
    schema: positiveInt,
    default: 1024 ** 3,
    value: "N",
    help: "How many bytes of output all sessions keep together. Past it, the largest are trimmed",
  },
});
