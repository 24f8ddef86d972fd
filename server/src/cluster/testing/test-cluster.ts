import { onTestFinished } from "vitest";
import { ScriptedGame } from "../../gateway/testing/scripted-game";
import { startNode } from "../../gateway/testing/test-node";
import { RedisServer } from "./redis-server";

export async function startRedis(): Promise<RedisServer> {
  const redis = await new RedisServer().start();
  onTestFinished(() => redis.stop());
  return redis;
}

/** Nodes `a` and `b` in this process, on a Redis server of their own, until the test ends. */
export async function startPair(flags = {}, openGame = () => new ScriptedGame()) {
  const redis = await startRedis();
  const a = await startNode({ ...flags, redis: redis.url, nodeName: "a" }, openGame());
  const b = await startNode({ ...flags, redis: redis.url, nodeName: "b" }, openGame());
  return { redis, a, b };
}
