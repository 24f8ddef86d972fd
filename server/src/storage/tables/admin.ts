export type AdminTables = Record<never, never>;
