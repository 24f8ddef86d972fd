import { openDB, type IDBPDatabase } from "idb";
import { mapRoomSchema, type MapRoom } from "./model/room";

const DATABASE = "maid-map";
/** Of the rooms' shape as well as of the stores. */
const VERSION = 1;
const ROOMS = "rooms";
const PAGE = 1000;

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

  /** A page at a time, so that a large map never holds up typing. A damaged room is left out. */
  async *load(): AsyncGenerator<MapRoom[]> {
    for (let range = this.range(); ;) {
      const { store } = this.db.transaction(ROOMS);
      const [keys, stored] = await Promise.all([
        store.getAllKeys(range, PAGE),
        store.getAll(range, PAGE),
      ]);
      yield stored.flatMap((room: unknown) => mapRoomSchema.safeParse(room).data ?? []);
      if (keys.length < PAGE) return;
      range = IDBKeyRange.bound(keys.at(-1), range.upper, true);
    }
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
