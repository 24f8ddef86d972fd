import type { Redis } from "ioredis";
import * as z from "zod";

/*
 * The keys, all under `maid:`.
 *   nodes            set of node ids
 *   node:ID          hash: info, home (an epoch), stale. Its expiry is the node's lease
 *   seats:ID         hash: character to "EPOCH ADDRESS". Each lasts as long as its node's lease
 *   addresses:ID     hash: address to its number of seats
 *   queue            sorted set: character by order of arrival
 *   queue:lapses     sorted set: character by the time at which its place lapses
 *   queue:arrivals   hash: character to JSON
 *   queue:called     set of characters that were told of a free seat
 *   departures       list of the times at which the latest sessions ended
 *   epoch            the last one given out
 */
const PRELUDE = `
local call, given = redis.call, cjson.decode(ARGV[1])
local me = given.node

local function forget(node)
  call('SREM', 'maid:nodes', node)
  call('DEL', 'maid:node:' .. node, 'maid:seats:' .. node, 'maid:addresses:' .. node)
end

local nodes = {}
for _, node in ipairs(call('SMEMBERS', 'maid:nodes')) do
  if call('EXISTS', 'maid:node:' .. node) == 1 then table.insert(nodes, node) else forget(node) end
end

-- The other node that holds a character, or the world, under the highest epoch.
local function holder(prefix, field)
  local best, bestEpoch = false, 0
  for _, node in ipairs(nodes) do
    local lease = node ~= me and call('HGET', prefix .. node, field)
    local epoch = lease and tonumber(string.match(lease, '%d+')) or 0
    if epoch > bestEpoch then best, bestEpoch = node, epoch end
  end
  return best, bestEpoch
end

local function infoOf(node)
  return node and call('HGET', 'maid:node:' .. node, 'info') or ''
end

local function sum(command, prefix, ...)
  local total = 0
  for _, node in ipairs(nodes) do total = total + (tonumber(call(command, prefix .. node, ...)) or 0) end
  return total
end

-- The clock keeps epochs rising even when Redis restarts empty.
local function nextEpoch()
  local time = call('TIME')
  local epoch = math.max(call('INCR', 'maid:epoch'), time[1] * 1000 + math.floor(time[2] / 1000))
  call('SET', 'maid:epoch', epoch)
  return epoch
end

local function seat(character, epoch, address)
  call('HSET', 'maid:seats:' .. me, character, epoch .. ' ' .. address)
  call('HINCRBY', 'maid:addresses:' .. me, address, 1)
end

local function unseat(character)
  local lease = call('HGET', 'maid:seats:' .. me, character)
  if not lease then return end
  local address = string.match(lease, ' (.*)')
  call('HDEL', 'maid:seats:' .. me, character)
  if call('HINCRBY', 'maid:addresses:' .. me, address, -1) <= 0 then
    call('HDEL', 'maid:addresses:' .. me, address)
  end
end

local function unqueue(character)
  call('ZREM', 'maid:queue', character)
  call('ZREM', 'maid:queue:lapses', character)
  call('HDEL', 'maid:queue:arrivals', character)
  call('SREM', 'maid:queue:called', character)
end

local function dropLapsed()
  for _, character in ipairs(call('ZRANGEBYSCORE', 'maid:queue:lapses', '-inf', given.now)) do
    unqueue(character)
  end
end

local function freeSeats()
  return math.max(0, given.maxPlayers - sum('HLEN', 'maid:seats:'))
end
`;

