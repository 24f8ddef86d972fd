import {
  hasControlCharacter,
  MAX_COMMAND_LENGTH,
  parseLoginLine,
  PASSWORD_STARS,
} from "@maid/shared/protocol";
import { uniqueId } from "@maid/shared/socket";
import type { CommandFailure, QueuedCommand } from "./connection-store";
import type { Leftover } from "./leftovers";
import { Pacer } from "./pacer";
import { planAfterBreak, type Break } from "./plan-after-break";

/** While the link is down. */
const MOST_QUEUED = 20;
/** Under the server's burst, so that commands which bunch up on a slow link are not refused. */
const MOST_PENDING = 20;
const MOST_FAILURES_KEPT = 20;

interface Entry extends QueuedCommand {
  /** Absent for masked text, which is sent once and not kept. */
  text: string | undefined;
  enteredAt: number;
  /** It has been on the wire, so the game may have run it. */
  sent: boolean;
}

export interface QueuePorts {
  transmit(id: string, text: string, masked: boolean): void;
  changed(commands: readonly QueuedCommand[]): void;
}

const isSettled = ({ status }: Entry): boolean => status === "failed" || status === "unknown";

/** What is known of a command once nothing more will be sent. */
function lastWord({ sent }: Leftover): Pick<QueuedCommand, "status" | "failure"> {
  return sent ? { status: "unknown" } : { status: "failed", failure: "not_connected" };
}

function faultIn(text: string): CommandFailure | undefined {
  if (text.length > MAX_COMMAND_LENGTH) return "too_long";
  return hasControlCharacter(text) ? "control_character" : undefined;
}

/** Follows each command from the input to its `ack`, across any number of breaks. */
export class CommandQueue {
  private entries: Entry[] = [];
  private link: "up" | "down" | "stopped" = "down";
  private readonly pacer = new Pacer(() => this.update());

  constructor(private readonly ports: QueuePorts) {}

  add(text: string, masked: boolean): boolean {
    const failure = faultIn(text) ?? this.refusal(masked);
    const entry: Entry = {
      id: uniqueId(),
      shown: masked ? PASSWORD_STARS : (parseLoginLine(text)?.starred ?? text),
      status: failure ? "failed" : "queued",
      failure,
      text: masked ? undefined : text,
      enteredAt: Date.now(),
      sent: false,
    };
    // Entering a password again answers the notice that asked for it.
    if (masked) this.entries = this.entries.filter((earlier) => earlier.failure !== "masked");
    this.entries.push(entry);
    if (masked && !failure) this.transmit(entry, text);
    this.update();
    return !failure;
  }

  /** The command ran, or the player has seen that it did not. */
  remove(id: string | undefined): void {
    if (this.entries.some((entry) => entry.id === id)) this.drop((entry) => entry.id === id);
  }

  refused(id: string | undefined, reason: string, retryAfter = 1000): void {
    const entry = this.entries.find((candidate) => candidate.id === id);
    if (entry?.status !== "pending") return;
    entry.sent = false;
    if (reason === "rate_limited" && entry.text !== undefined) {
      entry.status = "queued";
      this.pacer.pause(retryAfter);
    } else {
      const known =
        reason === "too_long" || reason === "control_character" || reason === "not_connected";
      Object.assign(entry, { status: "failed", failure: known ? reason : "refused" });
    }
    this.update();
  }

  linkDown(): void {
    this.link = "down";
  }

  /** The replay is over, so each `ack` that the log held has been seen. */
  linkUp(gap: Break): void {
    this.link = "up";
    for (const entry of this.entries.filter((candidate) => !isSettled(candidate))) {
      const masked = entry.text === undefined;
      const held = entry.status === "held";
      Object.assign(entry, planAfterBreak({ ...entry, masked, held }, gap, Date.now()));
    }
    this.update();
  }

  /** No link is being tried, so nothing that waits will go. */
  stop(): void {
    this.link = "stopped";
    this.pacer.cancel();
    for (const entry of this.entries.filter((candidate) => !isSettled(candidate))) {
      Object.assign(entry, lastWord(entry));
    }
    this.update();
  }

  unconfirmed(): Leftover[] {
    return this.entries
      .filter((entry) => !isSettled(entry))
      .map(({ id, shown, sent }) => ({ id, shown, sent }));
  }

  /** An earlier page's commands are shown and never sent. An `ack` in the replay clears its own. */
  inherit(leftovers: readonly Leftover[]): void {
    for (const leftover of leftovers) {
      this.entries.push({ ...leftover, ...lastWord(leftover), text: undefined, enteredAt: 0 });
    }
    this.update();
  }

  sendHeld(): void {
    for (const entry of this.entries) if (entry.status === "held") entry.status = "queued";
    this.update();
  }

  discardUnsent(): void {
    this.drop(({ status }) => status === "queued" || status === "held");
  }

  private refusal(masked: boolean): CommandFailure | undefined {
    if (this.link === "up") return undefined;
    if (masked) return "masked";
    if (this.link === "stopped") return "not_connected";
    const waiting = this.entries.filter(({ status }) => status === "queued" || status === "held");
    return waiting.length < MOST_QUEUED ? undefined : "queue_full";
  }

  private drop(matches: (entry: Entry) => boolean): void {
    this.entries = this.entries.filter((entry) => !matches(entry));
    this.update();
  }

  private transmit(entry: Entry, text: string): void {
    entry.status = "pending";
    entry.sent = true;
    this.ports.transmit(entry.id, text, entry.text === undefined);
  }

  private sendWhatIsDue(): void {
    let room = MOST_PENDING - this.entries.filter(({ status }) => status === "pending").length;
    for (const entry of this.entries) {
      if (entry.status !== "queued" || entry.text === undefined) continue;
      if (room-- <= 0 || !this.pacer.take()) return;
      this.transmit(entry, entry.text);
    }
  }

  private update(): void {
    if (this.link === "up") this.sendWhatIsDue();
    const old = new Set(this.entries.filter(isSettled).slice(0, -MOST_FAILURES_KEPT));
    this.entries = this.entries.filter((entry) => !old.has(entry));
    this.ports.changed(
      this.entries.map(({ id, shown, status, failure }) => ({ id, shown, status, failure })),
    );
  }
}
