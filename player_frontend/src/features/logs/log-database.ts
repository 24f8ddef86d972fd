import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from "idb";
import type { ReadableLine } from "../../components/line-reader/reader-line";
import type { Batch } from "./batch";
import { unpackLines } from "./log-format";

/** One character's day. */
export interface Log {
  id: string;
  userId: string;
  character: string;
  day: string;
  lines: number;
  bytes: number;
}

export interface Source {
  userId: string;
  characterId: string;
  character: string;
}

interface Schema extends DBSchema {
  logs: { key: string; value: Log };
  /** In the order in which they were written. */
  chunks: {
    key: number;
    value: { logId: string; count: number; data: Uint8Array };
    indexes: { logId: string };
  };
  /** How far each character's latest session has been logged. It outlasts the logs themselves. */
  progress: { key: string; value: { sessionId: string; seq: number } };
}

const STORES: ["logs", "chunks", "progress"] = ["logs", "chunks", "progress"];
type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => (opening = undefined);
  opening ??= openDB<Schema>("maid.logs", 1, {
    upgrade(db) {
      db.createObjectStore("logs", { keyPath: "id" });
      db.createObjectStore("chunks", { autoIncrement: true }).createIndex("logId", "logId");
      db.createObjectStore("progress");
    },
    // A newer version of the page, in another tab, wants to upgrade it.
    blocking: () => void opening?.then((db) => db.close()).finally(forget),
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

async function write(work: (transaction: Writing) => Promise<void>): Promise<void> {
  const transaction = (await database()).transaction(STORES, "readwrite");
  await Promise.all([work(transaction), transaction.done]);
}

/** Reads ever more chunks at a time, since it cannot know how many must go. */
async function dropOldest(
  transaction: Writing,
  logs: Map<string, Log>,
  mostBytes: number,
): Promise<void> {
  const chunks = transaction.objectStore("chunks");
  let excess = [...logs.values()].reduce((sum, { bytes }) => sum + bytes, -mostBytes);
  for (let count = 4; excess > 0; count *= 2) {
    const [keys, oldest] = await Promise.all([
      chunks.getAllKeys(null, count),
      chunks.getAll(null, count),
    ]);
    let last: number | undefined;
    for (const [index, { logId, count: lines, data }] of oldest.entries()) {
      if (excess <= 0) break;
      const log = logs.get(logId);
      if (log) logs.set(logId, grown(log, -lines, -data.length));
      excess -= data.length;
      last = keys[index];
    }
    if (last === undefined) return;
    await chunks.delete(IDBKeyRange.upperBound(last));
  }
}

function grown(log: Log, lines: number, bytes: number): Log {
  return { ...log, lines: log.lines + lines, bytes: log.bytes + bytes };
}

/**
 * Past `mostBytes` for all logs together, the oldest lines go. Requests are made together, because
 * in a flood each answer waits its turn behind the game's text.
 */
export function appendToLog(
  { userId, characterId, character }: Source,
  batches: readonly Batch[],
  mostBytes: number,
): Promise<void> {
  return write(async (transaction) => {
    const logStore = transaction.objectStore("logs");
    const [stored, reached = { sessionId: "", seq: 0 }] = await Promise.all([
      logStore.getAll(),
      transaction.objectStore("progress").get(characterId),
    ]);
    const logs = new Map(stored.map((log) => [log.id, log]));
    const added: Promise<unknown>[] = [];
    let progress = reached;
    for (const { sessionId, seq, chunksAfter } of batches) {
      const logged = sessionId === progress.sessionId ? progress.seq : 0;
      if (seq > logged) progress = { sessionId, seq };
      for (const { day, count, data } of chunksAfter(logged)) {
        const id = `${characterId}/${day}`;
        const log = logs.get(id) ?? { id, userId, character, day, lines: 0, bytes: 0 };
        logs.set(id, grown(log, count, data.length));
        added.push(transaction.objectStore("chunks").add({ logId: id, count, data }));
      }
    }
    await Promise.all([...added, dropOldest(transaction, logs, mostBytes)]);

    const changed = [...logs.values()].filter((log) => !stored.includes(log));
    await Promise.all([
      ...changed.map((log) => (log.lines > 0 ? logStore.put(log) : logStore.delete(log.id))),
      transaction.objectStore("progress").put(progress, characterId),
    ]);
  });
}

/** Newest first. Whoever else signs in with this browser is not shown them. */
export async function listLogs(userId: string): Promise<Log[]> {
  const logs = await (await database()).getAll("logs");
  return logs.filter((log) => log.userId === userId).sort((a, b) => b.day.localeCompare(a.day));
}

export async function readLog(id: string): Promise<ReadableLine[]> {
  const chunks = await (await database()).getAllFromIndex("chunks", "logId", id);
  return unpackLines(chunks.map(({ data }) => data));
}

export function deleteLogs(ids: readonly string[]): Promise<void> {
  return write(async (transaction) => {
    const chunks = transaction.objectStore("chunks");
    for (const id of ids) {
      const keys = await chunks.index("logId").getAllKeys(id);
      await Promise.all(keys.map((key) => chunks.delete(key)));
      await transaction.objectStore("logs").delete(id);
    }
  });
}
