import { act, fireEvent, screen } from "@testing-library/react";
import { expect, it, vi } from "vitest";
import { playPanels } from "../../components/testing/panel-game";
import { panels } from "../../registry/panels";
import * as quests from ".";

const rats = (current: number, status = "active") => ({
  "Quest.Update": {
    quest: {
      id: "rats",
      name: "Rats",
      status,
      objectives: [{ id: "kill", text: "Kill rats", current, required: 3 }],
    },
  },
});

it("opens with the first quest, highlights progress briefly, and puts a completed one away", () => {
  vi.useFakeTimers();
  const game = playPanels([quests]);
  game.receive({ "Quest.List": { quests: [] } });
  expect(panels.all().map((panel) => panel.startsCollapsed)).toEqual([true]);
  game.receive(rats(0));
  expect(panels.all().map((panel) => panel.startsCollapsed)).toEqual([undefined]);

  const highlighted = () => document.querySelector("[data-changed]")?.textContent;
  expect(highlighted()).toBeUndefined();
  game.receive(rats(1));
  expect(highlighted()).toBe("Kill rats1/3");
  act(() => void vi.advanceTimersByTime(2000));
  expect(highlighted()).toBeUndefined();

  game.receive(rats(3, "completed"));
  expect(screen.queryByText("Rats")).toBeNull();
  fireEvent.click(screen.getByRole("checkbox", { name: "Show completed (1)" }));
  fireEvent.click(screen.getByRole("button", { name: "Rats Completed" }));
  game.reload(() => game.receive(rats(3, "completed")));
  expect(screen.getByRole("img", { name: "Done" })).toBeDefined();
});
