import { promptDraft, type Feed } from "./feed";
import { unnumberedFrame } from "./frames";
import type { AttachPlan } from "./plan-attach";
import type { Subscriptions } from "./subscriptions";

export interface SyncStart extends AttachPlan {
  sessionId: string;
  resumeToken: string;
}

function domainOf(name: string): string {
  return name.startsWith("Char.Items.") ? "Inventory" : name.replace(/\..*/, "");
}

/** The answer to `init`: `sync_start`, the replay, the latest state and `sync_complete`. */
export function syncFrames(feed: Feed, start: SyncStart, subscriptions: Subscriptions): string[] {
  const { journal } = feed;
  const state = feed.latest((name) => subscriptions.wants(name));
  const domains = [...new Set(state.map((packet) => domainOf(packet.name)))];
  return [
    unnumberedFrame("sync_start", start),
    ...journal.replay(start.afterSeq, subscriptions),
    ...journal.numberPackets(state),
    // A new game's first prompt follows the text that leads up to it.
    ...(start.outcome === "new" ? [] : [journal.number(promptDraft(feed.state.prompt))]),
    journal.number({ type: "sync_complete", payload: JSON.stringify({ domains }) }),
  ];
}
