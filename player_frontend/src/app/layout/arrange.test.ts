import { expect, it } from "vitest";
import { panelsOn, withPanelAt } from "./arrange";
import { layout } from "./layout-state";

const all = [
  { id: "map", side: "left" },
  { id: "room", side: "left" },
  { id: "chat", side: "right" },
];
const sides = (current, panels = all) =>
  ["left", "right"].map((side) =>
    panelsOn(side, panels, current)
      .map(({ id }) => id)
      .join(),
  );

it("moves a panel within a sidebar and across", () => {
  expect(sides(withPanelAt(layout.initial, all, "map", "left", 1))).toEqual(["room,map", "chat"]);
  expect(sides(withPanelAt(layout.initial, all, "chat", "left", 1))).toEqual(["map,chat,room", ""]);
});

it("remembers the side of a panel that this game does not fill", () => {
  const moved = withPanelAt(layout.initial, all, "map", "right", 0);
  const later = withPanelAt(moved, all.slice(1), "room", "right", 0);
  expect(sides(later)).toEqual(["", "room,chat,map"]);
});
