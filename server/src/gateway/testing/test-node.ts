import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { InitPayload } from "@maid/shared/protocol";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import type { ClientOptions } from "ws";
import { resolveSettings } from "../../cli/settings/resolve";
import { startSessions } from "../../cli/start-sessions";
import type { Access, Refusal } from "../access";
import { ScriptedGame } from "./scripted-game";
import { WireClient } from "./wire-client";

/** The cookie is the user's name, and each user owns the characters whose ids start with it. */
class NamedAccess implements Access {
  readonly signedOut = new Set<string>();
  refused: Refusal | undefined;
  noGuests: string | undefined;
  isBroken = false;

  async identify(cookie: string | undefined) {
    if (this.isBroken) throw new Error("The database is away.");
    if (!cookie || this.signedOut.has(cookie)) return undefined;
    return { userId: cookie, username: cookie, signInId: `${cookie}'s sign-in` };
  }

  seat: Access["seat"] = async (identity, id) =>
    id.startsWith(identity.userId) ? { ...identity, character: { id, name: id } } : undefined;

  async guestSeat() {
    const id = randomUUID();
    return this.noGuests ?? (await this.seat((await this.identify(id))!, id))!;
  }

  refusal = async () => this.refused;
}

/** Sessions and the gateway on a loopback port, until the test ends. */
export async function startNode(flags: Record<string, string> = {}, game = new ScriptedGame()) {
  const access = new NamedAccess();
  const logged: string[] = [];
  const sessions = await startSessions({
    settings: resolveSettings(flags),
    log: pino({}, { write: (line) => void logged.push(line) }),
    access,
    secrets: { key: () => Buffer.alloc(32, 7) },
    addressOf: (request) => String(request.headers["x-address"] ?? "203.0.113.1"),
    isOriginAllowed: (request) => request.headers.origin === `http://${request.headers.host}`,
    openGame: async () => game,
  });
  const server = createServer().on("upgrade", sessions.handleUpgrade);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= sessions.stop().then(() => void server.close()));
  onTestFinished(stop);

  const open = (user = "ann", options?: ClientOptions) => new WireClient(origin, user, options);
  return {
    sessions,
    directory: sessions.directory,
    game,
    access,
    logged,
    origin,
    stop,
    open,
    /** Plays the user's character of the same name. */
    play: (user = "ann", init?: Partial<InitPayload>) => open(user).attach(user, init),
    /** For an `init` that is to be refused. */
    knock: async (user = "ann", init?: Partial<InitPayload>) =>
      (await open(user).init(user, init)).farewell(),
  };
}

export type TestNode = Awaited<ReturnType<typeof startNode>>;
