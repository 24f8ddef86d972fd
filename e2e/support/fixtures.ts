import { test as base, expect, type BrowserContextOptions, type Page } from "@playwright/test";
import { FakeMud } from "./fake-mud";
import { MaidProcess } from "./maid-process";

interface Disposable {
  dispose(): Promise<void>;
}

interface Fixtures {
  /** Disposes of a thing when the test ends. */
  own: <Thing extends Disposable>(thing: Thing) => Thing;
  /** A server for this test alone. */
  startMaid: (flags?: string[], env?: Record<string, string>) => Promise<MaidProcess>;
  /** A telnet game that the test scripts, and a server in front of it. */
  telnet: { mud: FakeMud; maid: MaidProcess };
  /** A page in a browser profile of its own: another player, or another device. */
  newPage: (options?: BrowserContextOptions) => Promise<Page>;
  /** Any console error fails the test, CSP violations among them, but for those it provokes. */
  allowConsoleError: (pattern: RegExp) => void;
  consoleErrors: { seen: string[]; allowed: RegExp[] };
}

interface WorkerFixtures {
  /** One built-in world for all the tests of a worker. Tests that change it start their own. */
  world: MaidProcess;
}

function watchConsole(page: Page, seen: string[]): void {
  page.context().on("console", (message) => {
    if (message.type() === "error") seen.push(`${message.text()} (${message.location().url})`);
  });
  page.context().on("weberror", (fault) => seen.push(String(fault.error().stack)));
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern
  own: async ({}, use) => {
    const things: Disposable[] = [];
    await use((thing) => (things.push(thing), thing));
    for (const thing of things.reverse()) await thing.dispose();
  },
  startMaid: ({ own }, use) => use((flags, env) => own(new MaidProcess(flags, env)).start()),
  telnet: async ({ own, startMaid }, use) => {
    const mud = await own(new FakeMud()).start();
    await use({ mud, maid: await startMaid(["--game", mud.url]) });
  },
  world: [
    // eslint-disable-next-line no-empty-pattern -- as above
    async ({}, use) => {
      const maid = await new MaidProcess().start();
      await use(maid);
      await maid.dispose();
    },
    { scope: "worker" },
  ],
  // It depends on `own` so as to be judged first, before the servers go away under the pages.
  consoleErrors: async ({ own: _own }, use) => {
    const errors: Fixtures["consoleErrors"] = { seen: [], allowed: [] };
    await use(errors);
    const unexpected = errors.seen.filter((text) => !errors.allowed.some((ok) => ok.test(text)));
    expect(unexpected, "errors in the browser's console").toEqual([]);
  },
  allowConsoleError: ({ consoleErrors }, use) =>
    use((pattern) => void consoleErrors.allowed.push(pattern)),
  page: async ({ page, consoleErrors }, use) => {
    watchConsole(page, consoleErrors.seen);
    await use(page);
  },
  newPage: ({ browser, consoleErrors, own }, use) =>
    use(async (options) => {
      const context = await browser.newContext(options);
      own({ dispose: () => context.close() });
      const page = await context.newPage();
      watchConsole(page, consoleErrors.seen);
      return page;
    }),
});

export { expect };
