import { expect, it } from "vitest";
import { hearing } from "../../testing/rules";
import { bookFor, read, skips } from "../testing/reading";
import { tintinHighlight } from "./colours";
import { tintinKey } from "./keys";

it.each([
  ["#action {%2 hits %1} {a %1 %2}", "x hits y z", ["a y z x"]],
  ["#action {^%0 says %1} {a %0 %1}", "x says y", ["a x y"]],
  ["#action {%iHP: %d/%!d {(a|b)c} %*} {a %1 %2 %3 %4}", "hp: 1/2 bc d", ["a 1 bc b d"]],
  ["#action {2 * 3\\$ [ok]} {a\\;b 5%}", "is 2 * 3$ [ok]?", ["a;b 5%"]],
  ["#action {^%+2..3d$} {#showme <118>got %1}", "123", [{ type: "echo", text: "got 123" }]],
  ["#action {~^You %1 hit} {a %1}", "You nearly hit", ["a nearly"]],
  ["#action {x} {old}\n#ACT x {new}", "x", ["new"]],
  ["/* /* note */\n#action {x} {off} */\n#action {^x} {on}", "x", ["on"]],
  ["/action {x} {/2 {a;b};/send {3n}}", "x", ["a", "b", "a", "b", "3n"]],
])("%s", async (script, line, steps) => {
  expect(await hearing(bookFor(script), line)).toEqual(steps);
});

it.each([
  ["\\eOP", "F1"],
  ["\\e[24;5~", "Ctrl+F12"],
  ["\\e\\e[A", "Alt+ArrowUp"],
  ["\\eOk", "NumpadAdd"],
  ["\\cg", "Ctrl+G"],
  ["\\C-f", "Ctrl+F"],
  ["\\eS", "Alt+Shift+S"],
])("knows the key %s", (sequence, key) => expect(tintinKey(sequence)).toBe(key));

it.each([
  ["red b Blue", { fg: 1, bg: 12 }],
  ["light green underscore", { fg: 10, underline: true }],
  ["<138>", { fg: 11 }],
  ["<faa>", { fg: 196 }],
  ["<F0f0>", { fg: "#00ff00" }],
])("knows the colour %s", (words, look) =>
  expect(tintinHighlight(words)).toEqual({ type: "highlight", ...look }),
);

it.each([
  ["#config {a} {b}\n#config {c} {d}\n#pathdir n s\n#pathdir s n", ["1 setting", "3 setting"]],
  ["#alias {o} {#send {order pet \\};%0}", ["1 syntax"]],
  ["#showme Loaded", ["1 loose"]],
  ["#gag {~\\e[1;31mx}\n#gag {~%*[32my}", ["1 colour", "2 colour"]],
  ["#alias {a} {#delay $time {b}}", ["1 script"]],
])("skips %j", (script, skipped) => expect(skips(script)).toEqual(skipped));

it("names the file that a script reads", () => {
  expect(read("#read maps.tin").skipped).toMatchObject([{ label: "#read maps.tin" }]);
});
