import type { Game } from "../games/game";

/** Stands in until the games are wired. */
export function emptyGame(): Game {
  const nothing = (): void => undefined;
  return {
    kind: "telnet",
    describe: () => ({ name: "An echo", classes: [], races: [], packages: [] }),
    diagnose: async () => ({ playable: true, findings: [] }),
    stop: async () => undefined,
    connect: async (_player, output) => ({
      send: (line, acknowledge) => {
        acknowledge(line);
        output.text(`You typed: ${line}`);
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

/** Stands in until the console is wired. */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types
export async function startAdmin(_options: object) {
  return {
    routes: async () => undefined,
    refusal: async () => undefined,
    branding: async () => ({}),
    banner: async (_url: string) => [],
    stop: async () => undefined,
  };
}
