import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pino } from "pino";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { lacksProgram } from "../../../scripts/find-program.js";
import { GameUnreachableError, type Game } from "../games/game";
import { GIVEN_UP_MS, Scout } from "../games/telnet/scout";
import { STATUS_LIFE_MS } from "../games/telnet/status-board";
import { bytes, doIt, gmcp, sub, will } from "../games/telnet/testing/bytes";
import { listeningGame, until } from "../games/telnet/testing/listening-game";
import { PLAYER, Recording } from "../games/telnet/testing/test-link";
import { temporaryFolder } from "../storage/testing/temporary-database";
import { openRemoteGame } from "./open-remote-game";
import { resolveSettings } from "./settings/resolve";

afterEach(() => void vi.useRealTimers());

async function open(flags: Record<string, unknown>) {
  const game = await openRemoteGame(resolveSettings(flags), pino({ enabled: false }));
  onTestFinished(() => game.stop());
  return game;
}

async function play(game: Game) {
  const seen = new Recording();
  const link = await game.connect(PLAYER, seen);
  onTestFinished(() => link.close());
  return { seen, link };
}

const report = async (game: Game) => {
  const { playable, findings } = await game.diagnose();
  return { playable, text: findings.map(({ topic, text }) => `${topic}: ${text}`).join("\n") };
};

describe("a telnet game", () => {
  it("is played from its greeting to its goodbye, after a PROXY header", async () => {
    const far = await listeningGame((socket) => socket.write("Hello.\r\n"));
    const { seen, link } = await play(await open({ game: far.where, proxyProtocol: true }));
    await until(() => seen.lines.length > 0);
    link.send("quit", () => {});
    await until(() => far.visits[0]!.received.endsWith("quit\r\n"));
    expect(far.visits[0]!.received).toMatch(
      /^PROXY TCP4 203\.0\.113\.9 127\.0\.0\.1 \d+ \d+\r\nquit/,
    );
    far.visits[0]!.socket.end("Bye.");
    await until(() => seen.of("end").length > 0);
    expect(seen.lines).toEqual(["Hello.", "Bye."]);
  });

  it("holds a flood back while paused, and loses none of it", async () => {
    const flood = Array.from({ length: 50_000 }, (_, index) => `line ${index}`);
    const far = await listeningGame(() => {});
    const { seen, link } = await play(await open({ game: far.where }));
    link.setPaused(true);
    await until(() => far.visits[0]);
    far.visits[0]!.socket.end(`${flood.join("\r\n")}\r\n`);
    for (let turn = 0; turn < 50; turn++) await new Promise(setImmediate);
    expect(seen.lines.length).toBeLessThan(5000);
    link.setPaused(false);
    await until(() => seen.of("end").length > 0);
    expect(seen.lines.join() === flood.join()).toBe(true);
  });

  it("that is down gives the player one sentence, and the operator the cure", async () => {
    const far = await listeningGame(() => {});
    far.stop();
    const game = await open({ game: far.where });
    await expect(play(game)).rejects.toThrow(GameUnreachableError);
    expect(await report(game)).toEqual({
      playable: false,
      text: expect.stringContaining("nothing is listening"),
    });
  });

  it("that is down is logged when the sign-in page first asks after it", async () => {
    const far = await listeningGame(() => {});
    far.stop();
    const logged: string[] = [];
    const log = pino({}, { write: (line) => logged.push(line) });
    const game = await openRemoteGame(resolveSettings({ game: far.where }), log);
    await game.survey?.();
    await until(() => logged.length > 0);
    expect(logged[0]).toContain("nothing is listening");
  });

  it.skipIf(lacksProgram("openssl"))(
    "is reached over TLS once its certificate is trusted",
    async () => {
      const [key, cert] = ["key.pem", "cert.pem"].map((name) =>
        path.join(temporaryFolder(), name),
      ) as [string, string];
      const request =
        "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=game -addext subjectAltName=IP:127.0.0.1";
      execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], {
        stdio: "ignore",
      });
      const far = await listeningGame((socket) => socket.write("Secret.\r\n"), {
        key: readFileSync(key),
        cert: readFileSync(cert),
      });
      const game = `telnets://${far.where}`;
      expect((await report(await open({ game }))).text).toContain("--game-ca");
      for (const trust of [{ gameCa: cert }, { gameTlsCheck: false }]) {
        const { seen, link } = await play(await open({ game, ...trust }));
        await until(() => seen.lines.includes("Secret."));
        link.send("hush", () => {});
        await until(() => far.visits.at(-1)!.received === "hush\r\n");
      }
      await expect(open({ game, gameCa: key })).rejects.toThrow("holds no certificate");
    },
  );
});

