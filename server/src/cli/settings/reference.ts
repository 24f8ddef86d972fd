import type { Setting } from "./define";
import { defaultOf, usageOf } from "./flags";
import { SETTING_GROUPS } from "./index";
import { flagOf, keyOf, variableOf } from "./names";

const INTRODUCTION = `# Settings

<!-- Generated from server/src/cli/settings. To update it: npx vitest run settings/reference --update -->

Each setting is a flag, an environment variable and a key in \`maid.yaml\`. A flag wins over a variable, and a
variable over the file. Every command takes them all.

\`maid\` reads the file that \`--config\` or \`MAID_CONFIG\` names, or else \`maid.yaml\` in the working folder if there is
one. A key is the flag without its dashes. A relative path in the file counts from the file's folder. An unknown key
or a bad value stops the server with a sentence that names the line.

\`\`\`yaml
game: telnet://127.0.0.1:4000
public-url: https://mud.example.org
trust-proxy: true
no-registration: true
media-origins:
  - https://media.example.org
\`\`\`

Keep passwords and tokens in the file or the environment: other users of a machine can read a process's flags.
`;

function rowOf([name, setting]: [string, Setting]): string {
  const code = (text: string): string => text && `\`${text}\``;
  const names = setting.fileOnly
    ? [code(`${keyOf(name)}:`), "File only"]
    : [code(usageOf(name, setting)), code(variableOf(flagOf(name, setting)))];
  const cells = [...names, code(defaultOf(setting)), setting.help];
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
}

/** The text of `docs/settings.md`. */
export function settingsReference(): string {
  const sections = Object.entries(SETTING_GROUPS).map(([heading, group]) =>
    [
      `## ${heading}\n`,
      "| Flag | Variable | Default | Meaning |",
      "| --- | --- | --- | --- |",
      ...Object.entries(group).map(rowOf),
    ].join("\n"),
  );
  return `${INTRODUCTION}\n${sections.join("\n\n")}\n`;
}
