import { MAX_COMMAND_LENGTH, toPlainLine } from "@maid/shared/protocol";
import { defined } from "../../dialects/fields";
import type { LinkTarget } from "../../text/line-builder";
import { argumentsOf, hasFlag, type Tag } from "./tag";

const MAX_HINT_LENGTH = 200;

/**
 * Where a `send` or an `a` leads. Of a menu it takes the first entry.
 * @param resolve Resolves entities, `&text;` among them.
 */
export function linkTarget(tag: Tag, resolve: (value: string) => string): LinkTarget | undefined {
  const values = argumentsOf(tag, ["href", "hint", "expire"], ["prompt"]);
  const clean = (value: string): string => toPlainLine(resolve(value));
  const href = values.get("href") || "&text;";
  const menu = href.split("|");
  const hints = values.get("hint")?.split("|") ?? [];
  // With one hint more than entries, the first is for the menu as a whole, which we don't show.
  const hintText = hints[menu.length > 1 && hints.length > menu.length ? 1 : 0];
  const hint = hintText ? clean(hintText).slice(0, MAX_HINT_LENGTH) : undefined;

  if (tag.name === "a") {
    const url = clean(href).trim();
    const isWeb =
      /^https?:\/\//i.test(url) && URL.canParse(url) && url.length <= MAX_COMMAND_LENGTH;
    return isWeb ? defined({ url, hint }) : undefined;
  }
  const prompt = hasFlag(tag, "prompt") || undefined;
  const command = clean(menu[0] ?? "").trimStart();
  if (command === "" || command.length > MAX_COMMAND_LENGTH) return undefined;
  return defined({ command: prompt ? command : command.trimEnd(), prompt, hint });
}
