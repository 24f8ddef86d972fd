import type { Command } from "commander";
import type { Pack } from "../../games/world/pack/pack";

/** Loads a pack, or else prints its faults, one a line, and sets the exit code. */
export async function checkedPack(dir: string): Promise<Pack | undefined> {
  const { loadPack } = await import("../../games/world/pack/load-pack");
  const { pack, faults } = await loadPack(dir);
  for (const fault of faults) console.log(fault);
  if (!pack) process.exitCode = 1;
  return pack;
}

export function addCheckCommand(program: Command): void {
  program
    .command("check")
    .description("List the faults of a content pack, each with its file, line and cure")
    .argument("<PACK>", "The pack's folder")
    .action(async (dir: string) => {
      const pack = await checkedPack(dir);
      if (!pack) return;
      const { manifest, rooms, items, quests } = pack;
      const size = `rooms ${rooms.size}, items ${items.size}, quests ${quests.size}`;
      console.log(`${manifest.name} has no faults (${size}).`);
    });
}
