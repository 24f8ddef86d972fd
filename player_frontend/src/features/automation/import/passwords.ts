import type { Rule } from "../rules/schema";

const ASKS_FOR_PASSWORD = /pass(?:word|phrase|wort)|contraseña|mot de passe/i;
const ASKS_FOR_NAME = /\b(?:what|your|account|character|user) ?name\b|^\W*(?:name|log ?[io]n)\b/i;
const NAMES_A_PASSWORD = /password|passwd|passphrase|(?:^|_)(?:my)?(?:pass|pw|pwd)(?:$|_)/i;
const SIGNS_IN = /^conn(?:ect)?\s+\S+\s+[^\s%$]/im;

/** Any text might be a password. This finds the ways in which players usually store one. */
export function holdsPassword(rule: Rule): boolean {
  if (rule.kind === "variable") return NAMES_A_PASSWORD.test(rule.name);
  const pattern = "pattern" in rule ? rule.pattern : "";
  const lines = rule.actions.flatMap((action) =>
    action.type === "send" ? action.text.split("\n") : [],
  );
  const commands = lines.filter((line) => !line.startsWith("#"));
  if (commands.length > 0 && ASKS_FOR_PASSWORD.test(pattern)) return true;
  // What follows the name, at a sign-in, is the password.
  if (commands.length > 1 && ASKS_FOR_NAME.test(pattern)) return true;
  return lines.some(
    (line) =>
      SIGNS_IN.test(line) || NAMES_A_PASSWORD.test(/^#var (\S+) [^%$]/.exec(line)?.[1] ?? ""),
  );
}
