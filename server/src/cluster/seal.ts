import { createHmac } from "node:crypto";
import { isSameSecret } from "../same-secret";

const SIGNATURE_LENGTH = 43;

/** Signs what nodes say to each other, with a key that they share through the database. */
export class Seal {
  constructor(private readonly key: Uint8Array) {}

  /** The same on all nodes that share a key, and no help in finding it. */
  get fingerprint(): string {
    return this.sign("fingerprint");
  }

  close(value: object): string {
    const json = JSON.stringify(value);
    return this.sign(json) + json;
  }

  /** Undefined unless a node of this install wrote it, which is why its shape can be trusted. */
  open<Value>(sealed: string): Value | undefined {
    const json = sealed.slice(SIGNATURE_LENGTH);
    const isGenuine = isSameSecret(sealed.slice(0, SIGNATURE_LENGTH), this.sign(json));
    return isGenuine ? (JSON.parse(json) as Value) : undefined;
  }

  private sign(text: string): string {
    return createHmac("sha256", this.key).update(text).digest("base64url");
  }
}
