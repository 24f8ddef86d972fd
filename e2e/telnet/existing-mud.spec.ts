import { execFile } from "node:child_process";
import { lacksProgram } from "../../scripts/find-program.js";
import { FakeMud, gmcp, WILL_GMCP } from "../support/fake-mud";
import { expect, test } from "../support/fixtures";
import { MAID_BIN } from "../support/maid-process";
import { playAsGuest, send, terminal, waitUntilConnected } from "../support/player";
import { freePort } from "../support/ports";
import { TinyMux } from "./tinymux";

function doctor(game: string): Promise<{ code: unknown; output: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, [MAID_BIN, "doctor", "--game", game], (fault, output) =>
      resolve({ code: fault?.code ?? 0, output }),
    );
  });
}

test("a guest makes a character on TinyMUX, talks, reloads and is still logged in", async ({
  page,
  own,
  startMaid,
}) => {
  test.skip(lacksProgram("tinymux-install"));
  const mux = await own(new TinyMux()).start();
  const diagnosis = doctor(mux.url);
  await playAsGuest(page, await startMaid(["--game", mux.url]));
  await expect(terminal(page)).toContainText("create <name> <password>");
  await send(page, "create Ada harbour-lamp-9");
  await expect(terminal(page)).toContainText("Limbo");
  await send(page, "say café ☃");
  await expect(terminal(page)).toContainText("You say, “café ☃”");

  await page.reload();
  await waitUntilConnected(page);
  await expect(terminal(page)).toContainText("create Ada ********");
  await expect(page.locator("body")).not.toContainText("harbour-lamp-9");
  await send(page, ":is still here.");
  await expect(terminal(page)).toContainText("Ada is still here.");

  expect(await diagnosis).toEqual({
    code: 0,
    output: expect.stringContaining("UTF-8, negotiated"),
  });
});

test("a game's own dialect fills the panels with no set-up", async ({ page, own, startMaid }) => {
  const mud = own(new FakeMud());
  const status = Buffer.from("\xff\xfb\x46\xff\xfa\x46\x01NAME\x02Salt Marsh\xff\xf0", "latin1");
  mud.onConnect = (socket) =>
    socket.write(Buffer.concat([WILL_GMCP, status, Buffer.from("Name: ")]));
  const maid = await startMaid(["--game", (await mud.start()).url]);
  await expect
    .poll(async () => (await fetch(`${maid.url}/api/v1/game`)).json())
    .toMatchObject({ name: "Salt Marsh" });
  await playAsGuest(page, maid);
  await send(page, "Ada");
  await expect.poll(() => mud.lines).toEqual(["Ada"]);

  mud.write(
    gmcp("char.vitals", { hp: 17, maxhp: 23, moves: 5, maxmoves: 9 }),
    gmcp("room.info", { num: 1, name: "Reed Beds", zone: "Marsh", exits: { N: 2 }, idexits: {} }),
    gmcp("char.items.list", { location: "inv", items: [{ id: 8, name: "an eel trap" }] }),
    gmcp("comm.channel", { chan: "GOSSIP", player: "Bo", msg: "Bo GOSSIPS 'The tide turns.'" }),
    "Bo GOSSIPS 'The tide turns.'\n\r",
  );
  const panel = (name: string) => page.getByRole("region", { name, exact: true });
  await expect(panel("Character")).toContainText(/17\s*\/\s*23/);
  await expect(panel("Room")).toContainText("Reed Beds");
  await expect(panel("Inventory")).toContainText("an eel trap");
  await panel("Chat")
    .getByRole("tab", { name: /Gossip/ })
    .click();
  await expect(panel("Chat")).toContainText("The tide turns.");
  await expect(terminal(page)).toContainText("The tide turns.");
  await panel("Room").getByRole("button", { name: /north/i }).first().click();
  await expect.poll(() => mud.lines).toEqual(["Ada", "north"]);
});

test("maid doctor fails, and says why, when nothing listens", async () => {
  const { code, output } = await doctor(`127.0.0.1:${await freePort()}`);
  expect(code).toBe(1);
  expect(output).toMatch(/nothing is listening there.*Players could not play/s);
});
