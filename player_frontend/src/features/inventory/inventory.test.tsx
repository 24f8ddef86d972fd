import { fireEvent, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, it } from "vitest";
import { playPanels } from "../../components/testing/panel-game";
import * as inventory from ".";

const RING = { id: "ring", name: "a ring", type: "armor", slot: "ring1", weight: 0.1 };
const PIE = { id: "pie", name: "a pâté pie", type: "consumable", quantity: 3, weight: 0.2 };
const ROPE = { id: "9", keyword: "rope", name: "a rope", type: "misc", weight: 2 };
const list = (location: string, ...items: object[]) => ({ "Char.Items.List": { location, items } });

const names = () =>
  screen
    .queryAllByRole("button", { name: /^Drag/ })
    .map((handle) => handle.ariaLabel?.slice("Drag ".length));
const open = (name: string) => userEvent.click(screen.getByRole("tab", { name }));

async function choose(item: RegExp, action: string) {
  fireEvent.click(screen.getByRole("button", { name: item }));
  await userEvent.click(await screen.findByRole("menuitem", { name: action }));
}

async function dragByKeys(name: string, keys: string) {
  screen.getByRole("button", { name: `Drag ${name}` }).focus();
  await userEvent.keyboard(` ${keys}`);
}

it("follows adds and removes, and filters by tab and by search", async () => {
  const game = playPanels([inventory]);
  game.receive({ ...list("inventory", RING, PIE), "Char.Vitals": { maxWeight: 50 } });
  game.receive({ "Char.Items.Add": { location: "inventory", item: ROPE } });
  game.receive({ "Char.Items.Add": { location: "inventory", item: { ...PIE, quantity: 2 } } });
  game.receive({ "Char.Items.Remove": { location: "inventory", itemId: "ring" } });
  expect(names()).toEqual(["a pâté pie", "a rope"]);
  expect(screen.getByText("2.4/50")).toBeDefined();

  await userEvent.type(screen.getByRole("searchbox"), "PIE pate");
  expect(names()).toEqual(["a pâté pie"]);
  await userEvent.keyboard("{Escape}");
  await open("Equipment");
  expect(names()).toEqual([]);
  await open("Consumables");
  expect(names()).toEqual(["a pâté pie"]);
});

it("does from the menu all that dragging does, and keeps the order across a reload", async () => {
  const game = playPanels([inventory]);
  const start = () => game.receive(list("inventory", RING, PIE, ROPE));
  start();
  await choose(/^a ring/, "Equip");
  await choose(/^a pâté/, "Use");
  await choose(/^a rope/, "Drop");
  await choose(/^a rope/, "Move to the top");
  await waitFor(() => expect(names()).toEqual(["a rope", "a ring", "a pâté pie"]));
  expect(game.sent).toEqual(["don ring", "apply pie", "discard rope"]);
  game.reload(start);
  expect(names()).toEqual(["a rope", "a ring", "a pâté pie"]);
});

it("drags by keyboard to another row, or to a slot that fits", async () => {
  const game = playPanels([inventory]);
  game.receive(list("inventory", RING, PIE, ROPE));
  await dragByKeys("a ring", "{End}{Escape}");
  expect(names()[0]).toBe("a ring");
  await dragByKeys("a ring", "{ArrowDown} ");
  expect(names()).toEqual(["a pâté pie", "a ring", "a rope"]);

  await open("Equipment");
  game.spoken.length = 0;
  await dragByKeys("a ring", "{ArrowUp}{ArrowUp}{ArrowUp}{Enter}");
  expect(game.spoken).toEqual(["Holding a ring.", "Ring 2", "Ring 1", "Ring 1"]);
  expect(game.sent).toEqual(["don ring"]);
});

it("moves between items by the arrows, and past them all by Tab", async () => {
  playPanels([inventory]).receive(list("inventory", RING, PIE, ROPE));
  const focused = () => document.activeElement!.ariaLabel ?? document.activeElement!.textContent;
  screen.getByRole("button", { name: /^a ring/ }).focus();
  await userEvent.keyboard("{End}");
  expect(focused()).toMatch(/^a rope/);
  await userEvent.keyboard("{ArrowUp}{Tab}");
  expect(focused()).toBe("Drag a pâté pie");
  await userEvent.tab();
  expect(focused()).toBe("Search items");
});

it("lists a worn item once beside its spare, and shows slots only if it can fill them", async () => {
  const game = playPanels([inventory]);
  game.receive(list("equipment", RING));
  game.receive(list("inventory", RING, { ...RING, equipped: true }));
  await open("Equipment");
  expect(names()).toEqual(["a ring", "a ring"]);
  await choose(/^Ring 1: a ring/, "Unequip");
  await waitFor(() => expect(game.sent).toEqual(["doff ring"]));

  game.receive(list("equipment", RING, { id: "tunic", name: "a tunic" }));
  expect(screen.queryByRole("list", { name: "Equipment slots" })).toBeNull();
});

it("draws only the rows in view of 2,000 items", () => {
  const items = Array.from({ length: 2000 }, (_, id) => ({ id: `${id}`, name: `pebble ${id}` }));
  playPanels([inventory]).receive(list("inventory", ...items));
  const rows = within(screen.getByRole("list", { name: "Items" })).getAllByRole("listitem");
  expect(rows.length).toBeLessThan(20);
  expect(rows[0]?.ariaSetSize).toBe("2000");
});
