import { chromium, type CDPSession, type Page } from "@playwright/test";
import { createRequire } from "node:module";
import { findProgram } from "../../../../scripts/find-program.js";
import { FakeMud } from "../../../support/fake-mud";
import { MaidProcess } from "../../../support/maid-process";
import { playAsGuest } from "../../../support/player";
import { colouredLines } from "./coloured-lines";

/** A terminal in a browser of its own, with an input that has the focus. */
export interface Subject {
  page: Page;
  /** Readies the lines numbered `from` to `to`. The result feeds them, and waits until the last is drawn. */
  prepare(from: number, to: number): Promise<() => Promise<void>>;
}

export type WithSubject = <Value>(use: (subject: Subject) => Promise<Value>) => Promise<Value>;

const resolve = createRequire(import.meta.url).resolve;

/**
 * Playwright has the browser copy every WebSocket frame to it, which no player's browser does and
 * which would be counted as the client's work. It has no public way to turn that off.
 */
async function stopWatchingNetwork(page: Page): Promise<void> {
  const { _connection: connection } = page as unknown as {
    _connection: {
      toImpl(page: Page): { delegate: { _mainFrameSession: { _client: CDPSession } } };
    };
  };
  await connection.toImpl(page).delegate._mainFrameSession._client.send("Network.disable");
}

async function withPage<Value>(use: (page: Page) => Promise<Value>): Promise<Value> {
  const executablePath = findProgram("chromium");
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  try {
    const viewport = { width: 1440, height: 900 };
    return await use(await browser.newPage({ viewport, colorScheme: "dark", locale: "en-GB" }));
  } finally {
    await browser.close();
  }
}

/** Waits until the line of that number, or a later one, is on the screen. */
async function drawn(page: Page, number: number): Promise<void> {
  await page.waitForFunction(
    (wanted) => {
      const labels = document.querySelector(".xterm-rows")?.textContent.match(/(?<=\[)\d+/g);
      return Number(labels?.at(-1) ?? 0) >= wanted;
    },
    number,
    { polling: 50, timeout: 600_000 },
  );
}

/** The game keeps at most two bursts ahead of the screen, or a busy machine's browser would be dropped. */
const BURST = 10_000;

async function flood(mud: FakeMud, page: Page, from: number, to: number): Promise<void> {
  for (let first = from; first <= to; first += BURST) {
    mud.write(...colouredLines(first, Math.min(first + BURST - 1, to)));
    await drawn(page, first - 1);
  }
  await drawn(page, to);
  // After a drop the log may have let lines go, and the figure would be for fewer.
  if ((await page.evaluate("socketsOpened")) !== 1) {
    throw new Error("The browser fell behind and was dropped, so it may have missed lines.");
  }
}

/** The built client, fed by a telnet game through the built server. `setUp` runs before the page loads. */
export function client(setUp?: (page: Page) => Promise<void>): WithSubject {
  return async (use) => {
    const mud = await new FakeMud().start();
    const maid = new MaidProcess(["--game", mud.url]);
    try {
      await maid.start();
      return await withPage(async (page) => {
        await setUp?.(page);
        await page.addInitScript(COUNT_SOCKETS);
        await playAsGuest(page, maid);
        await page.waitForSelector("[data-features=ready]");
        await stopWatchingNetwork(page);
        return use({ page, prepare: async (from, to) => () => flood(mud, page, from, to) });
      });
    } finally {
      await maid.dispose();
      await mud.dispose();
    }
  };
}

const COUNT_SOCKETS = `
  window.socketsOpened = 0;
  window.WebSocket = class extends WebSocket {
    constructor(...args) { super(...args); socketsOpened++; }
  };`;

const OPEN_BARE = `
  var terminal = new Terminal({ scrollback: 10000, fontSize: 14 });
  var fit = new FitAddon.FitAddon();
  terminal.loadAddon(fit);
  terminal.open(document.querySelector("div"));
  new ResizeObserver(() => fit.fit()).observe(document.querySelector("div"));
  document.querySelector("input").focus();`;

/** xterm.js as it comes, with the same scrollback. Its text is already in the page: it pays for no network. */
export const bareXterm: WithSubject = (use) =>
  withPage(async (page) => {
    await page.setContent('<!doctype html><div style="height: 88vh"></div><input>');
    await page.addStyleTag({ path: resolve("@xterm/xterm/css/xterm.css") });
    for (const name of ["@xterm/xterm", "@xterm/addon-fit"]) {
      await page.addScriptTag({ path: resolve(name) });
    }
    await page.addScriptTag({ content: OPEN_BARE });
    return use({
      page,
      async prepare(from, to) {
        const batches = [...colouredLines(from, to)];
        await page.evaluate((given) => void Object.assign(window, { batches: given }), batches);
        return async () => {
          await page.evaluate("batches.splice(0).forEach((batch) => terminal.write(batch))");
          await drawn(page, to);
        };
      },
    });
  });
