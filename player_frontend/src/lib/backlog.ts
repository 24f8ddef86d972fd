import type { Teardown } from "./teardown";

/** Keeps events for code that is still being fetched, and afterwards hands them straight on. */
export class Backlog<Event> {
  private waiting: Event[] = [];
  private consumer: ((event: Event) => void) | undefined;

  constructor(private readonly limit: number) {}

  push(event: Event): void {
    if (this.consumer) this.consumer(event);
    else if (this.waiting.push(event) > this.limit) this.waiting.shift();
  }

  /** Hands over what has waited, in order, and then each event as it comes. */
  consume(consumer: (event: Event) => void): Teardown {
    this.consumer = consumer;
    for (const event of this.waiting.splice(0)) consumer(event);
    return () => {
      if (this.consumer === consumer) this.consumer = undefined;
    };
  }

  clear(): void {
    this.waiting = [];
  }
}
