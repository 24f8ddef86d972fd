import { expect, it } from "vitest";
import type { Ledger, Limits } from "../ledger";
import { PLACE_KEPT_MS, SEAT_HELD_MS } from "../queue-rules";

function arrival(name: string, address = "203.0.113.1") {
  return { characterId: name, userId: `user ${name}`, signInId: `sign-in ${name}`, address };
}

/** What every ledger must do, wherever it keeps its books. */
export function itKeepsTheBooks(open: (limits: Limits, now: () => number) => Promise<Ledger>) {
  async function fullGame(...waiting: string[]) {
    const clock = { now: 1_000_000 };
    const ledger = await open({ maxPlayers: 2, maxPerAddress: 0 }, () => clock.now);
    for (const name of ["a", "b", ...waiting]) await ledger.claim(arrival(name), true);
    const claim = (name: string) => ledger.claim(arrival(name), true);
    const ask = (name: string) => ledger.queueStatus(`user ${name}`, name);
    return { ledger, clock, claim, ask };
  }

  it("gives a free seat to whoever came first", async () => {
    const { ledger, claim, ask } = await fullGame("c", "d");
    expect(await ask("d")).toEqual({
      queued: true,
      ready: false,
      position: 2,
      length: 2,
      estimatedWaitSeconds: null,
    });
    ledger.release("a");
    expect([await claim("e"), await claim("d"), await claim("c")]).toEqual([
      "full",
      "full",
      "granted",
    ]);
    expect((await ledger.queued()).map((each) => each.characterId)).toEqual(["d", "e"]);
    expect(await ledger.count()).toBe(2);
  });

  it("tells a user only of that user's places", async () => {
    const { ledger } = await fullGame("c", "d");
    expect(await ledger.queueStatus("user d")).toMatchObject({ position: 2 });
    expect(await ledger.queueStatus("user d", "c")).toMatchObject({ queued: false, position: 0 });
  });

  it("keeps a place only for someone who asks about it", async () => {
    const { clock, ask } = await fullGame("c", "d");
    clock.now += PLACE_KEPT_MS - 1;
    await ask("d");
    clock.now += 1;
    expect(await ask("d")).toMatchObject({ position: 1, length: 1 });
    expect(await ask("c")).toMatchObject({ queued: false, ready: false });
  });

  it("holds a seat only for a while, however often its holder asks", async () => {
    const { ledger, clock, ask } = await fullGame("c", "d");
    ledger.release("a");
    expect(await ask("c")).toMatchObject({ ready: true, estimatedWaitSeconds: 0 });
    clock.now += SEAT_HELD_MS - 1;
    await ask("c");
    expect(await ask("d")).toMatchObject({ ready: false });
    clock.now += 1;
    expect(await ask("d")).toMatchObject({ ready: true });
  });

  it("estimates the wait from how fast players have been leaving", async () => {
    const { ledger, clock, ask } = await fullGame("c", "d", "e", "f", "g");
    for (const name of ["a", "b"]) {
      ledger.release(name);
      await ledger.count();
      clock.now += 10_000;
    }
    expect(await ask("g")).toMatchObject({ position: 5, estimatedWaitSeconds: 30 });
  });

  it("gives no place to someone who may not queue, or has left", async () => {
    const { ledger } = await fullGame("c");
    expect(await ledger.claim(arrival("d"), false)).toBe("full");
    expect(await ledger.queued()).toEqual([arrival("c")]);
    await ledger.leaveQueue(["c"]);
    expect(await ledger.queued()).toEqual([]);
  });

  it("counts a whole IPv6 /64 as one address, and frees its share", async () => {
    const ledger = await open({ maxPlayers: 9, maxPerAddress: 1 }, Date.now);
    expect(await ledger.claim(arrival("a", "2001:db8::1"), true)).toBe("granted");
    expect(await ledger.claim(arrival("b", "2001:db8::2"), true)).toBe("addressLimit");
    expect(await ledger.claim(arrival("c", "2001:db8:0:1::1"), true)).toBe("granted");
    ledger.release("a");
    expect(await ledger.claim(arrival("b", "2001:db8::2"), true)).toBe("granted");
  });
}
