// Loaded into a measured process with `--import`, so that the product needs no hook for benchmarks.
import { createHook } from "node:async_hooks";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { getHeapCodeStatistics, setFlagsFromString } from "node:v8";

const timers = new Set();

if (process.env.PROBE_LEAKS) {
  // The optimiser's own records grow for as long as rarer paths turn hot, and would count as data.
  setFlagsFromString("--no-opt");
  // Node lists only the timers that keep it alive. The hook sees all, but slows every promise.
  createHook({
    init: (id, type) => void (type === "Timeout" && timers.add(id)),
    destroy: (id) => void timers.delete(id),
  }).enable();
}

async function holdings() {
  // Buffers and native objects are freed a turn after what held them.
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await sleep(100);
  }
  const { rss, heapUsed, external } = process.memoryUsage();
  const code = getHeapCodeStatistics();
  return {
    resident: rss,
    peakResident: process.resourceUsage().maxRSS * 1024,
    live: heapUsed + external,
    compiled: code.code_and_metadata_size + code.bytecode_and_metadata_size,
    timers: timers.size,
    descriptors: readdirSync("/dev/fd").length,
  };
}

createServer(async (request, response) => {
  const { user, system } = process.cpuUsage();
  const answer = request.url === "/cpu" ? user + system : await holdings();
  response.setHeader("connection", "close").end(JSON.stringify(answer));
})
  .listen(Number(process.env.PROBE_PORT), "127.0.0.1")
  .unref();
