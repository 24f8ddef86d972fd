import { readdirSync } from "node:fs";
import { cpus, loadavg, totalmem } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Result } from "./result";
import { watchStolenTime } from "./stolen-time";

/** It takes twenty minutes, so it runs only when it is named. */
const ON_REQUEST = "server/soak";

/** Each file directly in these folders is a benchmark. */
const all = ["server", "browser"].flatMap((folder) =>
  readdirSync(path.join(import.meta.dirname, folder))
    .filter((file) => file.endsWith(".ts"))
    .map((file) => `${folder}/${path.basename(file, ".ts")}`),
);

function named(word: string): string[] {
  const found = all.filter((name) => word === name || word === path.basename(name));
  const inFolder = all.filter((name) => word === path.dirname(name) && name !== ON_REQUEST);
  if (found.length + inFolder.length > 0) return [...found, ...inFolder];
  console.error(`There is no benchmark "${word}". Choose from: ${all.join(", ")}.`);
  process.exit(2);
}

function print({ work, figure, baseline, goal, met }: Result): void {
  console.log(`${met ? "met   " : "MISSED"}  ${work}`);
  for (const [label, text] of Object.entries({ figure, baseline, goal })) {
    if (text) console.log(`          ${label.padEnd(9)} ${text}`);
  }
}

const words = process.argv.slice(2);
const chosen = new Set((words.length > 0 ? words : ["server", "browser"]).flatMap(named));
const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${cpus().length} cores of ${cpus()[0]?.model}, ${memory}, Node ${process.version}`);

for (const name of chosen) {
  console.log(`\n${name} (load average ${loadavg()[0]?.toFixed(1)})`);
  try {
    const file = pathToFileURL(path.join(import.meta.dirname, `${name}.ts`));
    const benchmark = (await import(file.href)) as { run(): Promise<Result[]> };
    const stolenShare = watchStolenTime();
    const results = await benchmark.run();
    results.forEach(print);
    const stolen = Math.round(stolenShare() * 100);
    if (stolen >= 2) console.log(`The host kept ${stolen}% of the CPU's time: run it again later.`);
    if (!results.every((result) => result.met)) process.exitCode = 1;
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}
