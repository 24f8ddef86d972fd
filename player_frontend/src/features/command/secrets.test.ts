import { expect, it } from "vitest";
import { holdsPassword } from "./secrets";

it.each([
  ["co Name s3cret", 0, "", true],
  ["con troll king", 50, "", false],
  ["connect Name s3cret", 50, "", true],
  ["connect guest", 0, "", false],
  ["s3cret", 50, "Give me a password for Name: ", true],
  ["north", 50, "Password accepted. Where to?", false],
])("judges %j after %i lines, at the prompt %j", (line, entered, prompt, secret) => {
  expect(holdsPassword(line, entered, prompt)).toBe(secret);
});
