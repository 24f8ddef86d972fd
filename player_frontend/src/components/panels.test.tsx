import "fake-indexeddb/auto";
import { act, fireEvent, screen, within } from "@testing-library/react";
import { describe, expect, it, vi } from "vitest";
import * as character from "../features/character";
import * as chat from "../features/chat";
import * as dialogue from "../features/dialogue";
import * as inventory from "../features/inventory";
import * as map from "../features/map";
import * as quests from "../features/quests";
import * as room from "../features/room";
import { useQuestStore } from "../stores/quest-store";
import { playPanels } from "./testing/panel-game";

const FEATURES = [character, chat, dialogue, inventory, map, quests, room];

function everything(text: string) {
  const thing = { id: text, name: text };
  return {
    "Char.Info": { name: text, class: text, race: text },
    "Char.Vitals": { hp: 40, maxHp: 50, maxWeight: 30 },
    "Char.Status": { effects: [thing, thing] },
    "Room.Info": {
      ...thing,
      area: text,
      environment: text,
      description: text,
      exits: [{ direction: text }],
    },
    "Room.Players": { players: [thing] },
    "Room.NPCs": { npcs: [thing, thing] },
    "Char.Items.List": {
      location: "inventory",
      items: [{ ...thing, type: text, slot: text }, thing],
    },
    "Quest.List": { quests: [{ ...thing, description: text, status: "active", objectives: [] }] },
    "Comm.Channel.Text": { channel: text, sender: text, text, timestamp: 1 },
  };
}

async function playAll(text = "plain") {
  const game = playPanels(FEATURES);
  game.receive(everything(text));
  await screen.findByRole("region", { name: "Map" });
  return game;
}

const panel = (name: string) => screen.getByRole("region", { name });

describe("the panels together", () => {
  it("shows none until the game has given it data, nor after the session has changed", () => {
    const game = playPanels(FEATURES);
    expect(screen.queryAllByRole("region")).toEqual([]);
    game.receive({ "Char.Vitals": { hp: 1 } });
    expect(screen.getAllByRole("region")).toEqual([panel("Character")]);
    act(() => game.bus.emit("reset", { outcome: "new" }));
    expect(screen.queryAllByRole("region")).toEqual([]);
  });

  it("renders each panel that a batch touches once, and no other", async () => {
    const game = await playAll();
    vi.useFakeTimers();
    game.reload(() => game.receive(everything("plain")));
    game.renders.length = 0;
    game.receive({
      "Room.Info": { name: "Cellar", exits: [{ direction: "up" }] },
      "Room.Players": { players: [] },
      "Room.NPCs": { npcs: [] },
      "Char.Vitals": { hp: 39, maxHp: 50, maxWeight: 30 },
      "Char.Status": { effects: [] },
    });
    expect(game.renders.toSorted()).toEqual(["character", "room"]);
    expect(panel("Room").textContent).toContain("Cellar");
    expect(panel("Character").textContent).toContain("39/50");
  });

  it("renders no other panel when vitals change", async () => {
    const game = await playAll();
    // One change first, which also lets the panels finish mounting.
    game.receive({ "Char.Vitals": { hp: 13, maxHp: 50, maxWeight: 30 } });
    await screen.findByText("13/50");
    game.renders.length = 0;
    game.receive({ "Char.Vitals": { hp: 12, maxHp: 50, maxWeight: 30 } });
    await screen.findByText("12/50");
    expect(game.renders).toEqual(["character"]);
  });

  it("logs a malformed package and keeps the last good state", async () => {
    const game = await playAll();
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    const before = document.body.textContent;
    const names = Object.keys(everything(""));
    for (const data of [null, "text", [1]]) {
      game.receive(Object.fromEntries(names.map((name) => [name, data])));
    }
    game.receive({ "Char.Vitals": { hp: "lots" }, "Room.Info": { name: "Void", exits: 3 } });
    expect(warn).toHaveBeenCalledTimes(names.length * 3 + 2);
    expect(document.body.textContent).toBe(before);
  });

  it("loses only the panel that throws", async () => {
    await playAll();
    vi.spyOn(console, "error").mockImplementation(() => {});
    act(() => useQuestStore.setState({ quests: [null as never] }));
    expect(within(panel("Quests")).getByRole("alert")).toBeDefined();
    expect(screen.getAllByRole("alert")).toHaveLength(1);
    expect(panel("Character").textContent).toContain("40/50");
  });

  it.each(["<img src=x onerror=alert(1)>", "__proto__", "constructor", "$t(title) {{name}} (["])(
    "shows %s as text in every panel",
    async (text) => {
      const error = vi.spyOn(console, "error");
      const game = await playAll(text);
      game.receive({
        "Dialogue.Start": {
          npcId: text,
          npcName: text,
          portrait: text,
          greeting: text,
          suggestions: [text],
        },
      });
      expect(panel(`Conversation with ${text}`).textContent).toContain(text);
      fireEvent.click(screen.getByRole("button", { name: "Show the map as text" }));
      for (const name of ["Character", "Room", "Map", "Inventory", "Quests", "Chat"]) {
        expect(panel(name).textContent).toContain(text);
      }
      expect(document.querySelector("img")).toBeNull();
      expect(error).not.toHaveBeenCalled();
    },
  );
});
