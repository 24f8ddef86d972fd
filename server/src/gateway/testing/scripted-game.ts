import type { TerminalInfo } from "@maid/shared/protocol";
import type { Game, GameLink, GameOutput, Player } from "../../games/game";

/** One player at the scripted game. It records what it is told. */
export class ScriptedLink implements GameLink {
  readonly commands: string[] = [];
  readonly packages: [string, unknown][] = [];
  readonly pauses: boolean[] = [];
  terminal: TerminalInfo;
  isPresent = false;
  isClosed = false;

  constructor(
    readonly player: Player,
    readonly output: GameOutput,
  ) {
    this.terminal = player.terminal;
  }

  send(line: string, acknowledge: (echo: string) => void): void {
    if (line === "crash") throw new Error("The scripted game was told to crash.");
    this.commands.push(line);
    acknowledge(line);
    if (line.startsWith("say ")) this.output.text(line.slice(4));
  }

  complete = (partial: string) => ["north", "northeast"].filter((way) => way.startsWith(partial));
  sendPackage = (name: string, data: unknown) => void this.packages.push([name, data]);
  refresh = () => [];
  setTerminal = (terminal: TerminalInfo) => void (this.terminal = terminal);
  setPresent = (present: boolean) => void (this.isPresent = present);
  setPaused = (paused: boolean) => void this.pauses.push(paused);
  details = () => ({ options: ["GMCP"] });
  close = () => void (this.isClosed = true);
}

/** The far end of a session, which says what a test tells it to. */
export class ScriptedGame implements Game {
  readonly kind: Game["kind"] = "telnet";
  readonly links: ScriptedLink[] = [];
  onConnect: (output: GameOutput) => void | Promise<void> = () => {};

  /** The latest connection. */
  get link(): ScriptedLink {
    return this.links.at(-1)!;
  }

  describe = () => ({ name: "Scripted", classes: [], races: [], packages: ["Quest 1"] });
  diagnose = async () => ({ playable: true, findings: [] });
  stop = async () => {};

  async connect(player: Player, output: GameOutput): Promise<GameLink> {
    await this.onConnect(output);
    this.links.push(new ScriptedLink(player, output));
    return this.link;
  }
}
