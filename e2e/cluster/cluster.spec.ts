import { lacksProgram } from "../../scripts/find-program.js";
import { RedisServer } from "../../server/src/cluster/testing/redis-server";
import type { WireClient } from "../../server/src/gateway/testing/wire-client";
import { startPostgres, type Postgres } from "../../server/src/storage/testing/postgres";
import { ApiClient, PASSWORD } from "../../server/src/testing/api-client";
import { FakeMud } from "../support/fake-mud";
import { expect, test as base } from "../support/fixtures";
import type { MaidProcess } from "../support/maid-process";
import { expectNothingLostToCuts } from "../wire/link-cutting";
import { WirePlayer } from "../wire/wire-player";
import { Balancer } from "./balancer";

interface Cluster {
  a: MaidProcess;
  b: MaidProcess;
  balancer: Balancer;
  redis: RedisServer;
}

let postgres: Postgres;

const test = base.extend<{ startCluster: (...flags: string[]) => Promise<Cluster> }>({
  startCluster: ({ own, startMaid }, use) =>
    use(async (...flags) => {
      const redis = await own(new RedisServer()).start();
      const shared = ["--database", await postgres.createDatabase(), "--redis", redis.url];
      const start = (name: string) =>
        startMaid([...shared, "--trust-proxy", "--node-name", name, ...flags]);
      const [a, b] = await Promise.all([start("a"), start("b")]);
      return { a, b, redis, balancer: await own(new Balancer()).start([a, b]) };
    }),
});

test.skip(["initdb", "redis-server", "nginx"].some(lacksProgram));
test.beforeAll(async () => void (postgres = await startPostgres()));
test.afterAll(() => postgres?.dispose());

async function expectAnswer(client: WireClient, command: string) {
  await client.command(command);
  await client.line(`did ${command}`);
}

test("two nodes in front of a telnet game survive cuts, outages and a death", async ({
  own,
  startCluster,
}) => {
  const mud = await own(new FakeMud()).start();
  const { a, b, redis, balancer } = await startCluster("--game", mud.url);
  await new ApiClient(balancer.url).register("Morwenna");
  const signIn = async (node: MaidProcess) => {
    const credentials = { username: "Morwenna", password: PASSWORD };
    const { status, body } = await new ApiClient(node.url).post("/auth/login", credentials);
    return [status, body.code];
  };

  await test.step("nothing is lost to cuts behind round-robin nginx", async () => {
    await expectNothingLostToCuts(mud, await WirePlayer.guest(balancer));
  });

  mud.onLine = (line, socket) => socket.write(`did ${line}\r\n`);
  const [ann, bob] = [await WirePlayer.guest(a), await WirePlayer.guest(b)];
  let relayed = await ann.at(b).play((await ann.play()).resumption);
  const direct = await bob.play();

  for (const [name, service] of Object.entries({ Redis: redis, PostgreSQL: postgres })) {
    await test.step(`play goes on while ${name} restarts`, async () => {
      await service.stop();
      await expectAnswer(direct, `wait for ${name}`);
      await relayed.cut();
      relayed = await ann.at(b).play(relayed.resumption);
      await expectAnswer(relayed, `wait for ${name}`);
      expect(await signIn(a)).toEqual([503, "UNAVAILABLE"]);

      await service.start();
      for (const node of [a, b]) await expect.poll(() => signIn(node)).toEqual([200, undefined]);
      await expect.poll(async () => (await bob.api.get("/status")).body.players).toBe(3);
    });
  }

  await test.step("when a node is killed, its players are told and connect again", async () => {
    await a.kill();
    expect(await relayed.closed).toBe(1013);
    expect(await ann.at(balancer).knock(relayed.resumption)).toEqual([4005, "SESSION_GONE"]);
    const again = await ann.at(balancer).play();
    expect(again.sync.outcome).toBe("new");
    await expectAnswer(again, "start again");
    await expectAnswer(direct, "notice nothing");
    expect([...direct.all("system"), ...direct.all("error")]).toEqual([]);
  });
});

test("the world has one home, which hands its players' saves on when drained", async ({
  startCluster,
}) => {
  const { a, b, balancer } = await startCluster("--drain-seconds", "1");
  const [ann, bob] = [await WirePlayer.guest(a), await WirePlayer.guest(b)];
  const [atHome, relayed] = [await ann.play(), await bob.play()];
  await relayed.command("say hello from b");
  await atHome.until(() => atHome.lines.some((line) => line.includes("hello from b")));
  await relayed.command("north");
  const { body } = await bob.api.get(`/characters/${bob.characterId}`);
  expect(body.location).toBe("Fish Market");

  a.child!.kill("SIGUSR2");
  await expect.poll(async () => (await ann.api.get("/ready")).status).toBe(503);
  expect([await atHome.closed, await relayed.closed]).toEqual([1012, 1012]);
  const again = await bob.at(a).play();
  expect(again.dataOf("Room.Info")).toMatchObject([{ name: "Fish Market" }]);

  await a.kill("SIGTERM");
  expect(await again.closed).toBe(1012);
  expect((await bob.at(balancer).play(again.resumption)).sync.outcome).toBe("resumed");
});
