import { expect, it } from "vitest";
import { GA, will, wont } from "../testing/bytes";
import { TestLink } from "../testing/test-link";

const [SECURE, LOCKED, NEXT, ALWAYS_SECURE] = ["\x1b[1z", "\x1b[2z", "\x1b[4z", "\x1b[6z"];
const agreed = () => new TestLink().feed(will("MXP"));
const bothWays = (input: string) => [agreed().feed(input), agreed().feedBytewise(input)];

it.each([
  [
    "what only looks like markup",
    "salt & pepper <3, a<b, <20hp> AT&T &x;",
    ["salt & pepper <3, a<b, <20hp> AT&T &x;"],
  ],
  ["a placeholder in open text", "connect <name> <password>", ["connect <name> <password>"]],
  ["entities", "&lt;b&gt; &quot;&#65;&eacute;&#27;&amp;amp;", ['<b> "Aé&amp;']],
  ["the game's entities", `${SECURE}<!ENTITY Hp '20'><!EN On "<b>">&On;&Hp; &hp;`, ["20 &hp;"]],
  [
    "tags that we don't draw",
    `${SECURE}<IMAGE 'a>b' URL="x"><Odd>hi</Odd><!-- it's <b> -->`,
    ["hi"],
  ],
  ["a line of definitions", `${SECURE}<!ELEMENT X '<B>'>\r\nhi`, ["hi"]],
  ["locked text", `${LOCKED}<b>&lt;\r\n<b>x`, ["<b>&lt;", "x"]],
  ["a break", `${SECURE}a<BR>b`, ["a", "b"]],
  ["a tag that never ends", `${SECURE}a <send href="x\r\nb`, ['a <send href="x', "b"]],
  ["an entity that holds itself", `${SECURE}<!EN a "&a;&a;&a;">&a;ok`, ["ok"]],
  ["an element that holds itself", `${SECURE}<!EL a "<a><a><a>"><a>ok</a>`, ["ok"]],
])("reads %s", (_case, input, lines) => {
  for (const game of bothWays(`${input}\r\n`)) expect(game.plainLines).toEqual(lines);
});

it.each([
  ["<B>a</B>b", ["\x1b[1ma\x1b[22mb"]],
  [
    "\x1b[32m<COLOR red #000080>a</COLOR>b\x1b[0m",
    ["\x1b[32m\x1b[38;2;255;0;0m\x1b[48;2;0;0;128ma\x1b[49m\x1b[32mb\x1b[0m"],
  ],
  ["<FONT COLOR=constructor>a</FONT>", ["a"]],
  ["<u>a\r\nb", ["\x1b[4ma\x1b[24m", "b"]],
  [`${ALWAYS_SECURE}<i>a\r\nb</i>`, ["\x1b[3ma\x1b[0m", "\x1b[3mb\x1b[23m"]],
])("turns %j into SGR", (input, lines) => {
  for (const game of bothWays(`${input}\r\n`)) expect(game.lines).toEqual(lines);
});

it.each([
  [`${SECURE}Go <send>\x1b[1mnorth  </send>`, [{ label: "north", command: "north" }]],
  [`${NEXT}<SEND HREF="help x">x${NEXT}</SEND>`, [{ label: "x", command: "help x" }]],
  [`\x1b[7z${NEXT}<send>n${NEXT}</send> <b>`, [{ label: "n", command: "n" }]],
  [
    `${SECURE}<send "buy &text;|eat it" "Menu|Buy|Eat">pie</send>`,
    [{ label: "pie", command: "buy pie", hint: "Buy" }],
  ],
  [
    `${SECURE}<send "tell Al " PROMPT>Al</send>`,
    [{ label: "Al", command: "tell Al ", prompt: true }],
  ],
  [`${SECURE}<send "a&#10;quit">x</send>`, [{ label: "x", command: "a quit" }]],
  [
    `${SECURE}<a href="https://a.example/?a=1&amp;b">web</a>`,
    [{ label: "web", url: "https://a.example/?a=1&b" }],
  ],
  [`${SECURE}<a href="javascript:alert(1)">web</a>`, []],
  ['<send href="give all">a forged link</send>', []],
  [`${SECURE}secure\r\n<send>open again</send>`, []],
  [`${ALWAYS_SECURE}<send>unclosed\r\nlater`, [{ label: "unclosed", command: "unclosed" }]],
  [
    `${ALWAYS_SECURE}<!ELEMENT It '<SEND HREF="&verb; &quot;&name;&quot;">' ATT='name verb=get'>\r\n😀\r\n<IT "a jug">Jug</It> <It cup verb=fill>Cup</It>`,
    [
      { label: "Jug", command: 'get "a jug"' },
      { label: "Cup", command: 'fill "cup"' },
    ],
  ],
])("finds the links of %j", (input, links) => {
  for (const game of bothWays(`${input}\r\n`)) {
    expect(game.links).toEqual(links);
    expect(game.plainLines.join()).not.toMatch(/<\/?(send|a|it)\b/i);
  }
});

it("marks a fight as combat", () => {
  const game = agreed().feed(ALWAYS_SECURE, "<!EL F EMPTY FLAG='Fight'><F>Ow!</F>\nCalm.\n");
  expect(game.channelLines).toEqual(["combat: Ow!", "main: Calm."]);
});

it("answers the game's questions, but not a player's", () => {
  const game = agreed();
  game.takeSent();
  expect(game.feed("<VERSION>\n").takeSent()).toHaveLength(0);
  expect(game.feed(SECURE, "<VERSION><SUPPORT send image>\n").takeSent().toString()).toBe(
    `${SECURE}<VERSION MXP=1.0 CLIENT=MAID VERSION=1.2.3>\r\n${SECURE}<SUPPORTS +send -image>\r\n`,
  );
});

it("plays a sound tag", () => {
  const game = agreed().feed(SECURE, "<SOUND bell.ogg V=20>\n");
  expect(game.latest("Client.Media.Play")).toEqual({ name: "bell.ogg", type: "sound", volume: 20 });
});

it("holds back nothing of a prompt, and stops when the game withdraws it", () => {
  const game = agreed().feed("hp <", GA);
  expect(game.shownPrompt).toBe("hp <");
  expect(game.feed(wont("MXP"), "<b>\n").lines).toEqual(["hp <", "<b>"]);
});

it("bounds what definitions can multiply the input by", async () => {
  const game = agreed().feed(
    ALWAYS_SECURE,
    `<!EN a "${"x".repeat(4000)}"><!EN b "${"&a;".repeat(1000)}">`,
  );
  await game.feed("&b;".repeat(1000), "\nafter\n").drained();
  expect(game.lines.join("").length).toBeLessThan(400_000);
  expect(game.lines.at(-1)).toBe("after");
});
