import { act, screen } from "@testing-library/react";
import { expect, it, vi } from "vitest";
import { playPanels, setHidden } from "../../components/testing/panel-game";
import * as character from ".";

const shown = () => screen.getByRole("region", { name: "Character" }).textContent;
const wait = (ms: number) => act(() => void vi.advanceTimersByTime(ms));

it("draws only the figures that the game supplies, and no bar for a maximum of zero", () => {
  playPanels([character]).receive({ "Char.Vitals": { hp: -3, maxHp: 24, xp: 5, xpToLevel: 0 } });
  const meters = screen.getAllByRole("meter");
  expect(meters.map((meter) => [meter.ariaLabel, meter.ariaValueNow, meter.ariaValueText])).toEqual(
    [["Health", "0", "-3 of 24"]],
  );
  expect(shown()).toBe("Health-3/24Experience5");
});

it("interrupts once when health falls low, and again only after a recovery", () => {
  const game = playPanels([character]);
  for (const hp of [100, 26, 25, 10, 30, 20, 80, 5])
    game.receive({ "Char.Vitals": { hp, maxHp: 100 } });
  expect(game.spoken).toEqual(["urgent: Low health: 25 of 100.", "urgent: Low health: 5 of 100."]);
});

it("draws a burst of vitals as its first and its last", async () => {
  vi.useFakeTimers();
  const game = playPanels([character]);
  for (const hp of [50, 49, 48, 47]) {
    game.receive({ "Char.Vitals": { hp, maxHp: 50 } });
    await Promise.resolve();
  }
  expect(shown()).toContain("50/50");
  wait(100);
  expect(shown()).toContain("47/50");
  expect(game.renders).toHaveLength(2);
});

it("counts an effect down, takes the game's word for it, and ends it only on that word", () => {
  vi.useFakeTimers();
  const game = playPanels([character]);
  const status = (duration: number) => ({
    "Char.Status": {
      effects: [{ id: "haste", name: "Haste", duration, stacks: 2, positive: true }],
    },
  });
  game.receive({ "Char.Info": { name: "Ada" }, ...status(3605) });
  wait(6000);
  expect(shown()).toContain("Haste×259:59");

  setHidden(true);
  expect(game.sendPackage).not.toHaveBeenCalled();
  setHidden(false);
  expect(game.sendPackage).toHaveBeenCalledWith("Core.Refresh", ["Char.Status"]);

  game.receive(status(60), { time: Date.now() + 900 });
  expect(shown()).toContain("Haste×21:00");
  game.receive(status(2));
  expect(shown()).toContain("0:02");
  wait(9000);
  expect(shown()).toContain("Haste×20:00");
  game.receive({ "Char.Status": { effects: [] } });
  expect(shown()).toContain("No effects");
});
