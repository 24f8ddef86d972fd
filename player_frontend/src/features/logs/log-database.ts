import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from "idb";
import type { ReadableLine } from "../../components/line-reader/reader-line";
import type { Line } from "../../stores/transcript";
import { packLines, unpackLines } from "./log-format";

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
  sessionId: string;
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

/** A replay brings lines again after a reload. The session's numbers tell which are logged already. */
async function takeUnlogged(
  transaction: Writing,
  { characterId, sessionId }: Source,
  lines: readonly Line[],
): Promise<Line[]> {
  const store = transaction.objectStore("progress");
  const progress = await store.get(characterId);
  const logged = progress?.sessionId === sessionId ? progress.seq : 0;
  const seq = lines.reduce((most, line) => Math.max(most, line.seq), logged);
  if (seq > logged) await store.put({ sessionId, seq }, characterId);
  return lines.filter((line) => line.origin === "live" || line.seq === 0 || line.seq > logged);
}

async function dropOldest(transaction: Writing, mostBytes: number): Promise<void> {
  const logs = transaction.objectStore("logs");
  let excess = (await logs.getAll()).reduce((sum, { bytes }) => sum + bytes, -mostBytes);
  if (excess <= 0) return;
  for await (const cursor of transaction.objectStore("chunks")) {
    const { logId, count, data } = cursor.value;
    const log = await logs.get(logId);
    if (!log || log.lines <= count) await logs.delete(logId);
    else await logs.put({ ...log, lines: log.lines - count, bytes: log.bytes - data.length });
    await cursor.delete();
    excess -= data.length;
    if (excess <= 0) return;
  }
}

/** Past `mostBytes` for all logs together, the oldest lines go. */
export function appendToLog(
  source: Source,
  lines: readonly Line[],
  mostBytes: number,
): Promise<void> {
  const { userId, characterId, character } = source;
  return write(async (transaction) => {
    const logs = transaction.objectStore("logs");
    for (const { day, count, data } of packLines(await takeUnlogged(transaction, source, lines))) {
      const id = `${characterId}/${day}`;
      const log = (await logs.get(id)) ?? { id, userId, character, day, lines: 0, bytes: 0 };
      await Promise.all([
        logs.put({ ...log, lines: log.lines + count, bytes: log.bytes + data.length }),
        transaction.objectStore("chunks").add({ logId: id, count, data }),
      ]);
    }
    await dropOldest(transaction, mostBytes);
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
