import { isVariableName } from "../../commands/template";
import type { Action } from "../../rules/schema";
import { backgroundNamed, colourNamed, SOME_COLOUR } from "../colours";
import { Skip } from "../faults";
import type { Findings, Item, RuleDraft } from "../findings";
import { keypadKey, withHeld } from "../key-names";
import { fromPcre, type Converted } from "../pcre";
import type { Tag } from "../xml";
import { sentActions } from "./send";

const DEFAULT_SEQUENCE = 100;
const COLOUR_CONDITIONS = ["text_colour", "back_colour", "bold", "italic", "inverse"];

function matcherOf(tag: Tag): Converted & { match: "regex" | "wildcard" } {
  let text = tag.attribute("match");
  if (tag.name === "trigger" && tag.is("expand_variables")) {
    text = text.replace(/@@|@!?(\w+)/g, (_whole, name?: string) => (name ? `\${${name}}` : "@"));
  }
  const converted = tag.is("regexp")
    ? { ...fromPcre(text), match: "regex" as const }
    : { pattern: text, ignoreCase: false, groups: [], match: "wildcard" as const };
  return { ...converted, ignoreCase: converted.ignoreCase || tag.is("ignore_case") };
}

function highlightOf(trigger: Tag, root: Tag): Action[] {
  const [bold, underline] = [trigger.is("make_bold"), trigger.is("make_underline")];
  const number = trigger.attribute("custom_colour");
  const custom = root
    .child("colours")
    ?.child("custom")
    ?.children.find((colour) => colour.attribute("seq") === number);
  const front = custom?.attribute("text") ?? trigger.attribute("other_text_colour");
  const back = custom?.attribute("back") ?? trigger.attribute("other_back_colour");
  const coloured = Number(number) > 0 || (number === "" && front !== "");
  if (!coloured) return bold || underline ? [{ type: "highlight", bold, underline }] : [];
  const only = trigger.attribute("colour_change_type");
  const fg = only === "2" ? undefined : (colourNamed(front) ?? SOME_COLOUR);
  const bg = only === "1" ? undefined : backgroundNamed(back);
  return [{ type: "highlight", fg, bg, bold, underline }];
}

function keyOf(tag: Tag): string {
  const name = tag.attribute("name");
  const base = name.replace(/(?:ctrl|alt|shift)\+|\+(?:ctrl|alt|shift)/gi, "").toUpperCase();
  const key = tag.name === "key" ? keypadKey(base) : /^(?:F\d\d?|[A-Z])$/.exec(base)?.[0];
  if (key === undefined) throw new Skip("key");
  if (!/^(send_now)?$/i.test(tag.attribute("type"))) throw new Skip("target");
  return withHeld(key, {
    Ctrl: /ctrl/i.test(name),
    Alt: /alt/i.test(name),
    Shift: /shift/i.test(name),
  });
}

function ruleOf(tag: Tag, root: Tag, separator: string): RuleDraft {
  const name = tag.attribute("name");
  const common = { enabled: tag.is("enabled"), ...(name !== "" && { name }) };
  if (tag.is("one_shot") && tag.name !== "timer") throw new Skip("once");
  switch (tag.name) {
    case "alias": {
      const { groups, ...matcher } = matcherOf(tag);
      return { ...common, ...matcher, kind: "alias", actions: sentActions(tag, separator, groups) };
    }
    case "trigger": {
      if (tag.is("multi_line")) throw new Skip("multiline");
      if (COLOUR_CONDITIONS.some((look) => tag.is(`match_${look}`))) throw new Skip("colour");
      const { groups, ...matcher } = matcherOf(tag);
      const actions = [...highlightOf(tag, root), ...sentActions(tag, separator, groups)];
      if (tag.is("omit_from_output")) actions.push({ type: "gag" });
      if (/\.\w+$/.test(tag.attribute("sound"))) actions.push({ type: "sound", tone: "chime" });
      return { ...common, ...matcher, kind: "trigger", last: !tag.is("keep_evaluating"), actions };
    }
    case "timer": {
      if (tag.is("at_time")) throw new Skip("schedule");
      const seconds = ["hour", "minute", "second"].reduce(
        (sum, unit) => sum * 60 + Number(tag.attribute(unit).replace(",", ".")),
        0,
      );
      const once = tag.is("one_shot");
      return { ...common, kind: "timer", seconds, once, actions: sentActions(tag, separator) };
    }
    case "variable":
      if (!isVariableName(name)) throw new Skip("incomplete");
      return { kind: "variable", enabled: true, name, value: tag.text };
    default:
      return { kind: "key", enabled: true, key: keyOf(tag), actions: sentActions(tag, separator) };
  }
}

function itemOf(tag: Tag): Item {
  return {
    label: tag.attribute("name") || tag.attribute("match") || `<${tag.name}>`,
    line: tag.line,
    group: tag.attribute("group"),
    priority: Number(tag.attribute("sequence")) || DEFAULT_SEQUENCE,
  };
}

/** A world, a plugin, or rules that were copied from one of MUSHclient's lists. */
export function readMushclient(root: Tag, findings: Findings): void {
  const world = root.child("world");
  const stacks = !world || world.is("enable_command_stack");
  const separator = stacks ? world?.attribute("command_stack_character") || ";" : "";
  if (world && stacks) findings.separator = separator;
  if (world && (world.attribute("password") !== "" || world.child("connect_text"))) {
    findings.skip({ label: "<world>", line: world.line }, "password");
  }

  for (const kind of ["alias", "trigger", "timer", "macro", "key", "variable"]) {
    for (const tag of root.all(kind)) {
      const isUnused = (kind === "key" || kind === "macro") && tag.textOf("send").trim() === "";
      // Every world has macros such as "north" for the entries of MUSHclient's own menu.
      if (kind === "macro" && /^[a-z]{2,}$/i.test(tag.attribute("name"))) {
        findings.skip({ label: "<macro>", line: tag.line }, "setting");
      } else if (!isUnused) findings.take(itemOf(tag), () => ruleOf(tag, root, separator));
    }
  }
  for (const tag of root.all("script")) findings.skip(itemOf(tag), "script");
  for (const tag of root.all("include")) {
    // This one comes with MUSHclient, and holds no rules.
    if (!/^constants\./i.test(tag.attribute("name"))) findings.skip(itemOf(tag), "include");
  }
}
