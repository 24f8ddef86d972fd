import { lookup } from "node:dns/promises";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { parseAddress } from "../addresses";
import { parseGameAddress } from "../games/address";
import type { Game } from "../games/game";

/** A slow name server must not hold back the lines that say where to play. */
const LOOKUP_MS = 2000;

const UNTRIED = 'To check that the game can be reached, run "maid doctor" with the same settings.';

function endpointOf(game: string): { host: string; port: number } | undefined {
  const address = parseGameAddress(game);
  if (address?.kind !== "flat-json") return address?.kind === "telnet" ? address : undefined;
  const { hostname, port, protocol } = new URL(address.url);
  const usualPort = protocol === "wss:" ? 443 : 80;
  return { host: hostname.replace(/^\[|\]$/g, ""), port: Number(port) || usualPort };
}

/** Empty on a system that does not tell, which is any but Linux. */
async function listeningPorts(): Promise<number[]> {
  const read = (file: string): Promise<string> => readFile(file, "latin1").catch(() => "");
  const table = (await read("/proc/net/tcp")) + (await read("/proc/net/tcp6"));
  const listeners = table.matchAll(/:(\w{4}) 0+:0000 0A /g);
  return [...listeners].map(([, port = ""]) => parseInt(port, 16));
}

/** What can be told with no connection. Undefined when nothing can. */
async function seemsUp(host: string, port: number): Promise<boolean | undefined> {
  const found = await Promise.race([
    lookup(host).catch(() => false as const),
    sleep(LOOKUP_MS, undefined, { ref: false }),
  ]);
  if (!found) return found;
  if (parseAddress(found.address)?.range() !== "loopback") return undefined;
  const ports = await listeningPorts();
  return ports.length > 0 ? ports.includes(port) : undefined;
}

/**
 * The start-up lines about a game that cannot be reached. A game's staff see each connection, and
 * some games count them against the address, so it is dialled only when that looks bound to fail.
 * @param address The value of `--game`.
 */
export async function gameAtStart(
  address: string,
  game: Pick<Game, "diagnose">,
): Promise<string[]> {
  const endpoint = endpointOf(address);
  const isUp = endpoint ? await seemsUp(endpoint.host, endpoint.port) : true;
  if (isUp !== false) return isUp ? [] : [UNTRIED];
  const { findings } = await game.diagnose();
  return findings.filter(({ level }) => level === "fault").map(({ text }) => text);
}
