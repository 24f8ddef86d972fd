import { randomUUID } from "node:crypto";
import type * as z from "zod/mini";
import { outageOf } from "../../outage";
import type { Database } from "../../storage/database";

const FORMAT = 1;

export interface Stamped<Value> {
  value: Value;
  /** Changes with each write. Empty while nothing has been written. */
  stamp: string;
}

/** A small document that all nodes share through the database. */
export class SharedValue<Value> {
  private known: Stamped<Value>;

  constructor(
    private readonly db: Database,
    private readonly name: string,
    private readonly schema: z.ZodMiniType<Value>,
    initial: Value,
  ) {
    this.known = { value: initial, stamp: "" };
  }

  /** While the database is away, gives what was last read. */
  readOrRecall(): Promise<Stamped<Value>> {
    return this.read().catch((error: unknown) => {
      if (outageOf(error)) return this.known;
      throw error;
    });
  }

  /** Fetches the document only when it has changed. */
  async read(): Promise<Stamped<Value>> {
    const known = this.known;
    const row = await this.db
      .selectFrom("shared_values")
      .select(["stamp", "json"])
      .where("name", "=", this.name)
      .where("stamp", "!=", known.stamp)
      .executeTakeFirst();
    if (!row) return known;
    this.known = { value: this.schema.parse(JSON.parse(row.json)), stamp: row.stamp };
    return this.known;
  }

  async update(change: (value: Value) => Value): Promise<Value> {
    for (;;) {
      const { value, stamp } = await this.read();
      const changed = change(value);
      if (await this.replace(stamp, changed)) return changed;
    }
  }

  /** False, and nothing is written, when another has written since `stamp` was read. */
  async replace(stamp: string, value: Value): Promise<boolean> {
    const row = { stamp: randomUUID(), format: FORMAT, json: JSON.stringify(value) };
    const written = await this.db
      .insertInto("shared_values")
      .values({ name: this.name, ...row })
      .onConflict((conflict) =>
        conflict.column("name").doUpdateSet(row).where("shared_values.stamp", "=", stamp),
      )
      .returning("name")
      .executeTakeFirst();
    if (written) this.known = { value, stamp: row.stamp };
    return Boolean(written);
  }
}
