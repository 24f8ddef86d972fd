import type { Game } from "../games/game";
import type { ApiClient } from "./api-client";
import { startTestServer } from "./test-server";

const choice = (id: string, name: string) => ({ id, name, description: `A ${id}.` });

/** A hosted game with nothing in it, for tests of what surrounds a game. */
function tinyWorld(forgotten: string[]): Game {
  const nothing = () => {};
  return {
    kind: "world",
    describe: () => ({
      name: "Tiny",
      classes: [choice("smith", "Blacksmith"), choice("bard", "Bard")],
      races: [choice("human", "Human")],
      packages: [],
    }),
    diagnose: async () => ({ playable: true, findings: [] }),
    stop: async () => {},
    hosted: {
      refuseName: (name) => (name === "Rat" ? "A creature has that name." : undefined),
      preview: async () => ({ level: 3 }),
      forget: async (id) => void forgotten.push(id),
      isMuted: async () => false,
      setMuted: async () => {},
      reload: async () => ({ faults: [] }),
    },
    connect: async (_player, output) => ({
      send(line, acknowledge) {
        acknowledge(line);
        output.text(`Heard ${line}`);
      },
      complete: () => [],
      refresh: () => [],
      details: () => ({ options: [] }),
      sendPackage: nothing,
      setTerminal: nothing,
      setPresent: nothing,
      setPaused: nothing,
      close: nothing,
    }),
  };
}

/** The real server around a tiny game, with a clock that the test moves. */
export async function startTinyServer(
  flags: Record<string, unknown> = {},
  { kind = "world", playerFolder }: { kind?: "world" | "telnet"; playerFolder?: string } = {},
) {
  const forgotten: string[] = [];
  const world = tinyWorld(forgotten);
  const describe = () => ({ ...world.describe(), classes: [], races: [] });
  const game = kind === "world" ? world : { ...world, kind, describe, hosted: undefined };
  let now = Date.now();
  const parts = { openGame: async () => game, now: () => now, playerFolder };
  const server = await startTestServer(flags, parts);
  return { ...server, forgotten, pass: (milliseconds: number) => void (now += milliseconds) };
}

/** The same browser, after the server has started again on another port. */
export function movedTo(server: { url: string }, browser: ApiClient) {
  return Object.assign(browser.copy(), { url: server.url });
}
