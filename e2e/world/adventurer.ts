import { setTimeout as sleep } from "node:timers/promises";
import { stripSgr } from "@maid/shared/protocol";
import { Senses } from "../../server/src/games/world/playtest/senses";
import { WireClient } from "../../server/src/gateway/testing/wire-client";
import type { ApiClient } from "../../server/src/testing/api-client";

/** A character in the built-in world, played over a real socket with no browser. */
export class Adventurer {
  readonly wire: WireClient;
  text = "";

  constructor(
    api: ApiClient,
    readonly senses = new Senses(),
  ) {
    this.wire = new WireClient(api.url, api.cookieFor("/ws/game/v2"));
    this.wire.onMessage = (message) => {
      if (message.type === "text") this.text += `${stripSgr(message.payload.text)}\n`;
      if (message.type === "gmcp") senses.receive(message.payload.package, message.payload.data);
      if (message.type !== "gmcp_batch") return;
      for (const each of message.payload.messages) senses.receive(each.package, each.data);
    };
  }

  async enter(characterId: string): Promise<this> {
    const gmcpPackages = ["Char", "Room", "Comm", "Quest", "Craft", "Dialogue", "Tide"];
    await this.wire.attach(characterId, { gmcpPackages: gmcpPackages.map((name) => `${name} 1`) });
    await this.wire.until(() => this.senses.room.id);
    return this;
  }

  /** Resolves once the last is answered in full. It waits out the limit on commands. */
  async type(...commands: string[]): Promise<void> {
    for (const command of commands) {
      while ((await this.wire.command(command)).type === "nack") await sleep(50);
    }
    await this.wire.settle();
  }

  async hears(words: string): Promise<void> {
    await this.wire.until(() => this.text.includes(words));
  }
}
