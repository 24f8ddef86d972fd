import { t } from "i18next";

/** Says each kind of line once. Lines that differ only in their numbers are counted and added up. */
export function summariseCombat(lines: readonly string[]): string {
  const kinds = new Map<string, string[]>();
  for (const line of lines) {
    const shape = line.replace(/\d+/g, "0");
    kinds.set(shape, [...(kinds.get(shape) ?? []), line]);
  }
  return [...kinds.values()]
    .map((alike) => {
      const [first = ""] = alike;
      if (alike.length === 1) return first;
      const total = alike.reduce((sum, line) => sum + Number(/\d+/.exec(line)?.[0] ?? 0), 0);
      const isAmount = first.match(/\d+/g)?.length === 1;
      const line = isAmount ? first.replace(/\d+/, String(total)) : alike.at(-1);
      return t(isAmount ? "announcer:inAll" : "announcer:repeated", { line, times: alike.length });
    })
    .join(" ");
}
