import { escapeTemplate, isVariableName } from "../../commands/template";
import type { Action } from "../../rules/schema";
import { ActionList, capture, tidy } from "../action-list";
import { Skip } from "../faults";
import { echo, readLua, sendEach, type Call, type Dialect } from "../lua";
import type { Converted } from "../pcre";
import type { Tag } from "../xml";

const PLACEHOLDER = /(%%|%\d|%<\w+>|@@|@!?[A-Za-z]\w*)/;

function toTemplate(text: string, groups: Converted["groups"], hasVariables: boolean): string {
  const parts = text.split(PLACEHOLDER).map((part, index) => {
    if (index % 2 === 0 || (part.startsWith("@") && !hasVariables)) return escapeTemplate(part);
    if (part === "%%" || part === "@@") return escapeTemplate(part.slice(1));
    const name = part.replace(/\W/g, "");
    if (part.startsWith("@")) return `\${${name}}`;
    if (/^\d\d?$/.test(name)) return capture(Number(name));
    if (!groups.includes(name)) throw new Skip("syntax", part);
    return capture(groups.indexOf(name) + 1);
  });
  return parts.join("");
}

/** `4n 2(ne) (open door)`, where a part after `/` in brackets is the way back. */
function walk(list: ActionList, route: string): void {
  const rest = route.replace(
    /\{[^}]*\}|(\d*)\s*(?:([nsewud])|\(([^)/]*)[^)]*\))/gi,
    (_whole, count?: string, letter?: string, words?: string) => {
      const step = letter?.toLowerCase() ?? words;
      if (step !== undefined) list.send(count ? `#${count} ${step}` : step);
      return "";
    },
  );
  if (rest.trim() !== "") throw new Skip("syntax", rest.trim());
}

function setVariable(list: ActionList, name = "", value = ""): void {
  if (!isVariableName(name)) throw new Skip("incomplete");
  list.send(`#var ${name} ${value.replaceAll("\n", " ")}`);
}

function callsFor(stacked: (template: string) => string): Dialect["calls"] {
  const send = (list: ActionList, values: string[]): void =>
    sendEach(list, [values.join("")], true);
  return new Map(
    Object.entries<Call>({
      send,
      sendnoecho: send,
      sendimmediate: send,
      doafter: (list, [seconds, ...values]) =>
        list.later(Number(seconds), () => send(list, values)),
      execute: (list, [command = ""]) => sendEach(list, [stacked(command)], false),
      note: (list, values) => echo(list, values.join("")),
      colournote: (list, values) => echo(list, values.filter((_, at) => at % 3 === 2).join("")),
      setvariable: (list, [name, value]) => setVariable(list, name, value),
      sound: (list) => list.add({ type: "sound", tone: "chime" }),
    }),
  );
}

/** What an item's `send` does, which depends on where it says to send it. */
export function sentActions(
  tag: Tag,
  separator: string,
  groups: Converted["groups"] = [],
): Action[] {
  if (tag.attribute("script") !== "") throw new Skip("script");
  const list = new ActionList();
  const text = tag.textOf("send");
  if (text.trim() === "") return [];
  const literal = (part: string): string => toTemplate(part, groups, tag.is("expand_variables"));
  const stacked = (template: string): string =>
    separator === "" ? template : template.replaceAll(escapeTemplate(separator), "\n");
  // Keys and macros have no such attribute, and act as if their text was typed.
  const typed = tag.name === "key" || tag.name === "macro";
  const target = typed ? 10 : Number(tag.attribute("send_to"));

  if (target === 12 || target === 14) readLua(text, { literal, calls: callsFor(stacked) }, list);
  else if ([0, 8, 13].includes(target)) sendEach(list, [tidy(literal(text))], true);
  else if (target === 10) sendEach(list, [stacked(tidy(literal(text)))], false);
  else if (target === 2) echo(list, tidy(literal(text)));
  else if (target === 9) setVariable(list, tag.attribute("variable"), tidy(literal(text)));
  else if (target === 11) walk(list, escapeTemplate(text));
  else throw new Skip("target");
  return list.finish();
}
