import { toPlainLine } from "@maid/shared/protocol";

export const VARIABLE_NAME = "[\\p{L}_][\\p{L}\\d_]*";
const WHOLE_NAME = new RegExp(`^${VARIABLE_NAME}$`, "u");

export function isVariableName(name: string): boolean {
  return WHOLE_NAME.test(name);
}

export type Variables = (name: string) => string | undefined;

export interface Syntax {
  /** Empty when commands do not stack. */
  separator: string;
  /** A typed line that says something is not split. */
  sparesSpeech: boolean;
  speedwalks: boolean;
}

export interface Command {
  text: string;
  /**
   * How much of the text's start the player wrote. What follows may be the game's, or another
   * player's, and so is never read as an alias, a walk or a `#` command.
   */
  trusted: number;
}

export interface Captures {
  values: readonly string[];
  /** The player typed them. */
  trusted: boolean;
}

export const NO_CAPTURES: Captures = { values: [], trusted: true };

const VARIABLE = `\\$\\{(${VARIABLE_NAME})\\}|\\$(${VARIABLE_NAME})`;
const IN_RULE = new RegExp(`\\\\([^\\p{L}\\d\\s])|%(\\d\\d?)|%\\{(\\d\\d?)\\}|${VARIABLE}`, "gu");
const IN_TYPED = new RegExp(`(\\\\?)(?:${VARIABLE})`, "gu");
const SPEECH = /^\s*(?:['":]|(?:say|tell|reply|emote|whisper|shout|ooc|guild|gsay|chat)\s)/i;

/** Text that a template gives back unchanged. */
export function escapeTemplate(text: string): string {
  return text.replace(/[\\;$]|%(?=[\d{]|$)/g, "\\$&");
}

export function usesCaptures(template: string): boolean {
  return [...template.matchAll(IN_RULE)].some(([, , bare, braced]) => bare ?? braced);
}

export function variablesUsed(template: string): string[] {
  return [...template.matchAll(IN_RULE)].flatMap(([, , , , braced, bare]) => braced ?? bare ?? []);
}

/** Replaces each match in one pass, so that nothing that is put in is read again. */
function substitute(
  template: string,
  pattern: RegExp,
  valueOf: (match: RegExpExecArray) => [value: string, trusted: boolean],
): Command {
  const command = { text: "", trusted: Infinity };
  let from = 0;
  for (const match of template.matchAll(pattern)) {
    const [value, trusted] = valueOf(match);
    command.text += template.slice(from, match.index);
    if (!trusted) command.trusted = Math.min(command.trusted, command.text.length);
    command.text += trusted ? value : toPlainLine(value);
    from = match.index + match[0].length;
  }
  command.text += template.slice(from);
  return command;
}

/** Fills in a rule's `%1` and `$name`. A variable with no value stays as it is written. */
export function fill(template: string, captures: Captures, variables: Variables): Command {
  return substitute(template, IN_RULE, ([whole, escaped, bare, braced, ...names]) => {
    if (escaped !== undefined) return [escaped, true];
    const place = bare ?? braced;
    if (place !== undefined) return [captures.values[Number(place)] ?? "", captures.trusted];
    const value = variables(names[0] ?? names[1] ?? "");
    return value === undefined ? [whole, true] : [value, false];
  });
}

/** In a typed line only the names of variables that exist are special: the rest is the game's. */
export function fillTyped(text: string, variables: Variables): Command {
  return substitute(text, IN_TYPED, ([whole, escaped, braced, bare]) => {
    const value = variables(braced ?? bare ?? "");
    if (value === undefined) return [whole, true];
    return escaped ? [whole.slice(1), true] : [value, false];
  });
}

function splitAt(text: string, separator: string): string[] {
  const parts: string[] = [];
  let from = 0;
  for (let at = 0; separator !== "" && at < text.length; at++) {
    if (text[at] === "\\") {
      at += text.startsWith(separator, at + 1) ? separator.length : 1;
    } else if (text.startsWith(separator, at)) {
      parts.push(text.slice(from, at));
      from = at + separator.length;
      at = from - 1;
    }
  }
  return [...parts, text.slice(from)];
}

/** A rule's commands, still to be filled in. Empty text is one empty command, as Enter alone is. */
export function splitBody(body: string, { separator }: Syntax): string[] {
  const parts = body.split("\n").flatMap((line) => splitAt(line, separator));
  const commands = parts.map((part) => part.trim()).filter(Boolean);
  return commands.length === 0 ? [""] : commands;
}

export function splitTyped(line: string, { separator, sparesSpeech }: Syntax): string[] {
  if (separator === "" || line.startsWith(separator)) return [line];
  let parts = splitAt(line, separator);
  const speech = sparesSpeech ? parts.findIndex((part) => SPEECH.test(part)) : -1;
  if (speech !== -1) parts = [...parts.slice(0, speech), parts.slice(speech).join(separator)];
  if (parts.length > 1) parts = parts.map((part) => part.trim()).filter(Boolean);
  return parts.map((part) => part.split(`\\${separator}`).join(separator));
}
