import { createServer } from "node:http";
import { FakeMud, gmcp } from "../support/fake-mud";
import { expect, test } from "../support/fixtures";
import { playAsGuest, terminal, waitUntilConnected } from "../support/player";
import { listen } from "../support/ports";
import { greetWith, mapRoom, middleOf, panel, press } from "./panels";

const ROOMS = {
  1: { num: 1, name: "Porch", exits: { n: 2 } },
  2: { num: 2, name: "Hall", exits: { s: 1, e: 3 } },
  3: { num: 3, name: "Study", exits: { w: 2 } },
};

/** A tenth of a second of silence, as a WAV file. */
function silence(): Buffer {
  const header =
    "524946464403000057415645666d74201000000001000100401f0000401f0000010008006461746120030000";
  return Buffer.concat([Buffer.from(header, "hex"), Buffer.alloc(800, 128)]);
}

test("a game with no coordinates is mapped and walked, and its long chat reads back", async ({
  page,
  telnet: { mud, maid },
}) => {
  greetWith(mud, { "room.info": ROOMS[1] });
  await playAsGuest(page, maid);
  await expect(panel(page, "Room")).toContainText("Porch");
  for (const name of ["Character", "Inventory", "Quests", "Chat"])
    await expect(panel(page, name)).toHaveCount(0);

  // A guest's connection has a made-up name, which the game has never heard of.
  await expect(page).not.toHaveTitle(/·/);
  mud.write(gmcp("char.base", { name: "Marlowe" }), "=".repeat(80), "\r\n");
  await expect(page.getByRole("contentinfo")).toContainText("Marlowe");
  await expect(page).toHaveTitle(/^Marlowe · /);
  // Between both sidebars, a window of 1,280 pixels still has room for a game's 80 columns.
  await expect(panel(page, "Character")).toBeVisible();
  await expect(terminal(page).locator("> div", { hasText: "=".repeat(80) })).toBeVisible();

  mud.write(gmcp("room.info", ROOMS[2]), gmcp("room.info", ROOMS[3]));
  await expect(mapRoom(page, "Study")).toBeVisible();
  const [porch, hall] = [
    await middleOf(mapRoom(page, "Porch")),
    await middleOf(mapRoom(page, "Hall")),
  ];
  expect(hall.x).toBeCloseTo(porch.x);
  expect(hall.y).toBeLessThan(porch.y);

  // A trapdoor drops the player straight onto the porch, which is not the step that was expected.
  mud.onLine = (_line, socket) => socket.write(gmcp("room.info", ROOMS[1]));
  await panel(page, "Map").getByRole("searchbox").fill("hall");
  await press(panel(page, "Map"), "Hall 1 step");
  await expect(
    page.getByText("Stopped walking: this room is not on the way.").first(),
  ).toBeAttached();
  expect(mud.lines).toEqual(["west"]);

  const gossip = (index: number) =>
    gmcp("comm.channel", {
      chan: "gossip",
      player: "Bea",
      msg: `Bea gossips '${"word ".repeat(index % 20)}#${index}'`,
    });
  const chat = panel(page, "Chat");
  mud.write(...Array.from({ length: 600 }, (_, index) => gossip(index)));
  await expect(chat.getByText("#599'")).toBeInViewport();
  expect(await chat.getByRole("listitem").count()).toBeLessThan(100);
  await chat.getByRole("list").press("Home");
  await expect(chat.getByText("#0'")).toBeInViewport();
  mud.write(gossip(600));
  await expect(chat.getByRole("button", { name: "1 new message" })).toBeVisible();
  await expect(chat.getByText("#0'")).toBeInViewport();
  await press(chat, "1 new message");
  await expect(chat.getByText("#600'")).toBeInViewport();
});

test("sound plays from an allowed origin only, once, and not while muted", async ({
  page,
  own,
  startMaid,
}) => {
  const fetched: string[] = [];
  const files = createServer((request, response) => {
    fetched.push(request.url ?? "");
    response
      .writeHead(200, { "Content-Type": "audio/wav", "Cache-Control": "no-store" })
      .end(silence());
  });
  const port = await listen(files, 0);
  own({ dispose: async () => void files.close().closeAllConnections() });
  const url = `http://127.0.0.1:${port}`;
  const mud = await own(new FakeMud()).start();
  greetWith(mud, { "Client.Media.Default": { url } });
  const play = async (name: string, rest = {}) => {
    // Music, as a short sound is dropped if a busy machine is slow to reach it.
    mud.write(gmcp("Client.Media.Play", { name, type: "music", ...rest }), `Played ${name}\r\n`);
    await expect(terminal(page)).toContainText(`Played ${name}`);
  };
  await playAsGuest(page, await startMaid(["--game", mud.url, "--media-origins", url]));
  await page.locator("[data-features=ready]").waitFor();

  await play("stranger.wav", { url: `http://localhost:${port}` });
  await play("bell.wav", { caption: "A bell tolls" });
  await expect.poll(() => fetched).toEqual(["/bell.wav"]);
  await expect(page.locator("[aria-live=polite]").getByText("A bell tolls")).toBeAttached();

  await page.reload();
  await waitUntilConnected(page);
  await press(page, "Mute sound");
  await play("muted.wav", { type: "sound" });
  await press(page, "Mute sound");
  await play("last.wav");
  await expect.poll(() => fetched).toEqual(["/bell.wav", "/last.wav"]);
});
