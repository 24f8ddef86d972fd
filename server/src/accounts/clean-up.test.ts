import { pino } from "pino";
import { expect, it } from "vitest";
import { play } from "../testing/play";
import { startTinyServer } from "../testing/tiny-world";
import { cleanUp } from "./clean-up";
import { DAY } from "./sign-ins";

it("deletes a guest 90 days after the last visit, but no account and no one who is playing", async () => {
  const server = await startTinyServer();
  const [returning, playing] = [server.browser(), server.browser()];
  const gone = await server.browser().guest();
  const kept = [
    await returning.guest(),
    await playing.guest(),
    await server.browser().register("mira"),
  ];
  await play(playing, kept[1]!.characters[0]!.id);
  const usersAfter = async (days: number) => {
    server.pass(days * DAY);
    await cleanUp({ ...server, log: pino({ level: "silent" }) });
    return new Set(
      (await server.db.selectFrom("users").select("id").execute()).map(({ id }) => id),
    );
  };

  expect(await usersAfter(89)).toContain(gone.user.id);
  expect((await returning.post("/auth/refresh")).status).toBe(200);
  expect(await usersAfter(2)).toEqual(new Set(kept.map(({ user }) => user.id)));
  expect(server.forgotten).toEqual([gone.characters[0]!.id]);
  expect(await usersAfter(87)).toContain(kept[0]!.user.id);
  expect(await usersAfter(2)).not.toContain(kept[0]!.user.id);
});
