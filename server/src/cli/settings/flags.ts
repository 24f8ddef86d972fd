import { Option, type Command } from "commander";
import type { Setting } from "./define";
import { SETTING_GROUPS, type Settings } from "./index";
import { flagOf, isSwitch } from "./names";
import { resolveSettings } from "./resolve";

/** Such as `--port <N>`. */
export function usageOf(name: string, setting: Setting): string {
  const flag = `--${flagOf(name, setting)}`;
  if (!setting.value) return flag;
  return setting.valueOptional ? `${flag} [${setting.value}]` : `${flag} <${setting.value}>`;
}

/** The default as the operator would type it, or "" when there is none to speak of. */
export function defaultOf(setting: Setting): string {
  if (isSwitch(setting) || setting.valueOptional || setting.fileOnly) return "";
  return String(setting.default ?? "");
}

/** The flags go on the program itself, so that each verb takes them all, before or after its name. */
export function addSettingFlags(program: Command): void {
  program.option("--config <FILE>", "A YAML file of settings (default: maid.yaml, if present)");
  for (const [heading, group] of Object.entries(SETTING_GROUPS)) {
    program.optionsGroup(`${heading}:`);
    for (const [name, setting] of Object.entries(group)) {
      if (setting.fileOnly) continue;
      const usual = defaultOf(setting);
      const help = usual ? `${setting.help} (default: ${usual})` : setting.help;
      program.addOption(new Option(usageOf(name, setting), help));
    }
  }
}

/** The settings for a verb that is running, from its flags, the environment and the file. */
export function settingsOf(command: Command): Settings {
  const typed = Object.entries(command.optsWithGlobals()).filter(
    ([name]) => command.getOptionValueSourceWithGlobals(name) === "cli",
  );
  return resolveSettings(Object.fromEntries(typed), process.env);
}
