import { startI18n } from "@maid/shared/i18n";
import type { AdminRole } from "@maid/shared/protocol";
import { render, screen, within } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { onTestFinished, vi } from "vitest";
import { signedInAs } from "../../../server/src/admin/testing/console-client";
import { startTinyServer } from "../../../server/src/testing/tiny-world";
import { App } from "../app/app";
import common from "../locales/en.json";

await startI18n("en", { common }, () => import("../locales/es.json"));

const PATIENT = { timeout: 40_000 };

/** The console in jsdom, before a real server. jsdom has no cookies for `fetch`, so a jar stands in. */
export async function startConsole(role: AdminRole) {
  const server = await startTinyServer();
  const admin = await signedInAs(server, role);
  const realFetch = fetch;
  vi.stubGlobal("fetch", async (url: string, init: RequestInit) => {
    if (!url.startsWith("/")) return realFetch(url, init);
    const headers = Object.fromEntries(new Headers(init.headers));
    const { status, body } = await admin.browser.fetch(url, { ...init, headers, signal: null });
    return Response.json(body, { status });
  });
  vi.stubGlobal("matchMedia", () => Object.assign(new EventTarget(), { matches: true }));
  onTestFinished(() => void vi.unstubAllGlobals());
  const open = (path: string) => {
    history.replaceState(null, "", `/admin${path}`);
    render(<App />);
  };
  return { server, admin, open };
}

export const user = userEvent.setup({ delay: null, pointerEventsCheck: 0 });

export function find(text: string | RegExp) {
  return screen.findByText(text, {}, PATIENT);
}

export function field(label: string) {
  return screen.findByLabelText<HTMLInputElement>(label, {}, PATIENT);
}

export async function fill(label: string, text: string) {
  await user.clear(await field(label));
  await user.paste(text);
}

/** In the dialog, when one is open. */
export async function press(text: string) {
  const scope = document.querySelector<HTMLElement>("[role=dialog]") ?? document.body;
  await user.click(await within(scope).findByText(text, { selector: "button" }, PATIENT));
}

/** Picks an item that opens a dialog. */
export async function choose(menu: string, item: string) {
  await user.click(await field(menu));
  await user.click(await find(item));
  await screen.findByRole("dialog", {}, PATIENT);
}
