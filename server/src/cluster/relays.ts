import type { Logger } from "pino";
import type { Attachment, AttachRequest, Peer } from "../sessions/attachment";
import type { NodeInfo } from "./membership";
import { Relay } from "./relay";
import type { Seal } from "./seal";

/** This node's links to the owners of its browsers' sessions. */
export class Relays {
  /** From each link to the id of the node at its far end. */
  private readonly open = new Map<Relay, string>();
  private readonly unreachable = new Set<string>();

  constructor(
    private readonly seal: Seal,
    private readonly log: Logger,
  ) {}

  /** Undefined when the node does not take the browser, or cannot be reached. */
  async attach(
    node: NodeInfo,
    request: AttachRequest,
    peer: Peer,
    mayStart: boolean,
  ): Promise<Attachment | undefined> {
    const forget = (): void => void this.open.delete(relay);
    const relay = new Relay(node.url, { request, mayStart }, peer, this.seal, forget);
    this.open.set(relay, node.id);
    const outcome = await relay.outcome;
    if (outcome === "unreachable") this.warnOnce(node);
    else this.unreachable.delete(node.id);
    return outcome === "attached" ? relay : undefined;
  }

  /** A node whose lease has lapsed may only have lost Redis, so links that still work are kept. */
  doubt(nodeId: string): void {
    this.unreachable.delete(nodeId);
    for (const [relay, far] of this.open) if (far === nodeId) relay.probe();
  }

  private warnOnce({ id, name, url }: NodeInfo): void {
    if (this.unreachable.has(id)) return;
    this.unreachable.add(id);
    this.log.warn(`Cannot reach node ${name} at ${url}. If it is running, set its --node-host.`);
  }
}
