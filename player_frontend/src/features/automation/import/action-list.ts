import type { Action } from "../rules/schema";
import { Skip } from "./faults";

const MOST_DELAYS = 50;

/** Gathers a rule's actions, with neighbouring commands as the lines of one. */
export class ActionList {
  private readonly actions: Action[] = [];
  private readonly delayed: { at: number; read: () => void }[] = [];
  private now = 0;

  /** The command is a template: what is to be taken literally must be escaped. */
  send(command: string, raw = false): void {
    const last = this.actions.at(-1);
    const joins = last?.type === "send" && Boolean(last.raw) === raw && last.text !== "";
    if (joins && command !== "") last.text += `\n${command}`;
    else this.actions.push({ type: "send", text: command, ...(raw && { raw }) });
  }

  add(action: Action): void {
    this.actions.push(action);
  }

  /** `read` adds what is to be done so many seconds from now. */
  later(seconds: number, read: () => void): void {
    if (!(seconds >= 0)) throw new Skip("script");
    this.delayed.push({ at: this.now + seconds, read });
  }

  /** What was put off comes last, in the order of its time. */
  finish(): Action[] {
    for (let count = 0; count <= MOST_DELAYS; count++) {
      const next = this.delayed.sort((a, b) => a.at - b.at).shift();
      if (!next) return this.actions;
      const pause = Number((next.at - this.now).toFixed(3));
      if (pause > 0) this.send(`#wait ${pause}`);
      this.now = next.at;
      next.read();
    }
    throw new Skip("script");
  }
}

/** Marks where a capture goes, for `tidy` to shorten. */
export function capture(index: number): string {
  return `%{${index}}`;
}

/** Drops the braces that a placeholder does not need, so that it reads as a player would write it. */
export function tidy(template: string): string {
  return template.replace(
    /\\.|%\{(\d+)\}(?!\d)|\$\{(\w+)\}(?![\p{L}\d_])/gu,
    (whole, index?: string, name?: string) => (index ? `%${index}` : name ? `$${name}` : whole),
  );
}
