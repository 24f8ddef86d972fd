import { act, fireEvent, screen } from "@testing-library/react";
import { expect, it } from "vitest";
import { playPanels } from "../../components/testing/panel-game";
import * as dialogue from ".";

const START = {
  "Dialogue.Start": { npcId: "ned", npcName: "Ned", greeting: "Ho.", suggestions: ["News?"] },
};
const answer = (asked: string) => ({
  "Dialogue.Response": { npcId: "ned", asked, text: "None.", suggestions: [] },
});
const sheet = () => screen.queryByRole("region", { name: "Conversation with Ned" });
const press = (name: string) => fireEvent.click(screen.getByRole("button", { name }));

it("shows each side once, whether the player answers by a chip or by a command", () => {
  const game = playPanels([dialogue]);
  game.receive(START);
  press("News?");
  game.receive({ "Dialogue.Typing": { npcId: "ned", typing: true } });
  expect(screen.getByRole("img", { name: "Ned is thinking" })).toBeDefined();
  game.receive(answer("News?"));
  game.receive(answer("Typed"));
  expect(screen.getAllByRole("listitem").map((line) => line.textContent)).toEqual([
    "Ned: Ho.",
    "You: News?",
    "Ned: None.",
    "You: Typed",
    "Ned: None.",
  ]);

  game.receive({ "Dialogue.End": { npcId: "another", reason: "npc" } });
  press("End the conversation");
  expect(game.sent).toEqual(["respond News?", "farewell"]);
  game.receive({ "Dialogue.End": { npcId: "ned", reason: "player" } });
  expect(sheet()).toBeNull();
});

it("goes out of sight on Escape or a click elsewhere, until it is called back or has more to say", () => {
  const game = playPanels([dialogue]);
  game.receive(START);
  fireEvent.keyDown(document.body, { key: "Escape" });
  game.reload(() => game.receive(START, { origin: "restored" }));
  expect(sheet()).toBeNull();
  press("Back to Ned");
  expect(sheet()).not.toBeNull();
  fireEvent.click(document.body);
  expect(sheet()).toBeNull();
  game.receive(answer("Well?"));
  expect(sheet()).not.toBeNull();
  expect(game.sent).toEqual([]);
});

it("closes after a gap, which may have held its end, but not after a whole resume", () => {
  const game = playPanels([dialogue]);
  game.receive(START);
  act(() => game.bus.emit("sync_start", { outcome: "resumed", sessionId: "one" }));
  expect(sheet()).not.toBeNull();
  act(() => game.bus.emit("sync_start", { outcome: "gap", sessionId: "one" }));
  expect(sheet()).toBeNull();
});
