import type { InitPayload } from "@maid/shared/protocol";
import { WireClient } from "../../server/src/gateway/testing/wire-client";
import { ApiClient } from "../../server/src/testing/api-client";

/** A signed-in guest with no browser, who opens sockets to the real server. */
export class WirePlayer {
  private constructor(
    readonly api: ApiClient,
    readonly characterId: string,
  ) {}

  static async guest(server: { url: string }): Promise<WirePlayer> {
    const api = new ApiClient(server.url);
    const { characters } = await api.guest();
    return new WirePlayer(api, characters[0]!.id);
  }

  /** The same player, at another node. */
  at(server: { url: string }): WirePlayer {
    const api = this.api.copy();
    api.url = server.url;
    return new WirePlayer(api, this.characterId);
  }

  open(): WireClient {
    return new WireClient(this.api.url, this.api.cookieFor("/ws/game/v2"));
  }

  play(init?: Partial<InitPayload>): Promise<WireClient> {
    return this.open().attach(this.characterId, init);
  }

  /** For an `init` that is to be refused. */
  async knock(init?: Partial<InitPayload>): Promise<[number, string | undefined]> {
    return (await this.open().init(this.characterId, init)).farewell();
  }
}
