import { readFile } from "node:fs/promises";
import type { Logger } from "pino";
import { parseGameAddress, type TlsTrust } from "../games/address";
import { DIALECTS } from "../games/dialects/known";
import type { Profile } from "../games/dialects/profile";
import { FlatJsonGame } from "../games/flat-json/flat-json-game";
import type { Game } from "../games/game";
import { TelnetGame } from "../games/telnet/telnet-game";
import { OperatorError, reasonOf } from "../operator-error";
import { VERSION } from "../version";
import type { Settings } from "./settings";

/** The game that `--game` names, when that is not the built-in world. It connects to nothing yet. */
export async function openRemoteGame(settings: Settings, log: Logger): Promise<Game> {
  const address = parseGameAddress(settings.game);
  if (!address || address.kind === "world") {
    throw new OperatorError("Name the game with --game, as in --game telnet://host:4000.");
  }
  const common = { profile: profileFrom(settings), trust: await trustFrom(settings), log };
  if (address.kind === "flat-json") return new FlatJsonGame({ ...common, url: address.url });
  return new TelnetGame({
    ...common,
    address,
    encoding: settings.encoding,
    proxyProtocol: settings.proxyProtocol,
    refused: settings.refuseOptions ?? [],
    version: VERSION,
  });
}

function profileFrom({ dialect, gmcp, patterns, actions, channels }: Settings): Profile {
  const packages = Object.entries(gmcp?.packages ?? {});
  return {
    dialect: DIALECTS.find(({ name }) => name === dialect),
    supports: gmcp?.supports,
    requests: gmcp?.requests,
    mappings: new Map(packages.map(([name, mappings]) => [name.toLowerCase(), mappings])),
    patterns,
    actions,
    channels,
  };
}

async function trustFrom({ gameCa, gameTlsCheck }: Settings): Promise<TlsTrust> {
  if (gameCa === undefined) return { verify: gameTlsCheck };
  const ca = await readFile(gameCa, "utf8").catch((error: unknown) => {
    throw new OperatorError(
      `Cannot read ${gameCa} (${reasonOf(error)}): check the path in --game-ca.`,
    );
  });
  if (!ca.includes("-----BEGIN CERTIFICATE-----")) {
    throw new OperatorError(`${gameCa} holds no certificate: --game-ca takes one in PEM form.`);
  }
  return { ca, verify: gameTlsCheck };
}
