import "fake-indexeddb/auto";
import { afterEach, expect, it } from "vitest";
import { makeLines } from "../../stores/testing/make-lines";
import { createBatch } from "./batch";
import { appendToLog, deleteLogs, listLogs, readLog } from "./log-database";

let sessions = 0;
const newSession = () => ({
  userId: "u",
  characterId: "c",
  character: "Anselm",
  sessionId: String(sessions++),
});
const append = (source, lines, limit) =>
  appendToLog(source, [createBatch(source.sessionId, lines)], limit);
const deleteAll = async () => deleteLogs((await listLogs("u")).map(({ id }) => id));
const logged = async () => {
  const logs = await Promise.all((await listLogs("u")).map(({ id }) => readLog(id)));
  return logs.map((lines) => lines.map(({ text }) => text));
};
const numbered = (origin, ...seqs) =>
  makeLines(...seqs.map((seq) => ({ styled: String(seq), seq, origin })));

afterEach(deleteAll);

it("logs a replayed line only if it is new, and every line of a new session", async () => {
  const source = newSession();
  await append(source, numbered("live", 1, 2), 1e6);
  await append(source, numbered("restored", 1, 2, 3, 3), 1e6);
  await append(newSession(), numbered("restored", 1), 1e6);
  expect(await logged()).toEqual([["1", "2", "3", "3", "1"]]);
});

it("does not bring a deleted log back on a reload", async () => {
  const source = newSession();
  await append(source, numbered("live", 1), 1e6);
  await deleteAll();
  await append(source, numbered("restored", 1), 1e6);
  expect(await logged()).toEqual([]);
});

it("starts a log at local midnight, and shows it to its owner only", async () => {
  const midnight = new Date(2031, 3, 9).getTime();
  const lines = makeLines(
    { styled: "late", time: midnight - 1 },
    { styled: "early", time: midnight },
  );
  await append(newSession(), lines, 1e6);
  expect((await listLogs("u")).map(({ day }) => day)).toEqual(["2031-04-09", "2031-04-08"]);
  expect(await listLogs("another")).toEqual([]);
});

it("drops the oldest lines to stay within the limit", async () => {
  const source = newSession();
  for (let day = 0; day < 6; day++) {
    const line = { styled: String(day).repeat(1000), time: (day >> 1) * 86_400_000 };
    await append(source, makeLines(line), 3500);
  }
  expect((await logged()).map((texts) => texts.map((text) => text[0]))).toEqual([
    ["4", "5"],
    ["3"],
  ]);
  expect((await listLogs("u")).map(({ lines }) => lines)).toEqual([2, 1]);
});
