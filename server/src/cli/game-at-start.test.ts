import { lookup } from "node:dns/promises";
import { pino } from "pino";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { FakeMud } from "../../../e2e/support/fake-mud";
import { freePort } from "../../../e2e/support/ports";
import { failure } from "../games/trial";
import { gameAtStart } from "./game-at-start";
import { openRemoteGame } from "./open-remote-game";
import { resolveSettings } from "./settings/resolve";

vi.mock("node:dns/promises", { spy: true });

const downGame = () => ({ diagnose: vi.fn(async () => failure("It is down.")) });

describe.runIf(process.platform === "linux")("a game on this machine", () => {
  it.each(["telnet", "ws"])("is reported when nothing listens at its %s port", async (scheme) => {
    // In place of the server itself: a list with no listener at all is not believed.
    const server = await new FakeMud().start();
    onTestFinished(() => server.dispose());
    const address = `${scheme}://127.0.0.1:${await freePort()}`;
    const game = await openRemoteGame(resolveSettings({ game: address }), pino({ enabled: false }));
    expect(await gameAtStart(address, game)).toEqual([
      expect.stringMatching(/^Cannot reach the game at .* Start the game/),
    ]);
  });

  it("is not dialled while it listens", async () => {
    const mud = await new FakeMud().start();
    onTestFinished(() => mud.dispose());
    const game = downGame();
    expect(await gameAtStart(mud.url, game)).toEqual([]);
    expect(game.diagnose).not.toHaveBeenCalled();
  });
});

it("reports a name that no host has", async () => {
  vi.mocked(lookup).mockRejectedValueOnce(new Error("ENOTFOUND"));
  expect(await gameAtStart("mud.example.org:4000", downGame())).toEqual(["It is down."]);
});

it("dials no game on another machine, and says how to", async () => {
  vi.mocked(lookup).mockResolvedValueOnce({ address: "192.0.2.1", family: 4 });
  const game = downGame();
  expect(await gameAtStart("mud.example.org:4000", game)).toEqual([
    expect.stringContaining("maid doctor"),
  ]);
  expect(game.diagnose).not.toHaveBeenCalled();
});

it("has nothing to say of the built-in world", async () => {
  expect(await gameAtStart("world", downGame())).toEqual([]);
});
