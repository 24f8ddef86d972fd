import { Command, CommanderError } from "commander";
import { OperatorError } from "../operator-error";
import { VERSION } from "../version";
import { COMMANDS } from "./commands";
import { addSettingFlags, settingsOf } from "./settings/flags";
import { misspeltVariables } from "./settings/resolve";

const SOURCES = `
Each flag is also a variable (--max-players is MAID_MAX_PLAYERS) and a key in maid.yaml
(max-players). Flags win, then variables.`;

const SHARED_FLAGS = `
It also takes the server's flags, such as --data and --config. "maid --help" lists them.`;

function refuseUnknownVerb({ args: [word], commands }: Command): void {
  if (word === undefined) return;
  const verbs = commands.map((command) => command.name()).join(", ");
  const cure = /:\d+$|:\/\//.test(word) ? `Did you mean --game ${word}?` : `Choose from ${verbs}.`;
  throw new OperatorError(`${JSON.stringify(word)} is no command. ${cure}`);
}

function createProgram(): Command {
  const program = new Command("maid")
    .description("Serves a browser client for the built-in world, or for your own MUD.")
    .version(VERSION)
    .helpCommand(true)
    .exitOverride()
    .showHelpAfterError('"maid --help" lists the commands and flags.')
    .addHelpText("afterAll", ({ command }) => (command.parent ? SHARED_FLAGS : SOURCES))
    .hook("preAction", () => {
      for (const warning of misspeltVariables(process.env)) console.error(warning);
    });
  addSettingFlags(program);
  program.action(async () => {
    refuseUnknownVerb(program);
    const settings = settingsOf(program);
    const { serve } = await import("./serve");
    await serve(settings);
  });
  for (const add of COMMANDS) add(program);
  // Last, so that the verbs do not inherit it.
  return program.allowExcessArguments();
}

/** Runs a command line. A fault that the operator can mend is one sentence and exit code 1. */
export async function runProgram(argv: string[]): Promise<void> {
  try {
    await createProgram().parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode;
    } else if (error instanceof OperatorError) {
      console.error(error.message);
      process.exitCode = 1;
    } else {
      throw error;
    }
  }
}
