import { expect, it } from "vitest";
import { planClose } from "./plan-close";

it.each([
  [1006, {}, "retry"],
  [1009, {}, "retry"],
  [1012, {}, "retry"],
  [4007, {}, "retry"],
  [4001, {}, "renew"],
  [4001, { renewed: true }, "signedOut"],
  [4002, {}, "refused"],
  [4003, {}, "refused"],
  [4004, {}, "elsewhere"],
  [4005, { errorCode: "SESSION_GONE" }, "over"],
  [4005, { errorCode: "SESSION_GONE", canRejoin: true }, "rejoin"],
  [4005, { errorCode: "GAME_CLOSED", canRejoin: true }, "over"],
  [4005, { errorCode: "SESSION_GONE", canRejoin: true, quitting: true }, "quit"],
  [4006, {}, "kicked"],
  [4008, { errorCode: "GAME_FULL" }, "queued"],
  [4008, { errorCode: "ADDRESS_LIMIT" }, "refused"],
])("answers close %i with %j by %s", (code, facts, plan) => {
  const usual = { errorCode: undefined, quitting: false, renewed: false, canRejoin: false };
  expect(planClose(code, { ...usual, ...facts })).toBe(plan);
});
