import { uniqueId, type GameWebSocket } from "@maid/shared/socket";

const TIMEOUT_MS = 2000;

/** Pairs each request for completions with its answer. */
export class Completer {
  private readonly waiting = new Map<string, (completions: string[]) => void>();

  constructor(private readonly socket: GameWebSocket) {}

  ask(partial: string): Promise<string[]> {
    const id = uniqueId();
    return new Promise((resolve) => {
      this.waiting.set(id, resolve);
      setTimeout(() => this.answer(id, []), TIMEOUT_MS);
      this.socket.send({ type: "complete", payload: { partial } }, id);
    });
  }

  answer(requestId = "", completions: string[]): void {
    this.waiting.get(requestId)?.(completions);
    this.waiting.delete(requestId);
  }
}
