export interface WorldTables {
  /** `data` is JSON that carries its own version. */
  world_saves: { character_id: string; data: string };
  world_mutes: { character_id: string };
}
