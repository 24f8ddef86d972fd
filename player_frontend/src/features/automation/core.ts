import { combine, type Teardown } from "../../lib/teardown";
import type { GameContext } from "../../registry/game-context";
import { inputHandlers } from "../../registry/input";
import { useSettingsStore } from "../../stores/settings-store";
import { setPromptProcessor, transcript } from "../../stores/transcript-store";
import { EngineLoader } from "./engine-loader";
import { groupKeys } from "./rules/group-keys";

/** A line with none of these holds no walk, stack of commands, variable or `#` command. */
const MAY_EXPAND = /[\d;#$\\]/;

/** Makes input and output wait for the engine, but only if they might need it. */
export function activate(context: GameContext): Teardown {
  const loader = EngineLoader.of(context);
  let holding = groupKeys(useSettingsStore.getState().values).length > 0;
  const held: (() => void)[] = [];
  const inTurn = (task: () => void): unknown => (holding ? held.push(task) : task());
  if (holding) {
    void loader.ready().then(() => {
      for (const task of held) task();
      held.length = 0;
      holding = false;
    });
  }

  return combine(
    inputHandlers.register({
      id: "automation",
      order: 50,
      async handle(text) {
        if (holding || MAY_EXPAND.test(text)) await loader.ready();
        return loader.engine?.handleInput(text) ?? false;
      },
    }),
    transcript.setProcessor((lines, commit) =>
      inTurn(() => (loader.engine ? loader.engine.output.lines(lines, commit) : commit(lines))),
    ),
    setPromptProcessor((prompt, commit) =>
      inTurn(() => (loader.engine ? loader.engine.output.prompt(prompt, commit) : commit(prompt))),
    ),
    () => loader.close(),
  );
}
