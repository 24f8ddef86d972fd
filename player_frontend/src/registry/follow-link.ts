import type { TextLink } from "@maid/shared/protocol";
import type { Connection } from "../connection/connection";
import { focusInput } from "./input";

/** Does what a link from `findLinks` stands for. Its command is the game's text, so no alias applies. */
export function followLink(connection: Connection, { url, command, prompt }: TextLink): void {
  if (url !== undefined) window.open(url, "_blank", "noopener,noreferrer");
  else if (prompt) focusInput(command);
  else if (command !== undefined) connection.send(command);
}
