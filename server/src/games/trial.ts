import { stripSgr } from "@maid/shared/protocol";
import type { TlsTrust } from "./address";
import type { Diagnosis, Finding, GameOutput, Player } from "./game";

export const TRIAL_PLAYER: Player = {
  characterId: "doctor",
  name: "doctor",
  address: "127.0.0.1",
  terminal: { cols: 80, rows: 24 },
};

/** Some games spend two seconds on detecting the client before they show their greeting. */
const QUIET_MS = 2000;
const QUIET_AFTER_PROMPT_MS = 500;
const LONGEST_MS = 6000;
const MAX_KEPT_LENGTH = 4000;

/** Watches a game's greeting as a player would, and types nothing. */
export class Trial implements GameOutput {
  readonly packages = new Set<string>();
  /** The start of what the game showed, without colour. */
  shown = "";
  private hungUp = false;
  private onOutput: ((quietMs: number) => void) | undefined;

  text(text: string): void {
    if (this.shown.length < MAX_KEPT_LENGTH) this.shown += `${stripSgr(text)}\n`;
    this.onOutput?.(QUIET_MS);
  }

  prompt(text: string): void {
    if (text === "") return;
    this.text(text);
    this.onOutput?.(/[>:?]\s*$/.test(stripSgr(text)) ? QUIET_AFTER_PROMPT_MS : QUIET_MS);
  }

  gmcp(name: string): void {
    if (name !== "Core.Actions" && name !== "Comm.Channel.List") this.packages.add(name);
  }

  end(): void {
    this.hungUp = true;
    this.onOutput?.(0);
  }

  /** Settles when the game has gone quiet or hung up. */
  async finished(): Promise<void> {
    let quiet: NodeJS.Timeout | undefined;
    let longest: NodeJS.Timeout | undefined;
    await new Promise((resolve) => {
      longest = setTimeout(resolve, LONGEST_MS);
      this.onOutput = (quietMs) => {
        clearTimeout(quiet);
        quiet = setTimeout(resolve, quietMs);
      };
      if (this.hungUp || this.shown !== "") this.onOutput(this.hungUp ? 0 : QUIET_MS);
    });
    this.onOutput = undefined;
    clearTimeout(quiet);
    clearTimeout(longest);
  }

  report(where: string, details: Finding[]): Diagnosis {
    const greeting = this.judgeGreeting();
    const reached: Finding = { level: "good", topic: "Connection", text: `Reached ${where}.` };
    const playable = greeting.level !== "fault";
    return { playable, findings: [reached, greeting, ...(playable ? details : [])] };
  }

  private judgeGreeting(): Finding {
    const topic = "Greeting";
    const lines = this.shown.split("\n").filter((line) => /\p{L}{3}/u.test(line));
    const quote = (line = ""): string => JSON.stringify(line.trim().slice(0, 100));
    if (/^(?:SSH-\d|HTTP\/\d)/.test(this.shown)) {
      const text = `That is no game: it began with ${quote(this.shown.split("\n")[0])}. Check the port.`;
      return { level: "fault", topic, text };
    }
    if (this.hungUp) {
      const after = lines.length > 0 ? `after ${quote(lines.at(-1))}` : "without a word";
      const text = `The game hung up ${after}. Check that it admits this host, and whether the port needs TLS or --proxy-protocol.`;
      return { level: "fault", topic, text };
    }
    if (this.shown.trim() === "" && this.packages.size === 0) {
      const text = `The game said nothing in ${LONGEST_MS / 1000} seconds. Check the port, and whether it needs TLS or --proxy-protocol.`;
      return { level: "fault", topic, text };
    }
    const sample = lines.length > 0 ? ` with ${quote(lines[0])}` : "";
    return { level: "good", topic, text: `The game greets players${sample}.` };
  }
}

export function failure(text: string): Diagnosis {
  return { playable: false, findings: [{ level: "fault", topic: "Connection", text }] };
}

export function describeTls(encrypted: boolean, trust: TlsTrust): Finding {
  const topic = "TLS";
  if (!encrypted) {
    const text =
      "Off, so passwords travel in the clear from MAID to the game. That is fine on one host or a private network.";
    return { level: "note", topic, text };
  }
  return trust.verify
    ? { level: "good", topic, text: "On, with a certificate that is trusted." }
    : { level: "note", topic, text: "On, but the certificate is not checked." };
}
