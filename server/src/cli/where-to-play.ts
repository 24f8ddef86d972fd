import { networkInterfaces } from "node:os";
import type { Settings } from "./settings";

/** The start-up lines that give the game's address, when the server listens at the origin `url`. */
export function whereToPlay(
  url: string,
  { host, publicUrl }: Pick<Settings, "host" | "publicUrl">,
  interfaces = networkInterfaces,
): string[] {
  if (publicUrl && publicUrl !== url) {
    return [
      `Listening at ${url}/play/ for visitors of --public-url only.`,
      `Play at ${publicUrl}/play/`,
    ];
  }
  const reachable = host === "0.0.0.0" || host === "::" ? Object.values(interfaces()).flat() : [];
  const others = reachable.flatMap((found) =>
    found?.family === "IPv4" && !found.internal
      ? [`From another device: http://${found.address}:${new URL(url).port || 80}/play/`]
      : [],
  );
  return [`Play at ${url}/play/`, ...others];
}
