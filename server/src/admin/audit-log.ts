import { randomBytes } from "node:crypto";
import {
  ADMIN_PAGE_SIZE,
  type AdminSearch,
  type AuditAction,
  type AuditResponse,
} from "@maid/shared/protocol";
import type { Database } from "../storage/database";
import { contains, fold } from "./search";

export interface Actor {
  actor: string | null;
  address: string | null;
}

export const SHELL: Actor = { actor: null, address: null };

/** Entries can be added and read. Nothing here, or behind any route, changes or removes one. */
export class AuditLog {
  private written = 0;

  constructor(
    private readonly db: Database,
    private readonly now: () => number,
  ) {}

  async record(by: Actor, action: AuditAction, target = "", detail = ""): Promise<void> {
    const at = this.now();
    const words = [by.actor, by.address, action, target, detail].join("\n");
    await this.db
      .insertInto("audit_log")
      .values({ id: this.idAt(at), at, ...by, action, target, detail, search_text: fold(words) })
      .execute();
  }

  async search({ q, offset, limit = ADMIN_PAGE_SIZE }: AdminSearch): Promise<AuditResponse> {
    const matching = this.db.selectFrom("audit_log").where(contains("search_text", q));
    const entries = await matching
      .select(["id", "at", "actor", "address", "action", "target", "detail"])
      .orderBy("id", "desc")
      .limit(limit)
      .offset(offset)
      .execute();
    const { total } = await matching
      .select(({ fn }) => fn.countAll().as("total"))
      .executeTakeFirstOrThrow();
    return { entries, total: Number(total) };
  }

  /** The count orders entries of one millisecond, and the random end keeps nodes apart. */
  private idAt(at: number): string {
    const digits = (number: number, width: number): string => String(number).padStart(width, "0");
    return digits(at, 14) + digits(this.written++, 9) + randomBytes(4).toString("hex");
  }
}
