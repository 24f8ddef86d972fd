import type { Locator, Page } from "@playwright/test";
import { gmcp, WILL_GMCP, type FakeMud } from "../support/fake-mud";

export function panel(page: Page, name: string): Locator {
  return page.getByRole("region", { name, exact: true });
}

export function press(within: Page | Locator, name: string | RegExp): Promise<void> {
  return within.getByRole("button", { name, exact: true }).click();
}

export async function choose(opener: Locator, entry: string): Promise<void> {
  await opener.click();
  await opener.page().getByRole("menuitem", { name: entry, exact: true }).click();
}

/** The square that the map draws for a room. */
export function mapRoom(page: Page, name: string): Locator {
  return panel(page, "Map").locator("rect", { hasText: name });
}

export async function middleOf(locator: Locator): Promise<{ x: number; y: number }> {
  // Waits until it has stopped moving.
  await locator.hover({ trial: true });
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Makes the game offer GMCP, and greet each player with these packages. */
export function greetWith(mud: FakeMud, packages: Record<string, unknown>): void {
  const greeting = Object.entries(packages).map(([name, data]) => gmcp(name, data));
  mud.onConnect = (socket) =>
    socket.write(Buffer.concat([WILL_GMCP, Buffer.from("Welcome.\r\n"), ...greeting]));
}
