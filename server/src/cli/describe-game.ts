import type { GameResponse } from "@maid/shared/protocol";
import type { Game } from "../games/game";
import type { OperatorPlugin } from "../http/operator-plugins";
import type { Settings } from "./settings";

/** The answer to `GET /game`, before the console's branding is laid over it. */
export function describeGame(
  game: Game,
  settings: Settings,
  plugins: OperatorPlugin[],
): GameResponse {
  const { name, description, classes, races, players } = game.describe();
  const { guests, registration, oidcIssuer, oidcName } = settings;
  const oidc = oidcIssuer && (oidcName ?? new URL(oidcIssuer).hostname);
  return {
    name,
    kind: game.kind,
    description,
    classes,
    races,
    players,
    signIn: { guest: guests, password: true, registration, oidc },
    resumeSeconds: settings.resumeSeconds,
    automation: settings.automation,
    mediaOrigins: settings.mediaOrigins,
    plugins: plugins.map(({ url }) => url),
  };
}
