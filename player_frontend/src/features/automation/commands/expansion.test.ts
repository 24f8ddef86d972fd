import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { alias, bookOf, group, hearing, rule, send, trigger, typing } from "../testing/rules";
import { escapeTemplate } from "./template";

const book = bookOf([
  group([
    alias("k", "kill %1"),
    alias("gt", "get %1 from %2\nsay %0"),
    alias("ws", "wield sword"),
    alias("twice", "%0;%0"),
    alias("t", "#var target %1;kill $target"),
    alias("look", "\\look %0;exits"),
    alias("foo", "foo"),
    alias("give * to *", "hand %2 %1", { match: "wildcard" }),
    alias("^h(\\d)$", "cast heal%{1}0", { match: "regex" }),
    alias("off", "never", { enabled: false }),
    alias("verbatim", [{ type: "send", text: "k 3n\\;#x", raw: true }]),
    ...[1, 2, 3, 4, 5].map((level) => alias(`d${level}`, `d${level + 1}`)),
    alias("d0", "d1"),
    rule("variable", { name: "bag", value: "sack;3n" }),
    rule("macro", { name: "Home", key: "", delay: 2, actions: [send("k rat\nrecall")] }),
    trigger("* tells you '*'", "%2\nreply %2\nk %2\ntwice %2\n#2 %2\nk%2", { match: "wildcard" }),
  ]),
]);

describe("a typed line", () => {
  it.each([
    ["k rat", ["kill rat"]],
    ["k", ["kill"]],
    ["kick", ["kick"]],
    ["gt coin  bag", ["get coin from bag", "say coin  bag"]],
    ["ws now", ["wield sword now"]],
    ["twice k rat", ["kill rat", "kill rat"]],
    ["look sign", ["look sign", "exits"]],
    ["give a bun to Dab", ["hand Dab a bun"]],
    ["h5", ["cast heal50"]],
    ["off", ["off"]],
    ["verbatim", ["k 3n;#x"]],
    ["d1", ["d6"]],
    ["n; k rat ;;s", ["n", "kill rat", "s"]],
    ["dig Hall\\;hall", ["dig Hall;hall"]],
    ["k rat\\;drop all", ["kill rat;drop"]],
    [";waves; twice", [";waves; twice"]],
    ["3n2e", ["n", "n", "n", "e", "e"]],
    ["2(NE)d 2u", ["ne", "ne", "d", "u", "u"]],
    ["news", ["news"]],
    ["use 2n", ["use 2n"]],
    ["12", ["12"]],
    ["0n", ["0n"]],
    ["#2 k rat", ["kill rat", "kill rat"]],
    ["#123", ["#123"]],
    ["#constructor x", ["#constructor x"]],
    ["open $bag", ["open sack;3n"]],
    ["say \\$bag costs $5, $constructor or 100%1", ["say $bag costs $5, $constructor or 100%1"]],
    ["\\k rat", ["k rat"]],
    ["\\\\An emit", ["\\\\An emit"]],
    ["connect Rowan pa;ss$bag", ["connect Rowan pa;ss$bag"]],
    ["", [""]],
    ["  say  hi ", ["  say  hi "]],
    ["t gull", [{ type: "set", name: "target", text: "gull" }, "kill gull"]],
    ["#play home", ["kill rat", { type: "wait", seconds: 2 }, "recall"]],
    ["#alias x {a;b $bag}", [{ type: "alias", name: "x", text: "a;b $bag" }]],
    ["#VARIABLE {foe} {a rat}", [{ type: "set", name: "foe", text: "a rat" }]],
    ["#group My rules OFF", [{ type: "group", name: "My rules", enabled: false }]],
  ])("%j makes %j", async (line, steps) => {
    expect(await typing(book, line)).toEqual(steps);
  });

  it.each([
    ["dig Hall;hall", { separator: "" }, ["dig Hall;hall"]],
    ["think a\\;b", { separator: "" }, ["think a\\;b"]],
    ["a;b;;c\\;;d", { separator: ";;" }, ["a;b", "c;;d"]],
    ["n;say hi; there", { sparesSpeech: true }, ["n", "say hi; there"]],
    ["3n", { speedwalks: false }, ["3n"]],
  ])("%j with %j makes %j", async (line, syntax, steps) => {
    expect(await typing(book, line, syntax)).toEqual(steps);
  });

  it.each([
    ["foo", "depth"],
    ["d0", "depth"],
    ["#21 smile", "count"],
    ["#999 #999 #999 #echo", "count"],
    ["501n", "walk"],
    ["#play nothing", "noMacro"],
    ["#wait soon", "usage"],
    ["#var 1x y", "usage"],
  ])("%j is stopped for its %s", async (line, reason) => {
    await expect(typing(book, line)).rejects.toMatchObject({ reason });
  });

  it("may walk further than twenty steps, and send twenty commands besides", async () => {
    expect(await typing(book, "500n;#20 smile")).toHaveLength(520);
  });
});

describe("the game's text", () => {
  const hostile = fc
    .array(
      fc.constantFrom(";", "drop all", "k rat", "3n", "#stop", "$bag", "%1", "\\", "foo", " "),
      { minLength: 1 },
    )
    .map((parts) => parts.join("").trim())
    .filter((text) => text !== "");

  it("is never expanded, however it is passed on", async () => {
    await fc.assert(
      fc.asyncProperty(hostile, async (text) => {
        const firstWord = text.split(" ")[0];
        expect(await hearing(book, `Eve tells you '${text}'`)).toEqual([
          text,
          `reply ${text}`,
          `kill ${firstWord}`,
          ...Array(4).fill(text),
          `k${text}`,
        ]);
      }),
    );
  });

  it("comes back whole from a template that escapes it", async () => {
    await fc.assert(
      fc.asyncProperty(hostile, async (text) => {
        const escaped = bookOf([
          group([alias("x", `say ${escapeTemplate(text)}`), ...book.all("variable")]),
        ]);
        expect(await typing(escaped, "x")).toEqual([`say ${text}`]);
      }),
    );
  });
});
