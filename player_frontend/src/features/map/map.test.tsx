import "fake-indexeddb/auto";
import { act, fireEvent, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, it, vi } from "vitest";
import { playPanels } from "../../components/testing/panel-game";
import { useConnectionStore } from "../../connection/connection-store";
import { stopRequests } from "../../stores/stop-signal";
import * as map from ".";
import { useMapMemory } from "./map-state";
import { room } from "./model/testing/tour";

const ROOMS = [
  room("gate", { north: "yard" }, { name: "Gate", area: "Keep" }),
  room("yard", { south: "gate", east: "hall" }, { name: "Yard", area: "Keep" }),
  room("hall", { west: "yard", up: "loft!" }, { name: "Great Hall", area: "Keep" }),
];
const drawn = () =>
  [...document.querySelectorAll("rect > title")].map((title) => title.textContent).sort();
const press = (name: string) => userEvent.click(screen.getByRole("button", { name }));

/** The rooms come in a replay, before the map's code. */
async function explore() {
  const game = playPanels([map]);
  game.reload(() => ROOMS.forEach((info) => game.receive({ "Room.Info": info })));
  await screen.findByRole("region", { name: "Map" });
  return game;
}

it("maps a whole replay, keeps it for the next visit, and forgets it when asked", async () => {
  const game = await explore();
  const comeBack = async () => {
    game.reload(() => game.receive({ "Room.Info": ROOMS[0] }));
    await screen.findByRole("region", { name: "Map" });
  };
  await comeBack();
  expect(drawn()).toEqual(["Gate", "Great Hall", "Yard"]);

  await press("Map options");
  await userEvent.click(screen.getByRole("menuitem", { name: "Forget the map" }));
  await userEvent.click(await screen.findByRole("button", { name: "Forget the map" }));
  await waitFor(() => expect(screen.queryByRole("dialog")).toBeNull());
  await comeBack();
  expect(drawn()).toEqual(["Gate", "Unexplored"]);
});

it("still maps, and says so once, when storage is blocked", async () => {
  vi.spyOn(console, "warn").mockImplementation(() => {});
  vi.spyOn(indexedDB, "open").mockImplementation(() => {
    throw new DOMException("Blocked", "SecurityError");
  });
  const game = await explore();
  expect(drawn()).toHaveLength(3);
  expect(game.spoken.at(-1)).toContain("could not store the map");
});

it("says what lies each way, and walks to a room by name", async () => {
  const game = await explore();
  await press("Show the map as text");
  const ways = within(screen.getByRole("list", { name: "What lies each way" })).getAllByRole(
    "button",
  );
  expect(ways.map((way) => way.textContent.trim())).toEqual([
    "West: Yard",
    "Up: Unexplored locked",
  ]);

  vi.useFakeTimers();
  fireEvent.change(screen.getByRole("searchbox"), { target: { value: "gat" } });
  expect(screen.getByRole("button", { name: "Gate 2 steps, Keep" })).toBeDefined();
  fireEvent.keyDown(screen.getByRole("searchbox"), { key: "Enter" });
  game.receive({ "Room.Info": ROOMS[1] });
  act(() => void vi.advanceTimersByTime(200));
  game.receive({ "Room.Info": ROOMS[0] });
  expect(game.sent).toEqual(["go west", "go south"]);
  expect(game.spoken).toEqual(["Walking to Gate, 2 steps.", "Arrived at Gate."]);
});

it.each([
  ["the stop key", () => stopRequests.emit()],
  ["the end of the session", () => useConnectionStore.setState({ status: "disconnected" })],
  ["a new session", () => useConnectionStore.setState({ sessionId: "another" })],
])("ends a walk on %s", async (_case, interrupt) => {
  const game = await explore();
  vi.useFakeTimers();
  // One cell west and one south of the middle.
  fireEvent.click(screen.getByRole("group", { name: /^Drawing/ }), { clientX: -44, clientY: 44 });
  act(interrupt);
  game.receive({ "Room.Info": ROOMS[1] });
  act(() => void vi.advanceTimersByTime(1000));
  expect(game.sent).toEqual(["go west"]);
  expect(game.spoken).toEqual(["Walking to Gate, 2 steps.", "Stopped walking."]);
});

it("walks on after a break in the link, and opens a door on the way", async () => {
  const game = await explore();
  const yard = { ...ROOMS[1], exits: [{ direction: "south", target: "gate", door: true }] };
  game.receive({ "Room.Info": yard });
  game.receive({ "Room.Info": ROOMS[2] });
  await userEvent.type(screen.getByRole("searchbox"), "gate");
  vi.useFakeTimers();
  fireEvent.keyDown(screen.getByRole("searchbox"), { key: "Enter" });
  act(() => useConnectionStore.setState({ status: "reconnecting" }));
  act(() => void vi.advanceTimersByTime(20_000));
  game.receive({ "Room.Info": yard }, { origin: "missed" });
  act(() => useConnectionStore.setState({ status: "connected" }));
  act(() => void vi.advanceTimersByTime(200));
  game.receive({ "Room.Info": ROOMS[0] });
  expect(game.sent).toEqual(["go west", "unlatch south", "go south"]);
  expect(game.spoken.at(-1)).toBe("Arrived at Gate.");
});

it("pans by keys and by dragging without walking, and returns to the player when they move", async () => {
  const game = await explore();
  const canvas = screen.getByRole("group", { name: /^Drawing/ });
  fireEvent.keyDown(canvas, { key: "ArrowUp" });
  fireEvent(canvas, new MouseEvent("pointerdown"));
  fireEvent(canvas, new MouseEvent("pointermove", { clientX: 44 }));
  fireEvent.pointerUp(canvas);
  fireEvent.click(canvas, { clientX: 0, clientY: 44 });
  fireEvent.wheel(canvas, { deltaY: -400 });
  expect(useMapMemory.getState()).toMatchObject({ zoom: 2.2, focus: { x: 0, y: 2 } });
  expect(game.sent).toEqual([]);
  game.receive({ "Room.Info": ROOMS[1] });
  expect(useMapMemory.getState().focus).toBeUndefined();
});
