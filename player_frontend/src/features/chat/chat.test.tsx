import { act, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, it, vi } from "vitest";
import { playPanels, setHidden } from "../../components/testing/panel-game";
import { usePanelBadges } from "../../registry/panels";
import { CHANNELS_KEPT, copyToChatTab, MESSAGES_KEPT, useChatStore } from "../../stores/chat-store";
import * as chat from ".";
import { mentions } from "./tabs";

const START = {
  "Char.Info": { name: "Ada" },
  "Comm.Channel.List": {
    channels: [
      { id: "say", name: "Say" },
      { id: "tell", name: "Tell" },
      { id: "ooc", name: "OOC" },
      { id: "trade", name: "Trade", joined: false },
    ],
  },
};
const said = (channel: string, sender: string, text: string) => ({
  "Comm.Channel.Text": { channel, sender, text, timestamp: 1 },
});
const tabs = () => screen.getAllByRole("tab").map((tab) => tab.textContent.trim());
const open = (name: RegExp) => userEvent.click(screen.getByRole("tab", { name }));

it("counts what others said out of sight, and keeps the counts and the tab across a reload", async () => {
  const game = playPanels([chat]);
  const early = [START, said("say", "Bea", "a"), said("ooc", "Bea", "b"), said("ooc", "Ada", "c")];
  const late = [said("say", "Bea", "d"), said("tell", "Bea", "e")];
  for (const packages of early) game.receive(packages);
  expect(tabs()).toEqual(["Say", "Tell", "OOC 1"]);
  await open(/OOC/);
  for (const packages of late) game.receive(packages);
  game.reload(() => [...early, ...late].forEach((packages) => game.receive(packages)));
  expect(tabs()).toEqual(["Say 1", "Tell 1", "OOC"]);
  expect(usePanelBadges.getState().chat).toBe(2);

  setHidden(true);
  game.receive(said("ooc", "Bea", "f"));
  await waitFor(() => expect(tabs()).toContain("OOC 1"));
  setHidden(false);
  expect(tabs()).toContain("OOC");
});

it.each(["new", "attached"] as const)("keeps its counts when a session is %s", async (outcome) => {
  const game = playPanels([chat]);
  const news = said("ooc", "Bea", "b");
  game.receive({ ...START, ...news });
  act(() => game.bus.emit("reset", { outcome }));
  if (outcome === "attached") game.receive(news, { origin: "restored" });
  act(() => game.bus.emit("system", { text: "Back.", level: "info" }));
  await waitFor(() => expect(tabs()).toContain("System 1"));
  game.receive(START);
  await waitFor(() => expect(tabs()).toEqual(["Say", "Tell", "OOC 1", "System 1"]));
});

it("keeps the server's notices in a tab, though they alone bring up no panel", async () => {
  const game = playPanels([chat]);
  act(() => game.bus.emit("system", { text: "Back at ten.", level: "info" }));
  expect(screen.queryByRole("region", { name: "Chat" })).toBeNull();
  game.receive(START);
  await waitFor(() => expect(tabs()).toEqual(["Say", "Tell", "OOC", "System 1"]));
  await open(/System/);
  expect(screen.getByRole("listitem").textContent).toContain("Back at ten.");
  expect(screen.queryByRole("textbox")).toBeNull();
});

it("speaks, joins and leaves in the game's spelling, and sends a tell to whom it was begun for", async () => {
  const game = playPanels([chat]);
  game.receive({ ...START, ...said("tell", "Bea", "psst") });
  await userEvent.type(screen.getByLabelText("Message Say"), "hi{Enter}");
  await open(/Tell/);
  await userEvent.type(screen.getByLabelText("Your tell"), "a secret");
  game.receive(said("tell", "Cal", "hello"));
  await screen.findByText("hello");
  await userEvent.keyboard("{Enter}");
  for (const name of ["Join Trade", "Leave OOC"]) {
    await userEvent.click(screen.getByRole("button", { name: "Channel options" }));
    await userEvent.click(screen.getByRole("menuitem", { name }));
  }
  await waitFor(() =>
    expect(game.sent).toEqual(["+say hi", "page Bea=a secret", "addcom trade", "delcom ooc"]),
  );
});

it("names a speaker once, whether or not the game's sentence does", () => {
  const game = playPanels([chat]);
  game.receive({ ...START, ...said("say", "Bea", "Bea says 'one'") });
  game.receive(said("say", "Ada", "You say 'two'"));
  game.receive(said("say", "Bea", "three, ada"));
  expect(
    [...document.querySelectorAll("[role=listitem] p")].map((line) => line.textContent),
  ).toEqual(["Bea says 'one'", "You say 'two'", "Mentions you: Bea three, ada"]);
});

it("notifies of tells and mentions only while hidden, and never of scrollback", () => {
  const shown: string[] = [];
  const Notification = Object.assign(
    function (title: string) {
      shown.push(title);
    },
    { permission: "granted" },
  );
  vi.stubGlobal("Notification", Notification);
  vi.stubGlobal("isSecureContext", true);
  const game = playPanels([chat]);
  game.receive({ ...START, ...said("tell", "Cal", "seen") });
  setHidden(true);
  game.receive(said("tell", "Cal", "old"), { origin: "restored" });
  for (const packages of [
    said("tell", "Ada", "mine"),
    said("ooc", "Bea", "nothing"),
    said("tell", "Bea", "psst"),
    said("ooc", "Bea", "where is Ada?"),
  ]) {
    game.receive(packages);
  }
  expect(shown).toEqual(["Tell from Bea", "Bea mentioned you on OOC"]);
});

it("gives a trigger's lines a tab that takes no reply, and bounds what it keeps", async () => {
  playPanels([chat]).receive(START);
  act(() => {
    copyToChatTab("Loot", "a coin");
    for (let line = 0; line <= MESSAGES_KEPT; line++) copyToChatTab("SAY", `line ${line}`);
  });
  expect(useChatStore.getState().messages.get("say")?.[0]?.text).toBe("line 1");
  expect(screen.getAllByRole("listitem").length).toBeLessThan(60);
  await open(/Loot/);
  expect(screen.getByText("a coin")).toBeDefined();
  expect(screen.queryByRole("textbox")).toBeNull();

  act(() => {
    for (let tab = 1; tab < CHANNELS_KEPT; tab++) copyToChatTab(`tab ${tab}`, "text");
  });
  const { messages } = useChatStore.getState();
  expect([messages.size, messages.has("Loot"), messages.has("say")]).toEqual([
    CHANNELS_KEPT,
    false,
    true,
  ]);
});

it.each([
  ["Ada", "hello, ADA!", true],
  ["Ada", "\x1b[1mAda\x1b[0m", true],
  ["Ada", "in Canada, Adam", false],
  ["Zoë", "Zoë's turn", true],
  ["A.a", "Ada", false],
])("finds %s in %j: %s", (name, text, expected) => {
  expect(mentions({ channel: "say", text, timestamp: 0 }, name)).toBe(expected);
});
