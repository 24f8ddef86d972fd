// The functions of Mudlet's that a rule here can stand in for.
import type { ActionOf } from "../../rules/schema";
import { backgroundNamed, colourNamed, SOME_COLOUR } from "../colours";
import { Skip } from "../faults";
import { echo, sendEach, type Call, type Dialect } from "../lua";

type Highlight = ActionOf<"highlight">;

/** No template stands for `line`, so this call is respelt before a script is read. */
export const WHOLE_LINE = /selectString\s*\(\s*line\s*,\s*1\s*\)/g;

const colourEcho: Call = (list, values) => echo(list, values.at(-1)?.replace(/<[\w:,]+>/g, ""));

function hexOf(values: string[]): string {
  return `#${values.map((value) => Number(value).toString(16).padStart(2, "0")).join("")}`;
}

/** For one script, whose selection they share. `pattern` is that of its trigger. */
export function callsFor(pattern: string): Dialect["calls"] {
  let selection: Highlight | undefined;
  let isListed = false;
  const select = (wholeLine: boolean): void => {
    selection = { type: "highlight", wholeLine };
    isListed = false;
  };
  // With nothing selected, these colour the script's own echoes.
  const style =
    (look: (values: string[]) => Partial<Highlight>): Call =>
    (list, values) => {
      if (!selection) return;
      Object.assign(selection, look(values));
      if (!isListed) list.add(selection);
      isListed = true;
    };
  const deselect: Call = () => (selection = undefined);

  return new Map(
    Object.entries<Call>({
      send: (list, [command = ""]) => sendEach(list, [command], true),
      sendall: (list, commands) => sendEach(list, commands, true),
      expandalias: (list, [command = ""]) => sendEach(list, [command], false),
      deleteline: (list) => list.add({ type: "gag" }),
      playsoundfile: (list) => list.add({ type: "sound", tone: "chime" }),
      echo: (list, values) => echo(list, values.at(-1)),
      cecho: colourEcho,
      decho: colourEcho,
      selectcurrentline: () => select(true),
      selectstring(_list, [text]) {
        if (text !== "%0" && text !== pattern) throw new Skip("script");
        select(false);
      },
      fg: style(([name = ""]) => ({ fg: colourNamed(name) ?? SOME_COLOUR })),
      bg: style(([name = ""]) => ({ bg: backgroundNamed(name) })),
      setfgcolor: style((values) => ({ fg: colourNamed(hexOf(values)) ?? SOME_COLOUR })),
      setbgcolor: style((values) => ({ bg: backgroundNamed(hexOf(values)) })),
      setbold: style(() => ({ bold: true })),
      setunderline: style(() => ({ underline: true })),
      deselect,
      resetformat: deselect,
    }),
  );
}
