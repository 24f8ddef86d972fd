import type { Logger } from "pino";
import { encodeCharacter, type Character } from "../engine/character";
import type { World } from "../engine/state";
import type { SaveStore } from "./store";

/**
 * Saves every changed character as of one instant, in one transaction, so that the database only
 * ever holds a state that the world was really in: no crash can split a gift from its giver.
 */
export class Saver {
  /** Changes that the database has yet to confirm, by character id. */
  private readonly waiting = new Map<string, { character: Character }>();
  private writing: Promise<void> | undefined;
  /** Whether the latest attempt failed. */
  failing = false;

  constructor(
    private readonly world: World,
    private readonly store: SaveStore,
    private readonly log: Logger,
  ) {}

  private collect(): void {
    for (const { id, character } of this.world.unsaved) this.waiting.set(id, { character });
    this.world.unsaved.clear();
  }

  /** A character's state, when that is newer than the database's. */
  unsaved(characterId: string): Character | undefined {
    this.collect();
    return this.waiting.get(characterId)?.character;
  }

  /** Starts a save unless one is under way. It never rejects: what fails goes in the next. */
  save(): Promise<void> {
    this.writing ??= this.write().finally(() => (this.writing = undefined));
    return this.writing;
  }

  /** Also saves what has changed since the save under way began. */
  async drain(): Promise<void> {
    await this.writing;
    await this.save();
  }

  async forget(characterId: string): Promise<void> {
    this.collect();
    this.waiting.delete(characterId);
    // What the character gave away must be safe before the character goes.
    await this.drain();
    await this.store.delete(characterId);
  }

  private async write(): Promise<void> {
    this.collect();
    const batch = [...this.waiting];
    if (batch.length === 0) return;
    try {
      await this.store.saveAll(
        batch.map(([characterId, { character }]) => ({
          characterId,
          data: encodeCharacter(character),
        })),
      );
      // A character that changed again meanwhile has a new entry, which stays.
      for (const [id, entry] of batch) if (this.waiting.get(id) === entry) this.waiting.delete(id);
      if (this.failing) this.log.info("Characters are being saved again.");
      this.failing = false;
    } catch (err) {
      if (!this.failing) this.log.error({ err }, "Characters cannot be saved. Play goes on.");
      this.failing = true;
    }
  }
}
