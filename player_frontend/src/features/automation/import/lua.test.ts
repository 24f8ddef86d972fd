import { expect, it } from "vitest";
import { hearing, typing } from "../testing/rules";
import { bookFor, skips } from "./testing/reading";

const mudletScript = (script: string) =>
  `<MudletPackage><AliasPackage><Alias isActive="yes"><regex>^x (.*)</regex><script><![CDATA[${script}]]></script></Alias></AliasPackage></MudletPackage>`;

const mudletTrigger = (script: string) =>
  `<MudletPackage><TriggerPackage><Trigger isActive="yes"><script>${script}</script>
    <regexCodeList><string>rat</string></regexCodeList></Trigger></TriggerPackage></MudletPackage>`;
const wait = (seconds: number) => ({ type: "wait", seconds });

it("is recognised when it only sends", async () => {
  const script = `--[[ send("no") ]] send "a"; send([[b "c"]]) expandAlias('2n') send("d\\"" .. matches[2] .. 1)`;
  expect(await typing(bookFor(mudletScript(script)), "x y")).toEqual([
    "a",
    'b "c"',
    "n",
    "n",
    'd"y1',
  ]);
});

it.each([
  'send("a") os.execute("b")',
  'send(("a"):rep(3))',
  'send("a" .. f())',
  'send("a"',
  "x = true",
  "x = y.z",
  "tempTimer(1, later)",
  `local a = "x" ${"a=a..a ".repeat(16)}`,
  'tempTimer(1, function() send("a")',
  'tempTimer(x, [[send("a")]])',
  'selectCurrentLine() fg("red")',
])("is skipped when it is %s", (script) =>
  expect(skips(mudletScript(script))).toEqual(["1 script"]),
);

it.each([
  ['local foe = matches[2] foe = "big " .. foe send("kill " .. foe)', ["kill big y"]],
  [
    'tempTimer(3, [[send("c")]]) tempTimer(0.5, function() send("b") end) send("a")',
    ["a", wait(0.5), "b", wait(2.5), "c"],
  ],
  ['fg("red") decho("<0,9,0>hi") resetFormat()', [{ type: "echo", text: "hi" }]],
])("follows %s", async (script, steps) => {
  expect(await typing(bookFor(mudletScript(script)), "x y")).toEqual(steps);
});

it("puts off what MUSHclient's DoAfter sends", async () => {
  const file = `<aliases><alias match="x *" enabled="y" send_to="12">
    <send>DoAfter(2, "wake %1") Send("sleep")</send></alias></aliases>`;
  expect(await typing(bookFor(file), "x y")).toEqual(["sleep", wait(2), "wake y"]);
});

it.each([
  ['selectString(line, 1) fg("red") setBold(true)', { wholeLine: true, fg: 9, bold: true }],
  ["selectCurrentLine() setFgColor(255, 8, 0)", { wholeLine: true, fg: "#ff0800" }],
  ['selectString(matches[1], 1) bg("navy") deselect() fg("red")', { wholeLine: false, bg: 4 }],
  ['selectString("rat", 1) setUnderline(true)', { wholeLine: false, underline: true }],
])("makes a highlight of %s", (script, look) => {
  const [trigger] = bookFor(mudletTrigger(`${script} resetFormat()`)).all("trigger");
  expect(trigger?.actions).toEqual([{ type: "highlight", ...look }]);
});

it("makes no highlight of other words than a trigger matched", () => {
  expect(skips(mudletTrigger('selectString("cat", 1) fg("red")'))).toEqual(["1 script"]);
});

it("fires a Mudlet trigger once for a line that several of its patterns match", async () => {
  const file = `<MudletPackage><TriggerPackage><Trigger isActive="yes"><script>send("a;b")</script>
    <regexCodeList><string>rat.</string><string>^A r</string></regexCodeList>
    <regexCodePropertyList><integer>0</integer><integer>1</integer></regexCodePropertyList>
  </Trigger></TriggerPackage></MudletPackage>`;
  const heard = await Promise.all(
    ["A rat.", "No rat.", "No rats"].map((line) => hearing(bookFor(file), line)),
  );
  expect(heard).toEqual([["a", "b"], ["a", "b"], []]);
});
