import { expect, it, vi } from "vitest";
import { temporaryDatabase } from "../../storage/testing/temporary-database";
import { startTinyServer } from "../../testing/tiny-world";
import { joinGame, noticesOf, signedInAs } from "../testing/console-client";
import { Maintenance } from "./maintenance";

it("counts down once, however many nodes keep time", async () => {
  const db = await temporaryDatabase();
  let now = 0;
  const told: string[] = [];
  const directory = {
    notify: async (_filter: object, text: string) => told.push(text),
    end: async (_filter: object, { text }: { text: string }) => told.push(`ended: ${text}`),
  };
  const nodes = [1, 2].map(() => new Maintenance(db, directory, () => now));

  await nodes[0]!.begin({ message: "Back soon.", seconds: 150 });
  for (; now <= 160_000; now += 1000) await Promise.all(nodes.map((node) => node.tick()));

  const marks = ["3 minutes", "2 minutes", "1 minute", "30 seconds", "10 seconds"];
  expect(told).toEqual([
    ...marks.map((time) => `The game closes for maintenance in ${time}. Back soon.`),
    "ended: The game is closed for maintenance. Back soon.",
  ]);
});

it("tries again to end the sessions until that works, unless the game has been opened", async () => {
  const end = vi.fn().mockRejectedValue(new Error("Redis is away"));
  const maintenance = new Maintenance(await temporaryDatabase(), { notify: vi.fn(), end }, () => 0);
  const close = () => maintenance.begin({ message: "", seconds: 0 });

  await expect(close()).rejects.toThrow("away");
  await maintenance.finish();
  await maintenance.tick();
  expect(end).toHaveBeenCalledTimes(1);

  await expect(close()).rejects.toThrow("away");
  end.mockResolvedValue(1);
  await maintenance.tick();
  await maintenance.tick();
  expect(end).toHaveBeenCalledTimes(3);
});

it("closes the game when the countdown ends, and keeps it closed across a restart", async () => {
  const server = await startTinyServer();
  const admin = await signedInAs(server, "admin");
  const ada = await joinGame(server);
  const begin = () => admin.send("PUT", "/api/maintenance", { message: "Back at 9.", seconds: 60 });
  const closure = async (at = server) => (await at.browser().get("/game")).body.maintenance;

  await begin();
  await admin.send("DELETE", "/api/maintenance");
  await begin();
  expect((await admin.get("/api/status")).body.maintenance.secondsLeft).toBe(60);
  expect(await closure()).toBeUndefined();

  server.pass(60_000);
  expect(await ada.wire.farewell()).toEqual([4005, "MAINTENANCE"]);
  expect(noticesOf(ada.wire)).toEqual([
    "The game closes for maintenance in 1 minute. Back at 9.",
    "The maintenance is called off. The game stays open.",
    "The game closes for maintenance in 1 minute. Back at 9.",
  ]);
  expect(await ada.rejoin()).toEqual([4005, "MAINTENANCE"]);

  await server.stop();
  const again = await startTinyServer({ data: server.settings.data });
  expect(again.banner.join()).toContain("closed for maintenance");
  expect(await closure(again)).toBe("The game is closed for maintenance. Back at 9.");
  admin.browser.url = again.url;
  await admin.send("DELETE", "/api/maintenance");
  expect(await ada.rejoin(again.url)).toBe("in");
});
