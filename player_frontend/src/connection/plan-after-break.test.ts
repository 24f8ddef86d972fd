import { expect, it } from "vitest";
import { planAfterBreak } from "./plan-after-break";

const NOW = 100_000;

it.each([
  ["typed in a blip", {}, {}, { status: "queued" }],
  ["sent but not confirmed before a blip", { sent: true }, {}, { status: "queued" }],
  ["typed before the first connection", {}, { lostAt: undefined }, { status: "queued" }],
  ["typed in a break of three seconds", {}, { lostAt: NOW - 3000 }, { status: "held" }],
  ["held, when another blip comes", { held: true }, {}, { status: "held" }],
  ["never sent, when the session is another", {}, { sameSession: false }, { status: "held" }],
  [
    "sent into a session that is gone",
    { sent: true },
    { sameSession: false },
    { status: "unknown" },
  ],
  [
    "over 30 seconds old",
    { enteredAt: NOW - 31_000 },
    { lostAt: NOW - 40_000 },
    { status: "failed", failure: "expired" },
  ],
  [
    "old, whose ack may be in a gap",
    { enteredAt: 0, sent: true },
    { lostAt: 0, outputLost: true },
    { status: "unknown" },
  ],
  ["from a long paste, in a blip", { enteredAt: 0 }, {}, { status: "queued" }],
  [
    "that was a password",
    { masked: true, sent: true },
    {},
    { status: "failed", failure: "masked" },
  ],
])("decides on a command %s", (_case, command, gap, plan) => {
  expect(
    planAfterBreak(
      { enteredAt: NOW - 500, sent: false, masked: false, held: false, ...command },
      { lostAt: NOW - 1000, sameSession: true, outputLost: false, ...gap },
      NOW,
    ),
  ).toEqual(plan);
});
