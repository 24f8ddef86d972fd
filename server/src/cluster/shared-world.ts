import type { CharacterPreview } from "@maid/shared/protocol";
import type { Game, HostedGame } from "../games/game";
import { Bus, outage, type BusOptions } from "./bus";
import type { Membership } from "./membership";

interface WorldCalls {
  /** Null from a node that is not the home. */
  preview(characterId: string): Promise<CharacterPreview | null | undefined>;
  forget(characterId: string): Promise<void>;
  setMuted(characterId: string, muted: boolean): Promise<void>;
  reload(): Promise<{ faults: string[] }>;
}

/**
 * The built-in world as each node's REST routes and console see it. Every node loads the pack, but
 * only the home has players, so whatever touches a character must reach the home as well.
 */
export async function shareWorld(
  game: Game,
  membership: Membership,
  options: BusOptions,
): Promise<Game> {
  const { hosted } = game;
  if (!hosted) return game;
  const bus = new Bus<WorldCalls>(
    "world",
    {
      preview: async (id) => (membership.isHome ? hosted.preview(id) : null),
      forget: async (id) => (membership.isHome ? hosted.forget(id) : undefined),
      setMuted: async (id, muted) => (membership.isHome ? hosted.setMuted(id, muted) : undefined),
      reload: () => hosted.reload(),
    },
    options,
  );
  await bus.listen();

  const shared: HostedGame = {
    refuseName: (name) => hosted.refuseName(name),
    isMuted: (id) => hosted.isMuted(id),
    async preview(id) {
      const answers = membership.isHome ? [] : await bus.askOthers("preview", id).catch(() => []);
      return answers.find(Boolean) ?? hosted.preview(id);
    },
    async forget(id) {
      if (!membership.isHome) await bus.askOthers("forget", id).catch(outage);
      await hosted.forget(id);
    },
    async setMuted(id, muted) {
      if (!membership.isHome) await bus.askOthers("setMuted", id, muted).catch(outage);
      await hosted.setMuted(id, muted);
    },
    async reload() {
      const here = await hosted.reload();
      if (here.faults.length > 0) return here;
      const others = await bus.askOthers("reload").catch(outage);
      return { faults: [...new Set(others.flatMap((answer) => answer.faults))] };
    },
  };
  return {
    kind: game.kind,
    hosted: shared,
    // This node's own count is 0 unless it is the home. The directory's count covers everyone.
    describe: () => ({ ...game.describe(), players: undefined }),
    connect: (player, output) => game.connect(player, output),
    diagnose: () => game.diagnose(),
    stop: () => game.stop(),
  };
}
