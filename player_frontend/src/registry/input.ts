import type { Connection } from "../connection/connection";
import { Signal } from "../lib/signal";
import { createRegistry } from "./create-registry";

/** Gets each line that the player enters, but never a password. */
export interface InputHandler {
  id: string;
  order: number;
  /** True when it has dealt with the line, which then goes no further. */
  handle(text: string): boolean | Promise<boolean>;
}

export const inputHandlers = createRegistry<InputHandler>();

async function deliver(connection: Connection, text: string): Promise<void> {
  for (const handler of inputHandlers.all()) if (await handler.handle(text)) return;
  connection.send(text);
}

let delivered: Promise<void> = Promise.resolve();

/** Enters a line as the player's own, so that aliases and plugins' commands apply. Lines keep their order. */
export function submitInput(connection: Connection, text: string): void {
  delivered = delivered.then(() => deliver(connection, text)).catch(console.error);
}

export const inputRequests = new Signal<[text: string | undefined]>();

/** Moves focus to the command input, and puts text in it for the player to finish. */
export function focusInput(text?: string): void {
  inputRequests.emit(text);
}
