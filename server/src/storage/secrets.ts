import { hkdfSync, randomBytes } from "node:crypto";
import type { Database } from "./database";

/** Keys that every node of one install agrees on, and that outlive a restart. */
export interface Secrets {
  /** 32 bytes. What is signed for one purpose is worthless for any other. */
  key(purpose: string): Uint8Array;
}

/** Generates the root secret on first start. Of two nodes that start together, one's is kept. */
export async function loadSecrets(db: Database): Promise<Secrets> {
  await db
    .insertInto("secrets")
    .values({ name: "root", value: randomBytes(32).toString("base64url") })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { value } = await db
    .selectFrom("secrets")
    .select("value")
    .where("name", "=", "root")
    .executeTakeFirstOrThrow();
  return { key: (purpose) => new Uint8Array(hkdfSync("sha256", value, "", purpose, 32)) };
}
