import { expect, it } from "vitest";
import { testWorld } from "../testing/test-world";

it("opens with a greeting and suggestions, as text and as a package", () => {
  const { type, screen } = testWorld().join();
  expect(type("talk to ida")).toContain(
    'Ida says, "Morning."\n  1. Any trouble?\n  2. How is the weather?',
  );
  expect(screen.latest("Dialogue.Start")).toEqual({
    npcId: "ida",
    npcName: "Ida",
    npcTitle: "Farmer",
    greeting: "Morning.",
    suggestions: ["Any trouble?", "How is the weather?"],
  });
});

it.each([
  ["2", "Wet."],
  ["answer How is the weather?", "Wet."],
  ["reply do you think it RAINS much", "Wet."],
  ["ask about weather", "Wet."],
  ["answer hello there", "Morning."],
  ["how is the weather", "Wet."],
  ["what rain we have had", "Wet."],
  ["where is the rain?", "Wet."],
  ["who are you?", "No idea."],
  ["tell me about the weather", "Wet."],
  ["i need work", "Mice."],
  ["bananas please", "No idea."],
  ["answer brain", "No idea."],
  ["answer what is the secret", "No idea."],
  ["answer have you any work", "Mice."],
])("answers %s from its topics", (command, text) => {
  const { type, screen } = testWorld().join();
  expect(type("talk ida", command)).toContain(`Ida says, "${text}"`);
  expect(screen.latest("Dialogue.Response")).toMatchObject({ npcId: "ida", text });
});

it("leaves what is said to players out of a conversation", () => {
  expect(testWorld().join().type("talk ida", "say me too?")).toContain('You say, "me too?"');
});

it.each([
  ["endconversation", 0, "player"],
  ["bye for now", 0, "player"],
  ["north", 0, "player"],
  ["look", 603, "timeout"],
])("ends after %s and %i seconds", (command, seconds, reason) => {
  const { join, pass } = testWorld();
  const { type, screen } = join();
  type("talk ida", command);
  pass(seconds);
  expect(screen.dataOf("Dialogue.End")).toEqual([{ npcId: "ida", reason }]);
  expect(type("1")).toContain("not in a conversation");
});
