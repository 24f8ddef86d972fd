import type { Page } from "@playwright/test";

/** Time for what the work left to do, such as writing the log. */
const AFTERMATH_MS = 2500;

/** The CPU that all of the browser's processes spend on the work, in milliseconds. */
export async function cpuOf(page: Page, work: () => Promise<void>): Promise<number> {
  const session = await page.context().browser()!.newBrowserCDPSession();
  const spent = async (): Promise<number> => {
    await page.waitForTimeout(AFTERMATH_MS);
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
  };
  const before = await spent();
  await work();
  return (await spent()) - before;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** The thread's own CPU time, in microseconds. */
  tdur?: number;
  args?: { name?: string };
}

/** The page's longest task during the work, in milliseconds of CPU, which a busy machine does not stretch. */
export async function longestTaskOf(page: Page, work: () => Promise<void>): Promise<number> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
  await work();
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid}/${tid}`;
  const main = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  const tasks = events.filter((event) => main.has(threadOf(event)) && event.tdur !== undefined);
  if (tasks.length === 0) throw new Error("The trace holds no task of the page's.");
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000;
}

/** Megabytes in use after collecting garbage: the JavaScript heap, ArrayBuffers and the DOM. */
export async function memoryOf(page: Page): Promise<number> {
  await page.waitForTimeout(AFTERMATH_MS);
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  await session.send("HeapProfiler.collectGarbage");
  const heap = await session.send("Runtime.getHeapUsage");
  await session.detach();
  return (heap.usedSize + heap.backingStorageSize + heap.embedderHeapUsedSize) / 1e6;
}

// A message posted from a frame's callback is handled just after that frame has been painted.
const TIME_KEYS = `
  var keyDelays = [];
  onkeydown = ({ timeStamp }) => void requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => keyDelays.push(performance.now() - timeStamp);
    port2.postMessage(0);
  });
  undefined;`;

/** Types for as long as the work lasts. For each key, the milliseconds until the next paint. */
export async function keyDelaysDuring(page: Page, work: () => Promise<void>): Promise<number[]> {
  await page.evaluate(TIME_KEYS);
  let working = true;
  const type = async (): Promise<void> => {
    while (working) await page.keyboard.press("x", { delay: 30 });
  };
  await Promise.all([work().finally(() => (working = false)), type()]);
  return page.evaluate<number[]>("keyDelays");
}
