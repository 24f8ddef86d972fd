import { escapeTemplate, isVariableName, usesCaptures } from "../../commands/template";
import type { Action } from "../../rules/schema";
import { ActionList } from "../action-list";
import { backgroundNamed, colourNamed } from "../colours";
import { Skip } from "../faults";
import type { Findings, Item, RuleDraft } from "../findings";
import { readLua, sendEach } from "../lua";
import { fromPcre, type Converted } from "../pcre";
import type { Tag } from "../xml";
import { callsFor, WHOLE_LINE } from "./calls";
import { mudletKey } from "./keys";
import { anyOf, matcherOf, patternsOf } from "./patterns";

const ITEM = /^(alias|trigger|key|timer|script|action)(?:group)?$/;

interface Place {
  group: string;
  enabled: boolean;
  /** It is inside a trigger or a timer that decides when it runs. */
  chained: boolean;
}

function looksOf(trigger: Tag): Action[] {
  const fg = colourNamed(trigger.textOf("mfgcolor"));
  const bg = backgroundNamed(trigger.textOf("mbgcolor"));
  return [
    ...(trigger.is("iscolorizertrigger") ? [{ type: "highlight", fg, bg } as const] : []),
    ...(trigger.is("issoundtrigger") ? [{ type: "sound", tone: "chime" } as const] : []),
  ];
}

/** Literal text, with a line for each command that the separator marks off. */
function literalCommands(text: string, separator: string | undefined): string {
  const commands = separator === "" ? [text] : text.split(separator ?? ";;");
  const template = commands.map(escapeTemplate).join("\n");
  // In a package a lone semicolon follows the player's own setting, as it does in Mudlet.
  return separator === undefined ? template.replaceAll("\\;", ";") : template;
}

class PackageReader {
  constructor(
    private readonly findings: Findings,
    /** Undefined for a package, which does not say. */
    private readonly separator: string | undefined,
  ) {}

  visit(parent: Tag, place: Place): void {
    for (const tag of parent.children) {
      const kind = ITEM.exec(tag.name)?.[1];
      // A `script` with only text in it is an item's code, and no item.
      if (kind === undefined || tag.children.length === 0) continue;
      const name = tag.textOf("name").trim();
      const isFolder = tag.is("isfolder") || tag.name.endsWith("group");
      const startsGroup = isFolder && place.group === "" && name !== "";
      // Folders of different kinds share a name, and so a group: being off goes with each rule.
      const enabled = place.enabled && tag.is("isactive");
      const group = startsGroup ? name : place.group;
      const gates = patternsOf(tag).length > 0 || (kind === "timer" && !isFolder);
      const does = ["script", "command", "mcommand"].some((part) => tag.textOf(part).trim() !== "");
      const item: Item = { label: name, line: tag.line, group };
      if (!isFolder || gates || does) {
        if (place.chained) this.findings.skip(item, "chain");
        else this.findings.take(item, () => this.rulesOf(kind, tag, { name, enabled }));
      }
      this.visit(tag, { group, enabled, chained: place.chained || gates });
    }
  }

  private rulesOf(
    kind: string,
    tag: Tag,
    common: { name: string; enabled: boolean },
  ): RuleDraft | RuleDraft[] {
    switch (kind) {
      case "alias": {
        const { groups, ...matcher } = fromPcre(tag.textOf("regex"));
        return {
          ...common,
          ...matcher,
          kind,
          match: "regex",
          actions: this.actionsOf(tag, groups),
        };
      }
      case "trigger": {
        const patterns = patternsOf(tag);
        if (patterns.length === 0) throw new Skip("incomplete");
        if (tag.is("ismultiline") && patterns.length > 1) throw new Skip("multiline");
        const rules = patterns.map(({ text, type }) => {
          const { groups, ...matcher } = matcherOf(text, type);
          const actions = [...looksOf(tag), ...this.actionsOf(tag, groups, text)];
          return { ...common, ...matcher, kind, actions };
        });
        // As separate rules, two patterns that match one line would send its commands twice.
        const [first] = rules;
        const texts =
          first?.actions.flatMap((action) => (action.type === "send" ? action.text : [])) ?? [];
        const joined = texts.length > 0 && !texts.some(usesCaptures) ? anyOf(rules) : undefined;
        return first && joined ? { ...first, ...joined } : rules;
      }
      case "key": {
        const key = mudletKey(Number(tag.textOf("keycode")), Number(tag.textOf("keymodifier")));
        return { ...common, kind, key, actions: this.actionsOf(tag) };
      }
      case "timer": {
        const seconds = tag
          .textOf("time")
          .split(":")
          .reduce((sum, part) => sum * 60 + Number(part), 0);
        return { ...common, kind, seconds, actions: this.actionsOf(tag) };
      }
      default:
        throw new Skip("script");
    }
  }

  private actionsOf(tag: Tag, groups: Converted["groups"] = [], pattern = ""): Action[] {
    const list = new ActionList();
    const literal = (text: string): string => literalCommands(text, this.separator);
    const command = (tag.textOf("command") || tag.textOf("mcommand")).trim();
    if (command !== "") sendEach(list, [literal(command)], false);
    const script = tag.textOf("script").replace(WHOLE_LINE, "selectCurrentLine()");
    readLua(script, { literal, calls: callsFor(pattern), groups }, list);
    return list.finish();
  }
}

/** Lua's numbers for the types of a number and a string. */
const PLAIN_VALUE = /^[34]$/;

export function readMudlet(root: Tag, findings: Findings): void {
  const [host] = root.all("host");
  const separator = host && (host.child("mcommandseparator")?.text ?? ";;");
  if (separator) findings.separator = separator;
  if (host?.child("mpass")?.text) findings.skip({ label: "mPass", line: host.line }, "password");

  const reader = new PackageReader(findings, separator);
  for (const section of root.children) {
    reader.visit(section, { group: "", enabled: true, chained: false });
  }
  for (const tag of root.child("variablepackage")?.children ?? []) {
    if (!tag.name.startsWith("variable")) continue;
    const name = tag.textOf("name").trim();
    findings.take({ label: name, line: tag.line }, () => {
      if (!isVariableName(name) || !PLAIN_VALUE.test(tag.textOf("valuetype").trim()))
        throw new Skip("script");
      return { kind: "variable", enabled: true, name, value: tag.textOf("value") };
    });
  }
}
