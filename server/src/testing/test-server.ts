import { onTestFinished } from "vitest";
import { createLog } from "../cli/log";
import { resolveSettings } from "../cli/settings/resolve";
import { startServer, type ServerParts } from "../cli/start-server";
import { temporaryFolder } from "../storage/testing/temporary-database";
import { ApiClient } from "./api-client";

/**
 * The real server in this process, on a loopback port and a data folder of its own, until the
 * running test ends. Flags go by their names in the settings table, such as `{ maxPlayers: 2 }`.
 */
export async function startTestServer(flags: Record<string, unknown> = {}, parts?: ServerParts) {
  const data = flags.data ?? temporaryFolder();
  const settings = resolveSettings({ port: 0, maxPerAddress: 0, ...flags, data });
  const logged: string[] = [];
  const log = createLog("debug", { write: (line) => logged.push(line) });
  const server = await startServer(settings, log, parts);
  onTestFinished(() => server.stop());
  const browser = (headers?: Record<string, string>) => new ApiClient(server.url, headers);
  return { ...server, settings, logged, browser };
}
