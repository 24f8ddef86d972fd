import type { AdminRole } from "@maid/shared/protocol";
import { WireClient } from "../../gateway/testing/wire-client";
import type { Database } from "../../storage/database";
import { ApiClient, PASSWORD } from "../../testing/api-client";
import { AdminAccounts } from "../auth/admin-accounts";

interface Server {
  url: string;
  db: Database;
}

/** A browser at the console. Paths are under `/admin`. */
export class ConsoleClient {
  constructor(readonly browser: ApiClient) {}

  get(path: string) {
    return this.browser.fetch(`/admin${path}`);
  }

  async send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const { token } = (await this.get("/auth/csrf")).body;
    return this.browser.fetch(`/admin${path}`, {
      method,
      body: JSON.stringify(body),
      headers: { "content-type": "application/json", "x-csrf-token": token, ...headers },
    });
  }

  login(username: string, password = PASSWORD) {
    return this.send("POST", "/auth/login", { username, password });
  }

  /** Oldest first, each as `actor action target detail`. */
  async audit(): Promise<string[]> {
    const { entries } = (await this.get("/api/audit")).body;
    return entries
      .map((e: Record<string, string>) =>
        [e.actor, e.action, e.target, e.detail].filter(Boolean).join(" "),
      )
      .reverse();
  }
}

export function atConsole(url: string) {
  return new ConsoleClient(new ApiClient(url));
}

/** Makes an admin who bears the role's name, and signs in. */
export async function signedInAs(server: Server, role: AdminRole, url = server.url) {
  const admins = new AdminAccounts(server.db, Date.now);
  const { id } = await admins.add({ username: role, password: PASSWORD, role });
  const client = atConsole(url);
  const answer = await client.login(role);
  if (answer.status !== 200) throw new Error(JSON.stringify(answer.body));
  return Object.assign(client, { id });
}

/** A guest, registered under the name if there is one, who is in the game. */
export async function joinGame(server: { url: string }, username?: string, address?: string) {
  const headers: Record<string, string> = address ? { "x-forwarded-for": address } : {};
  const browser = new ApiClient(server.url, headers);
  const guest = await browser.guest();
  const { user } = username ? await browser.register(username) : guest;
  const character = guest.characters[0]!;
  const open = (url = server.url) => {
    const cookie = browser.cookieFor("/ws/game/v2");
    return new WireClient(url, cookie, { headers: { cookie, ...headers } });
  };
  /** Tries to play again: "in", or the close code and the error's. */
  const rejoin = async (url?: string) => {
    const wire = open(url);
    return wire.attach(character.id).then(
      () => "in",
      () => wire.farewell(),
    );
  };
  return { browser, user, character, rejoin, wire: await open().attach(character.id) };
}

export function noticesOf(wire: WireClient) {
  return wire.all("system").map((message) => message.payload.text);
}
