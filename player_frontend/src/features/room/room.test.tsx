import { act, fireEvent, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, it, onTestFinished, vi } from "vitest";
import { playPanels } from "../../components/testing/panel-game";
import { inputRequests } from "../../registry/input";
import { useDialogueMemory } from "../../stores/dialogue-memory";
import * as room from ".";
import { unwrap } from "./unwrap";

const button = (name: string | RegExp) => screen.getByRole("button", { name });

const HALL = {
  "Room.Info": {
    name: "Hall",
    description: "A \x1b[31mred\x1b[0m hall.",
    exits: [{ direction: "old bridge" }, { direction: "up" }, { direction: "north", locked: true }],
  },
  "Room.Players": { players: [{ id: "7", name: "Bea", keyword: "bea" }] },
  "Room.NPCs": { npcs: [{ id: "8", name: "a statue", actions: ["talk"] }] },
  "Room.Items": { items: [{ id: "key", name: "a key", actions: ["get", "look"] }] },
};

it("acts in the game's own spelling, and offers nothing that the game lacks", async () => {
  const game = playPanels([room]);
  const offered = vi.fn();
  onTestFinished(inputRequests.on(offered));
  game.receive(HALL);
  for (const name of ["North, locked", "old bridge", "a key Take", "Bea Look"])
    fireEvent.click(button(name));
  expect(game.sent).toEqual(["go north", "go old bridge", "take key", "examine bea"]);
  expect(screen.queryByRole("button", { name: /statue/ })).toBeNull();

  await userEvent.click(button("Actions for Bea"));
  await userEvent.click(screen.getByRole("menuitem", { name: "Send a tell" }));
  await waitFor(() => expect(offered).toHaveBeenCalledWith("page bea= "));
});

it("keeps focus in the panel when the thing that had it goes", async () => {
  const game = playPanels([room]);
  game.receive(HALL);
  button("a key Take").focus();
  game.receive({ "Room.Items": { items: [] } });
  await waitFor(() => expect(document.activeElement?.ariaLabel).toBe("Room"));
});

it("copies the name and the description without colour", async () => {
  const user = userEvent.setup();
  playPanels([room]).receive(HALL);
  await user.click(button("Copy the description"));
  expect(await navigator.clipboard.readText()).toBe("Hall\nA red hall.");
});

it("moves by the pad on a phone, which says which ways have no exit", () => {
  const game = playPanels([room], { phone: true });
  game.receive(HALL);
  fireEvent.click(button("South, no exit"));
  fireEvent.click(button("Up, down and pad options"));
  fireEvent.click(screen.getAllByRole("button", { name: "Up" })[1]!);
  expect(game.sent).toEqual(["go south", "go up"]);

  fireEvent.click(button("Up, down and pad options"));
  fireEvent.click(button("Hide the pad"));
  expect(screen.queryByRole("group", { name: "Direction pad" })).toBeNull();
});

it("gives the pad back when a conversation is put away", () => {
  const pad = () => screen.queryByRole("group", { name: "Direction pad" });
  playPanels([room], { phone: true }).receive({
    "Dialogue.Start": { npcId: "ned", npcName: "Ned", greeting: "Ho." },
  });
  expect(pad()).toBeNull();
  act(() => useDialogueMemory.setState({ dismissed: true }));
  expect(pad()).not.toBeNull();
});

const LONG = "The passage runs on between walls of wet and mossy stone";
it.each([
  ["wrapped prose", `${LONG}\r\nto the north.`, `${LONG} to the north.`],
  ["an indented paragraph", `${LONG}\n  Steps go down.`, `${LONG}\n  Steps go down.`],
  ["a blank line", `${LONG}\n\nSteps.`, `${LONG}\n\nSteps.`],
  ["short lines", "A sign:\nKEEP OUT", "A sign:\nKEEP OUT"],
])("lays out a description with %s", (_case, description, expected) => {
  expect(unwrap(description)).toBe(expected);
});
