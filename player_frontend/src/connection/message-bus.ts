import type {
  AttachOutcome,
  GmcpMessage,
  PackageData,
  PackageName,
  ServerMessageOf,
} from "@maid/shared/protocol";
import { Signal } from "../lib/signal";
import type { Teardown } from "../lib/teardown";

/** How a message came to this page. */
export interface Arrival {
  /** When it happened, by this device's clock. */
  time: number;
  /** The session's number for it, which a replay repeats; 0 for what the page made itself. */
  seq: number;
  /** `missed` happened while the link was down. `restored` is scrollback, seen before. */
  origin: "live" | "missed" | "restored";
  /** Whether triggers and sounds may fire: it is not restored, nor over five seconds old. */
  fresh: boolean;
}

export function arrivingNow(): Arrival {
  return { time: Date.now(), seq: 0, origin: "live", fresh: true };
}

export type BusEvents = {
  [Type in "text" | "prompt" | "system" | "error" | "ack"]: ServerMessageOf<Type>["payload"];
} & {
  /** Each known package, once it has been validated. */
  [Name in PackageName as `gmcp:${Name}`]: PackageData<Name>;
} & {
  /** Every package as it came, known or not. */
  gmcp: GmcpMessage;
  sync_start: { outcome: AttachOutcome; sessionId: string };
  sync_complete: { outcome: AttachOutcome };
  /** State no longer holds: the session is another, or is about to be replayed from its start. */
  reset: { outcome: "new" | "attached" };
};

export type BusHandler<Type extends keyof BusEvents> = (
  payload: BusEvents[Type],
  arrival: Arrival,
) => void;

/** Carries what the server says to the stores, so that neither side imports the other. */
export class MessageBus {
  private readonly signals = new Map<string, Signal<[unknown, Arrival]>>();

  on<Type extends keyof BusEvents>(type: Type, handler: BusHandler<Type>): Teardown {
    const signal = this.signals.get(type) ?? new Signal();
    this.signals.set(type, signal);
    return signal.on(handler as (payload: unknown, arrival: Arrival) => void);
  }

  emit<Type extends keyof BusEvents>(
    type: Type,
    payload: BusEvents[Type],
    arrival: Arrival = arrivingNow(),
  ): void {
    this.signals.get(type)?.emit(payload, arrival);
  }
}

export function createMessageBus(): MessageBus {
  return new MessageBus();
}
