import { pino } from "pino";
import { describe, expect, it, onTestFinished } from "vitest";
import { lacksProgram } from "../../../scripts/find-program.js";
import { itKeepsTheBooks } from "../sessions/testing/ledger-contract";
import { Membership } from "./membership";
import { connectRedis } from "./redis";
import { RedisLedger, type RedisLedgerOptions } from "./redis-ledger";
import { scriptsOn } from "./scripts";
import { startRedis } from "./testing/test-cluster";

async function join(url: string, id: string, options: Partial<RedisLedgerOptions> = {}) {
  const redis = await connectRedis(url);
  const self = { id, name: id, url: "", draining: false, install: "" };
  const membership = new Membership(self, scriptsOn(redis, id), pino({ enabled: false }));
  const lost: string[] = [];
  membership.on("lostCharacters", (characters) => lost.push(...characters));
  membership.on("lostWorld", () => lost.push("the world"));
  await membership.join();
  onTestFinished(() => membership.leave().then(() => redis.disconnect()));
  const limits = { maxPlayers: 9, maxPerAddress: 0, needsHome: false };
  const ledger = new RedisLedger(membership, { ...limits, ...options });
  const claim = (characterId: string) =>
    ledger.claim({ characterId, userId: "u", signInId: "s", address: "203.0.113.1" }, true);
  return { redis, membership, ledger, claim, lost };
}

describe.skipIf(lacksProgram("redis-server"))("the ledger in Redis", () => {
  itKeepsTheBooks(async (limits, now) => {
    const { url } = await startRedis();
    return (await join(url, "a", { ...limits, now })).ledger;
  });

  it("gives a character to one of two nodes that claim it together", async () => {
    const { url } = await startRedis();
    const [a, b] = [await join(url, "a"), await join(url, "b")];
    const claims = await Promise.all([a.claim("ann"), b.claim("ann")]);
    expect(claims.toSorted()).toEqual(["elsewhere", "granted"]);
    const [winner, loser] = claims[0] === "granted" ? [a, b] : [b, a];
    expect((await loser.ledger.locate("ann")).owner).toEqual(winner.membership.self);
    await winner.membership.leave();
    expect(await loser.claim("ann")).toBe("granted");
  });

  it.each([
    ["character", false, "ann"],
    ["world", true, "the world"],
  ])("leaves a %s with the later epoch after Redis forgot", async (_case, needsHome, loss) => {
    for (const isEarlierFirst of [true, false]) {
      const { url } = await startRedis();
      const [earlier, later] = [
        await join(url, "a", { needsHome }),
        await join(url, "b", { needsHome }),
      ];
      await earlier.claim("ann");
      await earlier.membership.leave();
      expect(await later.claim("ann")).toBe("granted");
      await later.membership.leave();

      const [first, second] = isEarlierFirst ? [earlier, later] : [later, earlier];
      for (const node of [first, second, first]) await node.membership.renew();
      expect([earlier.lost, later.lost]).toEqual([[loss], []]);
      expect(await later.ledger.count()).toBe(1);
      expect(await earlier.claim("ann")).toBe("elsewhere");
    }
  });
});
