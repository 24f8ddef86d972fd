import { isKnownPackage, packageSchemas, type GmcpMessage } from "@maid/shared/protocol";
import type { Arrival, MessageBus } from "./message-bus";

/** Validates packages and puts them on the bus. A malformed one never reaches a store. */
export class GMCPRouter {
  constructor(private readonly bus: MessageBus) {}

  dispatch(message: GmcpMessage, arrival?: Arrival): void {
    this.bus.emit("gmcp", message, arrival);
    const name = message.package;
    if (!isKnownPackage(name)) return;
    const result = packageSchemas[name].safeParse(message.data);
    if (result.success) this.bus.emit(`gmcp:${name}`, result.data, arrival);
    else console.warn(`Skipped a malformed ${name}.`, result.error.issues);
  }

  /** In one turn, so that React renders once for the whole batch. */
  dispatchBatch(messages: readonly GmcpMessage[], arrival?: Arrival): void {
    for (const message of messages) this.dispatch(message, arrival);
  }
}
