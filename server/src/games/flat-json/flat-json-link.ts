import type { Logger } from "pino";
import type { WebSocket } from "ws";
import { completeFromRoom } from "../dialects/completion";
import { isRecord } from "../dialects/fields";
import { maid } from "../dialects/known/maid";
import type { Profile } from "../dialects/profile";
import { Translator } from "../dialects/translator";
import type { GameLink, GameOutput, LinkDetails } from "../game";
import { Screen } from "../text/screen";

/** An engine that leaves this much unread has stopped reading. */
const MAX_UNSENT_BYTES = 1024 * 1024;

/** One player's WebSocket to an engine that speaks the flat messages of `/ws/game`. */
export class FlatJsonLink implements GameLink {
  readonly translator: Translator;
  private readonly screen: Screen;

  constructor(
    private readonly socket: WebSocket,
    output: GameOutput,
    profile: Profile,
    log: Logger,
  ) {
    this.screen = new Screen(output);
    this.translator = new Translator(profile, this.screen, log);
    this.translator.suppose(maid);
    this.translator.expectPackages();
    socket.on("message", (frame: Buffer) => {
      try {
        this.receive(frame.toString());
      } catch (err) {
        // Whatever a game's message provokes, it may end only that player's link.
        log.error({ err }, "Failed to handle a message from the game");
        socket.terminate();
      }
    });
    socket.on("close", (code) => {
      const wasLost = code === 1006 || code === 1009;
      this.translator.end(
        wasLost ? "The link to the game was lost." : "The game closed the connection.",
      );
    });
  }

  send(line: string, acknowledge: (echo: string | undefined) => void): void {
    acknowledge(this.screen.command(line));
    if (this.socket.bufferedAmount > MAX_UNSENT_BYTES) this.socket.terminate();
    else this.socket.send(JSON.stringify({ type: "command", command: line }));
  }

  complete(partial: string): readonly string[] {
    return completeFromRoom(partial, this.translator.known);
  }

  // The flat protocol carries nothing but commands towards the game.
  sendPackage(): void {}
  setTerminal(): void {}
  setPresent(): void {}

  refresh(): readonly string[] {
    return [];
  }

  setPaused(paused: boolean): void {
    if (paused) this.socket.pause();
    else this.socket.resume();
  }

  details(): LinkDetails {
    return { options: [], dialect: this.translator.dialect.name, charset: "UTF-8" };
  }

  close(): void {
    this.screen.close();
    this.translator.close();
    // A paused socket would never read the answer to its goodbye.
    this.socket.resume();
    this.socket.close(1000);
  }

  private receive(frame: string): void {
    const message = parseMessage(frame);
    if (!message) return this.translator.complain("Dropped a frame that is no JSON object");
    const text = [message.prompt, message.message, message.content, message.text].find(
      (value) => typeof value === "string",
    );
    const name = typeof message.package === "string" ? message.package : "";
    if (message.type === "gmcp") this.receivePackage(name, message.data);
    else if (message.type === "prompt") this.screen.setPrompt(text ?? "");
    else if (text !== undefined) this.screen.writeLines(text);
  }

  private receivePackage(name: string, data: unknown): void {
    if (name === "Core.Input") this.screen.setMasked(isRecord(data) && data.masked === true);
    else this.translator.receive(name, data);
  }
}

function parseMessage(frame: string): Record<string, unknown> | undefined {
  try {
    const message: unknown = JSON.parse(frame);
    return isRecord(message) ? message : undefined;
  } catch {
    return undefined;
  }
}
