export interface Save {
  characterId: string;
  data: string;
}

/** Where characters are kept between visits. */
export interface SaveStore {
  load(characterId: string): Promise<string | undefined>;
  /** Writes all of them, or none. */
  saveAll(saves: readonly Save[]): Promise<void>;
  /** Deletes the save, and any mute. */
  delete(characterId: string): Promise<void>;
  isMuted(characterId: string): Promise<boolean>;
  setMuted(characterId: string, muted: boolean): Promise<void>;
}
