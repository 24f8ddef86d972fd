import type { InitPayload, TerminalInfo } from "@maid/shared/protocol";

const FAMILIES = ["Core", "Char", "Room", "Comm", "Dialogue", "Quest", "Craft", "Client.Media"];

/** What this page asks of each session: packages to subscribe to, and a terminal to write for. */
export class Requests {
  terminal: TerminalInfo = { cols: 80, rows: 24, screenReader: false };
  private readonly subscriptions = new Set(FAMILIES.map((name) => `${name} 1`));

  /** The new subscription, or undefined when it was there already. */
  subscribe(name: string): string | undefined {
    const entry = `${name} 1`;
    if (this.subscriptions.has(entry)) return undefined;
    this.subscriptions.add(entry);
    return entry;
  }

  /** Tells whether anything changed. */
  changeTerminal(change: Partial<TerminalInfo>): boolean {
    const before = JSON.stringify(this.terminal);
    this.terminal = { ...this.terminal, ...change };
    return JSON.stringify(this.terminal) !== before;
  }

  /** All that the server offers is taken, for plugins to see. */
  forInit(available: readonly string[]): Pick<InitPayload, "gmcpPackages" | "terminal"> {
    return {
      gmcpPackages: [...new Set([...this.subscriptions, ...available])],
      terminal: this.terminal,
    };
  }
}
