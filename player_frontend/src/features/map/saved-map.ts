import { openDB, type IDBPDatabase } from "idb";
import { mapRoomSchema, type MapRoom } from "./model/room";

const DATABASE = "maid-map";
/** Of the rooms' shape as well as of the stores. */
const VERSION = 1;
const ROOMS = "rooms";

/** One character's rooms in this browser, each under the key `[owner, room id]`. */
export class SavedMap {
  private constructor(
    private readonly db: IDBPDatabase,
    private readonly owner: string,
  ) {}

  static async open(owner: string): Promise<SavedMap> {
    const db = await openDB(DATABASE, VERSION, {
      upgrade: (fresh) => void fresh.createObjectStore(ROOMS),
      // A newer page in another tab is waiting to upgrade.
      blocking: () => db.close(),
    });
    return new SavedMap(db, owner);
  }

  /** A damaged room is left out, and is mapped again at the next visit. */
  async load(): Promise<MapRoom[]> {
    const stored: unknown[] = await this.db.getAll(ROOMS, this.range());
    return stored.flatMap((room) => mapRoomSchema.safeParse(room).data ?? []);
  }

  async save(rooms: readonly MapRoom[]): Promise<void> {
    if (rooms.length === 0) return;
    const { store, done } = this.db.transaction(ROOMS, "readwrite");
    await Promise.all([...rooms.map((room) => store.put(room, [this.owner, room.id])), done]);
  }

  clear(): Promise<void> {
    return this.db.delete(ROOMS, this.range());
  }

  /** Writes that have begun still finish. */
  close(): void {
    this.db.close();
  }

  /** An array sorts after every string. */
  private range(): IDBKeyRange {
    return IDBKeyRange.bound([this.owner], [this.owner, []]);
  }
}
