import type { Player } from "../../game";
import { runCommand } from "../commands/run";
import { seededRandom } from "../engine/random";
import type { Surroundings } from "../engine/state";
import { tick } from "../engine/tick";
import { createWorld, enterWorld } from "../engine/world";
import { playerNamed, Screen } from "./screen";
import { testPack } from "./test-pack";

const STANDARD = testPack();

/** The engine alone, on a clock that only `pass` moves. Any bug that it would survive is thrown. */
export function testWorld(pack = STANDARD, surroundings: Partial<Surroundings> = {}) {
  let now = 1_000_000;
  const world = createWorld(pack, {
    now: () => now,
    random: seededRandom(1),
    onError(error) {
      throw error;
    },
    ...surroundings,
  });

  function pass(seconds: number) {
    for (let second = 0; second < seconds; second++) {
      now += 1000;
      tick(world);
    }
  }

  function join(name = "Ann", fields: Partial<Player> = {}) {
    const screen = new Screen();
    const actor = enterWorld(world, playerNamed(name, fields), screen);
    /** Runs the commands in turn, and returns the answer to the last. */
    const type = (...commands: string[]) =>
      commands.map((command) => screen.during(() => runCommand(actor, command))).at(-1)!;
    const fight = (target: string) => {
      type(`attack ${target}`);
      while (actor.foe) pass(1);
    };
    return { actor, character: actor.character, screen, senses: screen.senses, type, fight };
  }

  return { world, pass, join };
}
