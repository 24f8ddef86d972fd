import { expect, it } from "vitest";
import { play } from "../../testing/play";
import { movedTo, startTinyServer } from "../../testing/tiny-world";
import { MAX_CHARACTERS } from "../characters";

it("creates, previews and deletes a character that only its owner can reach", async () => {
  const server = await startTinyServer();
  const [owner, other] = [server.browser(), server.browser()];
  await Promise.all([owner.guest(), other.guest()]);
  const { status, body } = await owner.post("/characters", { name: " Ash ", class: "Bard" });
  expect(status).toBe(201);
  expect(body).toMatchObject({
    name: "Ash",
    class: "bard",
    race: "human",
    level: 3,
    lastPlayedAt: null,
  });

  const route = `/characters/${body.id}`;
  expect((await server.browser().get(route)).status).toBe(401);
  expect((await other.get(route)).status).toBe(404);
  expect((await other.send("DELETE", route)).status).toBe(404);
  expect(await (await play(other, body.id)).closed).toBe(4003);

  const game = await play(owner, body.id);
  expect((await owner.get(route)).body.lastPlayedAt).toEqual(expect.any(Number));
  await owner.send("DELETE", route);
  await game.closed;
  expect(server.forgotten).toEqual([body.id]);
  expect((await owner.get("/characters")).body.characters).toHaveLength(1);
});

it("says why a character cannot be made", async () => {
  const server = await startTinyServer();
  const [first, second] = [server.browser(), server.browser()];
  await Promise.all([first.guest(), second.guest()]);
  await first.post("/characters", { name: "Ash" });
  const refusal = async (wish: object) => (await second.post("/characters", wish)).body;
  expect((await refusal({ name: "aSH" })).code).toBe("NAME_TAKEN");
  expect((await refusal({ name: "Rat" })).message).toBe("A creature has that name.");
  expect((await refusal({ name: "A\x1b[31mB" })).code).toBe("INVALID_NAME");
  expect((await refusal({ name: "Oak", class: "king" })).message).toContain("smith, bard");
  for (let count = 1; count < MAX_CHARACTERS; count++) await refusal({ name: `Oak${count}` });
  expect((await refusal({ name: "Elm" })).code).toBe("TOO_MANY_CHARACTERS");
});

it("treats a telnet game's characters as each user's own slots, kept out of the world", async () => {
  const server = await startTinyServer({}, { kind: "telnet" });
  const [first, second] = [server.browser(), server.browser()];
  await Promise.all([first.register("mira"), second.guest()]);
  const wish = { name: "My main", class: "bard" };
  const { body } = await first.post("/characters", wish);
  expect(body).toEqual({ id: expect.any(String), name: "My main", lastPlayedAt: null });
  expect((await second.post("/characters", wish)).status).toBe(201);
  expect((await second.post("/characters", wish)).status).toBe(409);

  await server.stop();
  const world = await startTinyServer({ data: server.settings.data });
  expect((await movedTo(world, first).get("/auth/me")).body.characters).toEqual([]);
  // A guest goes straight into the game, and so needs a character in this one too.
  expect((await movedTo(world, second).get("/auth/me")).body.characters).toMatchObject([
    { class: "smith" },
  ]);
});

it("tells one who waits for a full game their place", async () => {
  const server = await startTinyServer({ maxPlayers: 1 });
  const [first, second] = [server.browser(), server.browser()];
  await play(first, (await first.guest()).characters[0]!.id);
  const { id } = (await second.guest()).characters[0]!;
  expect(await (await play(second, id)).closed).toBe(4008);
  expect((await second.get(`/queue-status?character=${id}`)).body).toMatchObject({
    queued: true,
    position: 1,
  });
  expect((await second.get("/status")).body.players).toBe(1);
});
