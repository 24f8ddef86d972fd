import { expect, it } from "vitest";
import { planAttach } from "./plan-attach";

it.each([
  ["is up to date", 30, "resumed", 30],
  ["needs the oldest message kept", 19, "resumed", 19],
  ["needs a dropped message", 18, "gap", 19],
  ["has reloaded", undefined, "attached", 19],
  ["is ahead of the session", 31, "attached", 19],
  ["gives a negative number", -1, "attached", 19],
  ["gives a fraction", 20.5, "attached", 19],
])("attaches a browser that %s", (_case, lastSeq, outcome, afterSeq) => {
  expect(planAttach({ droppedThrough: 19, seq: 30 }, lastSeq)).toEqual({ outcome, afterSeq });
});
