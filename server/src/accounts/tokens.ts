import { createHmac, randomUUID, webcrypto } from "node:crypto";
import { jwtVerify, SignJWT } from "jose";
import { isSameSecret } from "../http/csrf";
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
  private readonly accessKey: Promise<webcrypto.CryptoKey>;

  constructor(
    private readonly secrets: Secrets,
    readonly accessSeconds: number,
    private readonly now: () => number,
  ) {
    // Imported once: jose would do it again for each of the thousands who resume after a restart.
    const algorithm = { name: "HMAC", hash: "SHA-256" };
    const key = secrets.key("player access");
    this.accessKey = webcrypto.subtle.importKey("raw", key, algorithm, false, ["sign", "verify"]);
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
      .sign(await this.accessKey);
  }

  /** The id of the sign-in, if the token is ours and has not expired. */
  async readAccess(token: string | undefined): Promise<string | undefined> {
    if (!token) return undefined;
    const checks = { algorithms: ["HS256"], audience: AUDIENCE, currentDate: new Date(this.now()) };
    const result = await jwtVerify(token, await this.accessKey, checks).catch(() => undefined);
    return typeof result?.payload.sid === "string" ? result.payload.sid : undefined;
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
