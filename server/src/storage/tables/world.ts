export type WorldTables = Record<never, never>;
