import type { Action } from "../rules/schema";

/** Gathers a rule's actions, with neighbouring commands as the lines of one. */
export class ActionList {
  readonly actions: Action[] = [];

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
