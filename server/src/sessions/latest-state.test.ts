import { expect, it } from "vitest";
import { LatestState } from "./latest-state";

function after(sent: [string, unknown][], now = 0) {
  const state = new LatestState();
  for (const [name, data] of sent) state.absorb(name, data, 0);
  return state
    .packets(now)
    .slice(1)
    .map((packet) => JSON.parse(packet.json).data);
}

const item = (id: string, name = id) => ({ id, name });

it("folds additions, replacements and removals into each location's list", () => {
  expect(
    after([
      ["Char.Items.List", { location: "inventory", items: [item("a"), item("b")] }],
      ["Char.Items.Add", { location: "inventory", item: item("__proto__") }],
      ["Char.Items.Add", { location: "inventory", item: { ...item("a", "A"), own: 1 } }],
      ["Char.Items.Remove", { location: "inventory", itemId: "b" }],
      ["Char.Items.Add", { location: "equipment", item: item("b") }],
      ["Char.Items.Add", { location: "inventory", item: null }],
    ]),
  ).toEqual([
    { location: "inventory", items: [{ ...item("a", "A"), own: 1 }, item("__proto__")] },
    { location: "equipment", items: [item("b")] },
  ]);
});

it("folds updates into the list of quests", () => {
  const quest = (id: string, status: string) => ({ id, name: id, status, objectives: [] });
  expect(
    after([
      ["Quest.List", { quests: [quest("a", "active")] }],
      ["Quest.Update", { quest: quest("b", "active") }],
      ["Quest.Update", { quest: quest("a", "completed") }],
    ]),
  ).toEqual([{ quests: [quest("a", "completed"), quest("b", "active")] }]);
});

it("ages effects by the time since the game sent them", () => {
  const lasting = (...durations: (number | undefined)[]) => ({
    effects: durations.map((duration) => ({ ...item("effect"), duration })),
  });
  expect(after([["Char.Status", lasting(30, 5, undefined)]], 12_500)).toEqual([
    lasting(18, 0, undefined),
  ]);
});

it("keeps no events, and only so much of a list that grows for ever", () => {
  expect(after([["Comm.Channel.Text", { text: "hi" }]])).toEqual([]);
  const adds = Array.from({ length: 100 }, (_, id): [string, unknown] => [
    "Char.Items.Add",
    { location: "inventory", item: item(`${id}`, "x".repeat(100_000)) },
  ]);
  const kept = after(adds);
  expect(kept.length).toBeLessThan(40);
  expect(kept.at(-1).item.id).toBe("99");
});
