import { createHmac, randomUUID } from "node:crypto";
import { decodeJwt, decodeProtectedHeader, SignJWT } from "jose";
import { isSameSecret } from "../same-secret";
import type { Secrets } from "../storage/secrets";

/** A sign-in, and one token of its family. */
export interface Stamp {
  id: string;
  generation: number;
}

/** A `refresh` token buys new tokens. A `hint` only shows which sign-in a browser holds. */
export type StampKind = "refresh" | "hint";

const AUDIENCE = "maid-player";

export class Tokens {
  private readonly accessKey: Uint8Array;

  constructor(
    private readonly secrets: Secrets,
    readonly accessSeconds: number,
    private readonly now: () => number,
  ) {
    this.accessKey = secrets.key("player access");
  }

  async signAccess(userId: string, signInId: string): Promise<string> {
    const issuedAt = Math.floor(this.now() / 1000);
    return new SignJWT({ sid: signInId })
      .setProtectedHeader({ alg: "HS256", typ: "JWT" })
      .setSubject(userId)
      .setAudience(AUDIENCE)
      .setJti(randomUUID())
      .setIssuedAt(issuedAt)
      .setExpirationTime(issuedAt + this.accessSeconds)
      .sign(this.accessKey);
  }

  /**
   * The id of the sign-in, if the token is ours and has not expired. jose would check the signature
   * on the thread pool, at a quarter of the cost of a resume. The header is never asked which
   * algorithm to use, and nothing is read before the signature has matched.
   */
  async readAccess(token = ""): Promise<string | undefined> {
    const signed = token.slice(0, token.lastIndexOf("."));
    const signature = createHmac("sha256", this.accessKey).update(signed).digest("base64url");
    if (!isSameSecret(token, `${signed}.${signature}`)) return undefined;
    const { aud, exp = 0, sid } = decodeJwt(token);
    const stands =
      decodeProtectedHeader(token).alg === "HS256" && aud === AUDIENCE && exp * 1000 > this.now();
    return stands && typeof sid === "string" ? sid : undefined;
  }

  /** Derived, not stored: two tabs that refresh at once get the same token, from any node. */
  signStamp(kind: StampKind, { id, generation }: Stamp): string {
    const claim = `${id}.${generation}`;
    const key = this.secrets.key(`player ${kind}`);
    return `${claim}.${createHmac("sha256", key).update(claim).digest("base64url")}`;
  }

  readStamp(kind: StampKind, token: string | undefined): Stamp | undefined {
    if (!token) return undefined;
    const [id = "", generation] = token.split(".");
    const stamp = { id, generation: Number(generation) };
    return isSameSecret(token, this.signStamp(kind, stamp)) ? stamp : undefined;
  }
}