describe("the sign-in page's survey", () => {
  it("learns the name and count from MSSP, hangs up, and asks again only when they are old", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    let players = 6;
    const far = await listeningGame((socket) => {
      socket.write(will("MSSP"));
      socket.once("data", () =>
        socket.write(sub("MSSP", `\x01NAME\x02Tide\x01PLAYERS\x02${++players}`)),
      );
    });
    const game = await open({ game: far.where });
    await Promise.all([game.survey?.(), game.survey?.()]);
    await until(() => far.visits[0]?.socket.closed);
    await game.survey?.();
    expect([game.describe(), far.visits.length]).toMatchObject([{ name: "Tide", players: 7 }, 1]);
    vi.setSystemTime(Date.now() + STATUS_LIFE_MS);
    await game.survey?.();
    await until(() => game.describe().players === 8);
  });

  it("leaves its connection to the first player when the game has no MSSP, and never asks again", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const far = await listeningGame((socket) =>
      socket.write(bytes(doIt("TTYPE"), will("EOR"), "Hello.\r\n")),
    );
    const game = await open({ game: far.where });
    await game.survey?.();
    await until(() => far.visits[0]?.received);
    const { seen, link } = await play(game);
    await until(() => seen.lines.includes("Hello."));
    link.send("look", () => {});
    await until(() => far.visits[0]!.received.endsWith("look\r\n"));
    expect(far.visits[0]!.received).toBe(
      bytes(will("TTYPE"), doIt("EOR"), "look\r\n").toString("latin1"),
    );
    vi.setSystemTime(Date.now() + STATUS_LIFE_MS);
    await game.survey?.();
    expect(far.visits).toHaveLength(1);
  });

  it("gives no player a connection on which the game has stopped waiting for answers", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const far = await listeningGame((socket) => socket.write(doIt("TTYPE")));
    const game = await open({ game: far.where });
    await game.survey?.();
    await until(() => far.visits[0]?.received);
    vi.setSystemTime(Date.now() + GIVEN_UP_MS);
    const scouted = far.visits[0]!;
    const read = vi.spyOn(Scout.prototype, "data");
    scouted.socket.write("No client detected.\r\n");
    await until(() => read.mock.calls.length > 0);
    const { seen } = await play(game);
    await until(() => scouted.socket.closed && far.visits[1]);
    expect(seen.lines).toEqual([]);
  });

  it("hangs up when a player needs a connection of their own, and hears of MSSP that comes later", async () => {
    const far = await listeningGame(() => {});
    const game = await open({ game: far.where, proxyProtocol: true });
    await game.survey?.();
    await until(() => far.visits[0]);
    const recall = vi.spyOn(Scout.prototype, "recall");
    await play(game);
    await until(() => far.visits[0]!.socket.closed && far.visits[1]?.received);
    expect(recall).toHaveBeenCalled();
    expect(far.visits[1]!.received).toContain("PROXY TCP4 203.0.113.9");
    far.visits[1]!.socket.write(bytes(will("MSSP"), sub("MSSP", "\x01NAME\x02Tide")));
    await until(() => game.describe().name === "Tide");
  });
});

describe("a diagnosis", () => {
  it("tells of the game, its charset, options, dialect and panels", async () => {
    const status = sub("MSSP", "\x01NAME\x02Tide\x01CODEBASE\x02CoffeeMUD 5");
    const greeting = bytes(
      will("GMCP"),
      will("MSSP"),
      status,
      will("CHARSET"),
      sub("CHARSET", "\x01;UTF-8"),
      "Welcome!\r\nName: ",
    );
    const far = await listeningGame((socket) => socket.write(greeting));
    const { playable, text } = await report(await open({ game: far.where }));
    expect(playable).toBe(true);
    for (const fact of [
      '"Welcome!"',
      "TLS: Off",
      "Tide, built on CoffeeMUD 5",
      "UTF-8, negotiated",
      "GMCP (panels)",
      "Dialect: CoffeeMUD",
      "Character, Room, Map, Inventory, Chat",
    ]) {
      expect(text).toContain(fact);
    }
  });

  it.each([
    ["Your site is banned.\r\n", 'hung up after "Your site is banned."'],
    ["SSH-2.0-Server\r\n", "That is no game"],
  ])("fails a port that says %j and hangs up", async (words, fault) => {
    const far = await listeningGame((socket) => socket.end(words));
    expect(await report(await open({ game: far.where }))).toEqual({
      playable: false,
      text: expect.stringContaining(fault),
    });
  });
});

