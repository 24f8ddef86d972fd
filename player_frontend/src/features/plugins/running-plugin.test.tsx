import { act, render, screen } from "@testing-library/react";
import { beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { GMCPRouter } from "../../connection/gmcp-router";
import { createMessageBus } from "../../connection/message-bus";
import crafting from "../../plugins/crafting";
import { submitInput } from "../../registry/input";
import { panels } from "../../registry/panels";
import { speakEnglish } from "../../testing/english";
import { pluginIn } from "./load-plugin";
import { maySubscribe } from "./permissions";
import { RunningPlugin } from "./running-plugin";

beforeAll(async () => {
  await speakEnglish();
  vi.spyOn(console, "warn").mockImplementation(() => {});
});

const plugin = (permissions, onLoad, id = "test") => ({
  manifest: { ...crafting.manifest, id, permissions },
  onLoad,
});

function host(...plugins) {
  const bus = createMessageBus();
  const connection = { send: vi.fn(), subscribe: vi.fn(), sendPackage: vi.fn() };
  const running = plugins.map((each) => new RunningPlugin(each, { bus, connection }));
  onTestFinished(() => running.forEach((each) => each.stop()));
  render(panels.all().map(({ id, Content }) => <Content key={id} />));
  const arrive = (name, data) => act(() => new GMCPRouter(bus).dispatch({ package: name, data }));
  return { connection, running, arrive };
}

it.each([
  [["read:vitals"], "vitals", true],
  [["read:room"], "gmcp:Room.Players", true],
  [["read:gmcp:Craft.*"], "gmcp:Craft.Recipe", true],
  [["read:gmcp:Quest.List"], "gmcp:Quest", false],
  [["read:gmcp:Craft"], "gmcp:Crafty.Secrets", false],
  [["read:vitals"], "inventory", false],
  [["read:chat"], "text", false],
  [["read:text"], "constructor", false],
])("with %j, subscribing to %s is %s", (permissions, event, allowed) => {
  expect(maySubscribe(permissions, event)).toBe(allowed);
});

it("names what a module lacks", () => {
  expect(() => pluginIn({ default: { manifest: { id: "x" }, onLoad() {} } })).toThrow(
    '"manifest.name"',
  );
});

it("stops a plugin that throws, and no other", () => {
  const onUnload = vi.fn();
  const broken = plugin(["read:vitals"], (api) => {
    api.registerPanel({ id: "a", html: "<b>fine</b>" });
    api.subscribe("vitals", (data) => {
      data.hp = -1;
      throw new Error("oops");
    });
  });
  const sound = plugin(
    ["read:vitals"],
    (api) => {
      const panel = api.registerPanel({ id: "a" });
      api.subscribe("vitals", ({ hp }) =>
        panel.setHtml(`<p>${hp} left</p><img src=x onerror=alert(1)>`),
      );
    },
    "sound",
  );
  const { arrive } = host({ ...broken, onUnload }, sound);
  arrive("Char.Vitals", { hp: 5 });
  expect(document.body.textContent).toBe("This plugin has stopped: oops5 left");
  expect(document.querySelector("img")).toBeNull();
  expect(onUnload).toHaveBeenCalledOnce();
});

it("holds a plugin to the permissions that it was started with", () => {
  const greedy = plugin([], (api) => {
    greedy.manifest.permissions.push("read:chat");
    api.subscribe("chat", () => {});
  });
  expect(host(greedy).running[0].useFault.getState().reason).toContain('"chat"');
});

it("sends what a command returns only with the permission", async () => {
  const waver = (word) => (api) => api.registerCommand(word, (args) => `wave ${args}`);
  const { connection } = host(
    plugin(["send:commands"], waver("hi")),
    plugin([], waver("yo"), "mute"),
  );
  for (const line of ["yo Bo", "HI Ann", "high five"]) submitInput(connection, line);
  await expect
    .poll(() => connection.send.mock.calls.flat().sort())
    .toEqual(["high five", "wave Ann"]);
});

it("shows recipes as text, and ignores a click that a script makes", () => {
  const { arrive, connection } = host(crafting);
  const recipe = { id: "tea", name: "<i>tea</i>", ready: true, command: "craft tea" };
  arrive("Craft.Recipe", {
    recipes: [{ ...recipe, ingredients: [{ id: "l", name: "leaf", held: 1, required: 2 }] }],
  });
  arrive("Craft.Recipe", { recipes: "malformed" });
  arrive("Craft.Progress", { state: "working", recipeId: "tea", progress: 0.5 });
  expect(screen.getByRole("listitem").textContent).toBe("leaf: 1 of 2");
  expect(screen.getByRole("progressbar", { name: "Making <i>tea</i>" }).value).toBe(0.5);
  screen.getByRole("button", { name: "Make <i>tea</i>" }).click();
  expect(connection.send).not.toHaveBeenCalled();
});

it("sends nothing for a command that answers after the plugin was switched off", async () => {
  const answers = [];
  const slow = plugin(["send:commands"], (api) =>
    api.registerCommand("brew", () => new Promise((resolve) => answers.push(resolve))),
  );
  const { connection, running } = host(slow);
  submitInput(connection, "brew");
  await vi.waitUntil(() => answers.length > 0);
  running[0].stop();
  await act(async () => answers[0]("craft tea"));
  expect(connection.send).not.toHaveBeenCalled();
});
