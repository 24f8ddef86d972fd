import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin, Rolldown } from "vite";

/** Gzip bytes. */
const BUDGETS = { signIn: 130_000, firstCommand: 250_000, all: 500_000 };

/** Where `npm run bench` finds the figures. */
const REPORT = path.resolve(import.meta.dirname, "../../node_modules/.cache/maid-build/sizes.json");

type Chunk = Rolldown.OutputChunk;

/** The chunks, with every script and style that they cannot run without. */
function filesNeededBy(roots: Chunk[], chunks: Chunk[]): Set<string> {
  const needed = new Set(roots.map((chunk) => chunk.fileName));
  for (const name of needed) {
    const chunk = chunks.find(({ fileName }) => fileName === name);
    for (const file of [...(chunk?.imports ?? []), ...(chunk?.viteMetadata?.importedCss ?? [])])
      needed.add(file);
  }
  return needed;
}

/** The game page, xterm wherever it lies, and the English texts that the page waits for. */
function isForFirstCommand({ name, moduleIds }: Chunk): boolean {
  return (
    name === "en-core" || moduleIds.some((id) => /\/game-page\.tsx$|\/@xterm\/xterm\//.test(id))
  );
}

/** Fails the build when the client has outgrown a budget. */
export function sizeBudget(): Plugin {
  let outDir = "";
  let stages: Record<"signIn" | "firstCommand", Set<string>> | undefined;
  return {
    name: "maid:size-budget",
    apply: "build",
    configResolved: ({ build }) => void (outDir = build.outDir),
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const entry = chunks.filter((chunk) =>
        chunk.moduleIds.some((id) => id.endsWith("/src/main.tsx")),
      );
      const game = chunks.filter(isForFirstCommand);
      if (entry.length === 0 || game.length < 2) this.error("The chunks to weigh were not found.");
      const page = ["index.html", "check-browser.js", "icon.svg"];
      stages = {
        signIn: new Set([...page, ...filesNeededBy(entry, chunks)]),
        firstCommand: new Set([...page, ...filesNeededBy([...entry, ...game], chunks)]),
      };
    },
    closeBundle: {
      // After the service worker has been written.
      order: "post",
      sequential: true,
      handler() {
        if (!stages) return;
        const weigh = (names: Iterable<string>): number =>
          [...names].reduce(
            (sum, name) =>
              sum + gzipSync(readFileSync(path.join(outDir, name)), { level: 9 }).length,
            0,
          );
        const all = readdirSync(outDir, { recursive: true, encoding: "utf8" }).filter((name) =>
          /\.(?!gz$|br$)\w+$/.test(name),
        );
        const sizes = {
          signIn: weigh(stages.signIn),
          firstCommand: weigh(stages.firstCommand),
          all: weigh(all),
        };
        mkdirSync(path.dirname(REPORT), { recursive: true });
        writeFileSync(REPORT, JSON.stringify({ sizes, budgets: BUDGETS }));
        for (const stage of ["signIn", "firstCommand", "all"] as const) {
          if (sizes[stage] > BUDGETS[stage])
            this.error(
              `"${stage}" takes ${sizes[stage]} gzip bytes, over its budget of ${BUDGETS[stage]}.`,
            );
        }
      },
    },
  };
}
