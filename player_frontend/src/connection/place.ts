import type { AttachOutcome, InitPayload, ServerMessageOf } from "@maid/shared/protocol";
import * as z from "zod/mini";
import { readStored, writeStored } from "../lib/storage";
import type { Arrival } from "./message-bus";

/** A trigger or a sound is out of place for anything older. */
const FRESH_MS = 5000;

const storedSchema = z.object({ version: z.literal(1), token: z.string() });

/** This page's place in a session's stream of messages, which is what a resume asks for. */
export class Place {
  sessionId: string | undefined;
  outcome: AttachOutcome = "new";
  private token: string | null;
  private lastSeq: number | null = null;
  private origin: Arrival["origin"] = "live";
  /** Between a socket's `sync_start` and its end, when numbers belong to the session. */
  private attached = false;
  private clockLead = 0;
  private readonly storageKey: string;

  constructor(characterId: string) {
    // Kept for the tab, so that after a reload an ended session still shows its last words.
    this.storageKey = `resume.${characterId}`;
    this.token = readStored(this.storageKey, storedSchema, "sessionStorage")?.token ?? null;
  }

  /** Answers a new socket's `hello`. Only the player's own request may start or take a session. */
  greet(
    serverTime: number,
    asked: boolean,
  ): Pick<InitPayload, "resumeToken" | "lastSeq" | "resumeOnly"> {
    this.attached = false;
    this.clockLead = Date.now() - serverTime;
    return {
      resumeToken: this.token,
      lastSeq: this.lastSeq,
      resumeOnly: !asked && this.token !== null,
    };
  }

  startSync({
    sessionId,
    resumeToken,
    outcome,
    afterSeq,
  }: ServerMessageOf<"sync_start">["payload"]): void {
    this.attached = true;
    this.sessionId = sessionId;
    this.outcome = outcome;
    this.lastSeq = afterSeq;
    this.setToken(resumeToken);
    if (outcome === "new") this.origin = "live";
    else if (outcome === "attached") this.origin = "restored";
    // A drop in the middle of restoring scrollback does not make the rest of it news.
    else if (this.origin !== "restored") this.origin = "missed";
  }

  finishSync(): void {
    this.origin = "live";
  }

  /** Moves past a message. Undefined for one that has been seen. */
  advance({ seq, ts }: { seq: number; ts: number }): Arrival | undefined {
    const time = ts + this.clockLead;
    if (!this.attached) return { time, seq: 0, origin: "live", fresh: true };
    if (seq <= (this.lastSeq ?? 0)) return undefined;
    this.lastSeq = seq;
    const { origin } = this;
    const fresh = origin === "live" || (origin === "missed" && Date.now() - time <= FRESH_MS);
    return { time, seq, origin, fresh };
  }

  /** So that the next `init` starts a session, or takes the live one from its start. */
  forget(): void {
    this.lastSeq = null;
    this.setToken(null);
  }

  private setToken(token: string | null): void {
    this.token = token;
    writeStored(
      this.storageKey,
      token === null ? undefined : { version: 1, token },
      "sessionStorage",
    );
  }
}
