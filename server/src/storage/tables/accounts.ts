export interface AccountTables {
  secrets: { name: string; value: string };
  users: {
    id: string;
    username: string;
    /** The name without its case, so that it is unique on either database. */
    username_key: string;
    password_hash: string | null;
    /** The issuer and subject of one who comes by single sign-on. */
    external_id: string | null;
    guest: number;
    created_at: number;
    seen_at: number;
  };
  /** One browser's sign-in, and so one family of refresh tokens. */
  sign_ins: {
    id: string;
    user_id: string;
    /** Which refresh token of the family is the newest. */
    generation: number;
    rotated_at: number;
    /** The id that the browser gave its latest refresh. */
    rotated_by: string | null;
    remembered: number;
    created_at: number;
    expires_at: number;
  };
  characters: {
    id: string;
    user_id: string;
    name: string;
    name_key: string;
    /** Where the name is unique: the built-in world, or else the user's id. */
    name_scope: string;
    class: string | null;
    race: string | null;
    created_at: number;
    played_at: number | null;
  };
  saved_settings: { user_id: string; revision: number; format: number; json: string };
}
