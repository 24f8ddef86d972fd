import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import type { Logger } from "pino";
import { OutageError } from "../outage";
import type { Seal } from "./seal";

/** A node that has not answered by now is left out, so that the console works without it. */
const ANSWER_WITHIN_MS = 5000;

type Handler = (...args: never[]) => unknown;

type Note =
  | { kind: "call"; id: string; from: string; method: string; args: unknown[] }
  | { kind: "answer"; id: string; value?: unknown; failed?: true };

export interface BusOptions {
  node: string;
  publisher: Redis;
  subscriber: Redis;
  seal: Seal;
  log: Logger;
}

/** For a call that cannot do without the other nodes. */
export function outage(cause: unknown): never {
  throw new OutageError("The other servers cannot be told just now. Try again in a moment.", {
    cause,
  });
}

/** Calls a function on every other node through Redis's pub/sub, and gathers the answers. */
export class Bus<Calls extends Record<keyof Calls, Handler>> {
  private readonly channel: string;
  private readonly awaited = new Map<string, (note: Note & { kind: "answer" }) => void>();

  /** @param topic Keeps these calls apart from another bus's. */
  constructor(
    topic: string,
    private readonly calls: Calls,
    private readonly options: BusOptions,
  ) {
    // Channels, unlike keys, are common to all of a Redis server's databases.
    this.channel = `maid:${options.publisher.options.db ?? 0}:${topic}`;
  }

  async listen(): Promise<void> {
    const { subscriber, node, seal } = this.options;
    const channels = [this.channel, `${this.channel}:${node}`];
    subscriber.on("message", (channel: string, sealed: string) => {
      const note = channels.includes(channel) ? seal.open<Note>(sealed) : undefined;
      if (note?.kind === "answer") this.awaited.get(note.id)?.(note);
      else if (note && note.from !== node) void this.answer(note);
    });
    await subscriber.subscribe(...channels);
  }

  /** Rejects while Redis is away. A node whose call fails gives no answer. */
  async askOthers<Method extends keyof Calls & string>(
    method: Method,
    ...args: Parameters<Calls[Method]>
  ): Promise<Awaited<ReturnType<Calls[Method]>>[]> {
    const { publisher, subscriber, node, seal } = this.options;
    if (subscriber.status !== "ready") throw new Error("Redis is away.");
    const id = randomUUID();
    const answers: unknown[] = [];
    let outstanding = 0;
    let finish = (): void => {};
    this.awaited.set(id, ({ value, failed }) => {
      if (!failed) answers.push(value);
      if (--outstanding === 0) finish();
    });
    let deadline: NodeJS.Timeout | undefined;
    try {
      const call = seal.close({ kind: "call", id, from: node, method, args } satisfies Note);
      const others = (await publisher.publish(this.channel, call)) - 1;
      outstanding += others;
      if (outstanding > 0) {
        await new Promise<void>((resolve) => {
          finish = resolve;
          deadline = setTimeout(resolve, ANSWER_WITHIN_MS);
        });
      }
      return answers as Awaited<ReturnType<Calls[Method]>>[];
    } finally {
      clearTimeout(deadline);
      this.awaited.delete(id);
    }
  }

  private async answer({ id, from, method, args }: Note & { kind: "call" }): Promise<void> {
    const { publisher, seal, log } = this.options;
    let note: Note;
    try {
      const handler = this.calls[method as keyof Calls];
      note = { kind: "answer", id, value: await handler(...(args as never[])) };
    } catch (err) {
      log.error({ err, method }, "Could not do what another node asked");
      note = { kind: "answer", id, failed: true };
    }
    // If this fails, the caller's wait runs out.
    await publisher.publish(`${this.channel}:${from}`, seal.close(note)).catch(() => {});
  }
}
