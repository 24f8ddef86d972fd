import { expect, it, vi } from "vitest";
import { setSetting } from "../../../stores/settings-store";
import texts from "../locales/en.json";
import { allGroups } from "../rules/groups";
import { stacking } from "../settings";
import { sent, pass, shown, say, type, enter, setUpEngineTests } from "../testing/playing";
import { alias } from "../testing/rules";

setUpEngineTests();

async function define(...lines: string[]) {
  for (const line of lines) {
    await type(line);
    await vi.dynamicImportSettled();
  }
}

it("make rules, replace them and remove them", async () => {
  await enter([alias("k", "kill")]);
  await define(
    "#action {^%1 waves} {nod}",
    "#ACT {^%1 waves} {bow %1;#wait 1;smile}",
    "#sub {waves} {nods}",
    "#high waves red",
    "#gag The wind",
    "#tick {idle} {save} {5}",
  );
  await say("Ann waves\nThe wind howls");
  await pass(5000);
  expect(sent).toEqual(["bow Ann", "smile", "save"]);
  expect(shown().slice(6)).toEqual(["Ann nods"]);

  await define(
    "#unaction {^%1 waves}",
    "#unsub waves",
    "#ungag The wind",
    "#untick idle",
    "#unalias k",
  );
  expect(allGroups()[0]!.rules).toMatchObject([{ actions: [{ type: "highlight" }] }]);
});

it("take an alias in braces as a line of a script", async () => {
  await enter([]);
  setSetting(stacking, "off");
  await define("#ALIAS {look} {look;exits} {5}", "#alias {go %1 by %2} {\\ride %2;%1}");
  await define("#alias ride no", "look", "go north by mule");
  expect(sent).toEqual(["look", "exits", "ride mule", "north"]);
});

it.each([
  ["#action {a} {b", "braces"],
  ["#action {a} {#if {1} {b}}", "nothing here like #if"],
  ["#action a b;c", "braces"],
  ["#action {Password:} {s3cret}", "may hold a password"],
  ["#gag", "no pattern"],
  ["#ungag rain", "no such rule"],
])("say what is wrong with %s", async (line, words) => {
  await enter([]);
  await define(line);
  expect([shown(), sent, allGroups()[0]!.rules]).toEqual([
    [expect.stringContaining(words)],
    [],
    [],
  ]);
});

it("leave other words to the game, and warn of a semicolon that will not split", async () => {
  await enter([]);
  setSetting(stacking, "off");
  await define("#ticket 4", "#alias gg get all;sac corpse");
  expect([sent, shown().at(-1)]).toEqual([["#ticket 4"], texts.notices.unstacked]);
});
