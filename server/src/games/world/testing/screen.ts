import { isKnownPackage, packageSchemas, stripSgr, type TextLink } from "@maid/shared/protocol";
import type { GameOutput, Player } from "../../game";
import { Senses } from "../playtest/senses";

/** Keeps all that one player is sent, and checks each package against the protocol. */
export class Screen implements GameOutput {
  readonly texts: { text: string; raw: string; channel?: string; links?: TextLink[] }[] = [];
  readonly packages: { name: string; data: unknown }[] = [];
  readonly senses = new Senses();
  lastPrompt: string | undefined;
  ended: string | undefined;

  text(raw: string, channel?: string, links?: TextLink[]) {
    this.texts.push({ text: stripSgr(raw), raw, channel, links });
  }

  prompt(text: string) {
    this.lastPrompt = stripSgr(text);
  }

  gmcp(name: string, sent: unknown) {
    const data: unknown = JSON.parse(JSON.stringify(sent));
    if (isKnownPackage(name)) packageSchemas[name].parse(data);
    this.packages.push({ name, data });
    this.senses.receive(name, data);
  }

  end(reason: string) {
    this.ended = reason;
  }

  get all() {
    return this.texts.map(({ text }) => text).join("\n");
  }

  dataOf(name: string) {
    return this.packages.filter((each) => each.name === name).map(({ data }) => data);
  }

  latest(name: string) {
    return this.dataOf(name).at(-1);
  }

  /** The text that arrives while `action` runs. */
  during(action: () => void) {
    const from = this.texts.length;
    action();
    return this.texts
      .slice(from)
      .map(({ text }) => text)
      .join("\n");
  }
}

export function playerNamed(name: string, fields: Partial<Player> = {}): Player {
  const terminal = { cols: 80, rows: 24 };
  return { characterId: `id-${name}`, name, address: "127.0.0.1", terminal, ...fields };
}