const SCRIPTS = {
  /** Renews the lease. Answers whether the node must state its holdings again, and who is there. */
  renew: {
    answer: z.tuple([z.number(), z.array(z.string())]),
    lua: `
      local key = 'maid:node:' .. me
      local stands = call('PEXPIRE', key, given.leaseMs) == 1
      if stands then call('HSET', key, 'info', given.info) end
      local infos = {}
      for _, node in ipairs(nodes) do
        if node ~= me then table.insert(infos, infoOf(node)) end
      end
      return {stands and call('HEXISTS', key, 'stale') or 1, infos}`,
  },
  /** States all that the node holds. Answers whether it has lost the world, and which characters. */
  assert: {
    answer: z.tuple([z.number(), z.array(z.string())]),
    lua: `
      local function keeps(prefix, field, epoch)
        local rival, rivalEpoch = holder(prefix, field)
        if rivalEpoch > epoch then return false end
        if rival then call('HSET', 'maid:node:' .. rival, 'stale', 1) end
        return true
      end
      forget(me)
      call('SADD', 'maid:nodes', me)
      call('HSET', 'maid:node:' .. me, 'info', given.info)
      call('PEXPIRE', 'maid:node:' .. me, given.leaseMs)
      if given.homeEpoch then
        if not keeps('maid:node:', 'home', given.homeEpoch) then return {1, {}} end
        call('HSET', 'maid:node:' .. me, 'home', given.homeEpoch)
      end
      local lost = {}
      for _, lease in ipairs(given.leases) do
        if keeps('maid:seats:', lease.character, lease.epoch) then
          seat(lease.character, lease.epoch, lease.address)
        else
          table.insert(lost, lease.character)
        end
      end
      return {0, lost}`,
  },
  leave: { answer: z.null(), lua: `forget(me)` },
  /** Answers the other node that has the character, and the other node that hosts the world. */
  locate: {
    answer: z.tuple([z.string(), z.string()]),
    lua: `
      local owner, home = holder('maid:seats:', given.character), holder('maid:node:', 'home')
      return {infoOf(owner), infoOf(home)}`,
  },
  claim: {
    answer: z.tuple([z.enum(["granted", "full", "addressLimit", "elsewhere"]), z.number()]),
    lua: `
      local character = given.character
      if call('EXISTS', 'maid:node:' .. me) == 0 or holder('maid:seats:', character)
        or (given.needsHome and holder('maid:node:', 'home')) then
        return {'elsewhere', 0}
      end
      unseat(character)
      if given.maxPerAddress > 0
        and sum('HGET', 'maid:addresses:', given.address) >= given.maxPerAddress then
        return {'addressLimit', 0}
      end
      dropLapsed()
      local ahead = call('ZRANK', 'maid:queue', character) or call('ZCARD', 'maid:queue')
      if ahead >= freeSeats() then
        if given.mayQueue then
          call('ZADD', 'maid:queue', 'NX', nextEpoch(), character)
          call('ZADD', 'maid:queue:lapses', given.now + given.placeKeptMs, character)
          call('HSET', 'maid:queue:arrivals', character, given.arrival)
          call('SREM', 'maid:queue:called', character)
        end
        return {'full', 0}
      end
      unqueue(character)
      local epoch = nextEpoch()
      seat(character, epoch, given.address)
      if given.needsHome then call('HSETNX', 'maid:node:' .. me, 'home', epoch) end
      return {'granted', epoch}`,
  },
  release: {
    answer: z.null(),
    lua: `
      unseat(given.character)
      call('RPUSH', 'maid:departures', given.now)
      call('LTRIM', 'maid:departures', -given.departuresKept, -1)`,
  },
  count: { answer: z.number(), lua: `return sum('HLEN', 'maid:seats:')` },
  /** Keeps a place. Answers its position, the queue's length, the free seats and the departures. */
  place: {
    answer: z.tuple([z.number(), z.number(), z.number(), z.array(z.coerce.number())]),
    lua: `
      dropLapsed()
      local character, position, free = given.character, 0, freeSeats()
      local arrival = character and call('HGET', 'maid:queue:arrivals', character)
      if arrival and cjson.decode(arrival).userId == given.userId then
        position = call('ZRANK', 'maid:queue', character) + 1
        if call('SISMEMBER', 'maid:queue:called', character) == 0 then
          local kept = position <= free and given.seatHeldMs or given.placeKeptMs
          call('ZADD', 'maid:queue:lapses', given.now + kept, character)
          if position <= free then call('SADD', 'maid:queue:called', character) end
        end
      end
      return {position, call('ZCARD', 'maid:queue'), free, call('LRANGE', 'maid:departures', 0, -1)}`,
  },
  queued: {
    answer: z.array(z.string()),
    lua: `
      dropLapsed()
      local arrivals = call('ZRANGE', 'maid:queue', 0, -1)
      for index, character in ipairs(arrivals) do
        arrivals[index] = call('HGET', 'maid:queue:arrivals', character)
      end
      return arrivals`,
  },
  unqueue: {
    answer: z.null(),
    lua: `for _, character in ipairs(given.characters) do unqueue(character) end`,
  },
};

export type ScriptName = keyof typeof SCRIPTS;
export type Answer<Name extends ScriptName> = z.output<(typeof SCRIPTS)[Name]["answer"]>;
export type RunScript = <Name extends ScriptName>(
  name: Name,
  given?: object,
) => Promise<Answer<Name>>;

/** Each script is atomic, so Redis alone settles every race between nodes. */
export function scriptsOn(redis: Redis, node: string): RunScript {
  for (const [name, { lua }] of Object.entries(SCRIPTS)) {
    redis.defineCommand(`maid_${name}`, { numberOfKeys: 0, lua: PRELUDE + lua });
  }
  const commands = redis as unknown as Record<
    `maid_${ScriptName}`,
    (json: string) => Promise<unknown>
  >;
  return async (name, given) => {
    const command: `maid_${ScriptName}` = `maid_${name}`;
    const answer = await commands[command](JSON.stringify({ ...given, node }));
    return SCRIPTS[name].answer.parse(answer) as Answer<typeof name>;
  };
}
