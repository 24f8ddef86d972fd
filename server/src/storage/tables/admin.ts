import type { AdminRole, BanKind } from "@maid/shared/protocol";

export interface AdminTables {
  admins: {
    id: string;
    username: string;
    /** The name without its case, so that it is unique on either database. */
    username_key: string;
    password_hash: string;
    role: AdminRole;
    created_at: number;
    signed_in_at: number | null;
  };
  admin_sign_ins: { id: string; admin_id: string; created_at: number };
  admin_setup_links: { token_hash: string; created_at: number };
  bans: {
    id: string;
    kind: BanKind;
    /** A user's id, or an address range. */
    target: string;
    label: string;
    reason: string;
    created_by: string;
    created_at: number;
    expires_at: number | null;
  };
  /** Holds names and not ids, as it outlives the accounts that it speaks of. */
  audit_log: {
    /** Sorts by time. */
    id: string;
    at: number;
    actor: string | null;
    address: string | null;
    action: string;
    target: string;
    detail: string;
    /** The entry's words in lower case: SQLite's own `lower` knows only ASCII. */
    search_text: string;
  };
  /** Small documents that every node follows. The stamp changes with each write. */
  shared_values: { name: string; stamp: string; format: number; json: string };
}