describe("maid.yaml", () => {
  function configWith(yaml: string) {
    const config = path.join(temporaryFolder(), "maid.yaml");
    writeFileSync(config, yaml);
    return config;
  }

  it("maps packages, matches text and respells actions", async () => {
    const config = configWith(String.raw`
gmcp:
  supports: Hero
  requests: Hero.Get {}
  packages:
    Hero.Stats: { to: Char.Vitals, keys: { hp: life.now, maxHp: life.top } }
    Hero.Place:
      - { to: Room.Info, keys: { id: key, exits: ways } }
      - { to: Room.NPCs, list: folk, keys: { name: label } }
patterns:
  prompts: 'Ki:(?<mp>\d+)'
  chat:
    - '^\[(?<channel>\w+)\] (?<sender>\w+): (?<text>.*)'
    - { pattern: '^(a+)+ whispers', channel: tell }
actions: { get: "take {target}", wield: false, channels: { OOC: { speak: "/o {text}" } } }
channels: [OOC]
`);
    const far = await listeningGame((socket) => {
      const place = gmcp("Hero.Place", { key: "k", ways: ["n"], folk: [{ label: "a rat" }] });
      const stats = gmcp("hero.stats", { life: { now: 1, top: 2 }, level: 3 });
      socket.write(
        bytes(will("GMCP"), stats, place, `${"a".repeat(500)}\r\n[OOC] Al: hi\r\nKi:4> `),
      );
    });
    const { seen } = await play(await open({ game: far.where, config }));
    await until(() => seen.shownPrompt === "Ki:4> ");
    expect(seen.latest("Char.Vitals")).toEqual({ hp: 1, maxHp: 2, level: 3, mp: 4 });
    expect(seen.latest("Room.Info")).toEqual({ id: "k", exits: [{ direction: "north" }] });
    expect(seen.latest("Room.NPCs")).toMatchObject({ npcs: [{ name: "a rat", keyword: "rat" }] });
    expect(seen.packages("Comm.Channel.Text")).toMatchObject([
      { channel: "ooc", sender: "Al", text: "hi" },
    ]);
    expect(seen.channelLines[1]).toBe("chat: [OOC] Al: hi");
    expect(seen.latest("Comm.Channel.List")).toEqual({ channels: [{ id: "ooc", name: "OOC" }] });
    expect(seen.latest("Core.Actions")).toMatchObject({
      get: "take {target}",
      channels: { ooc: { speak: "/o {text}" } },
    });
    expect(seen.latest("Core.Actions")).not.toHaveProperty("wield");
    await until(() => /"Hero 1".*Hero\.Get \{\}/s.test(far.visits[0]!.received));
  });

  it.each([
    ["game: http://example.org", /game must be world, host:port/],
    ["encoding: utf-16", /encoding must be auto, or a character set/],
    ["dialect: diku", /dialect must be one of auto, aardwolf/],
    [
      "patterns: { prompt: x }",
      /maid.yaml:1: patterns.prompt: is no key here. Did you mean "prompts"\?/,
    ],
    ["patterns: { prompts: ['(?<hp>'] }", /patterns.prompts.0: is no valid pattern/],
    ["patterns: { prompts: '(?=x)(?<hp>1)' }", /without lookarounds/],
    ["patterns: { prompts: '(?<maxhp>1)' }", /"maxhp" means nothing. Did you mean "maxHp"\?/],
    ["patterns: { prompts: 'HP (1)' }", /captures nothing/],
    ["patterns: { chat: ['says'] }", /names no channel/],
    [
      "actions: { get: 'take {item}' }",
      /actions.get: \{item\} means nothing here. It takes \{target\}/,
    ],
    ["actions:\n  move: {direction}", /actions.move: must be one command in quotes/],
    [
      "gmcp: { packages: { A: { to: Char.Vital } } }",
      /gmcp.packages.A.to: .*Did you mean "Char.Vitals"\?/,
    ],
    [
      "gmcp: { packages: { A: { to: Room.Info, keys: { title: name } } } }",
      /no key "title", and our key goes on the left/,
    ],
  ])("refuses %j, and names the place and the cure", (yaml, message) => {
    expect(() => resolveSettings({ config: configWith(yaml) })).toThrow(message);
  });
});
