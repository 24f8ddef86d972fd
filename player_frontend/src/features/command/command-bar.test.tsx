import { act, fireEvent, render, screen, waitFor } from "@testing-library/react";
import i18next from "i18next";
import { initReactI18next } from "react-i18next";
import { beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { useConnectionStore } from "../../connection/connection-store";
import { MessageBus } from "../../connection/message-bus";
import { combine } from "../../lib/teardown";
import { useOpenDialog } from "../../registry/dialogs";
import { focusInput, inputHandlers } from "../../registry/input";
import { announcements } from "../../stores/announcements";
import { replaceSettings } from "../../stores/settings-store";
import { useToastStore } from "../../stores/toast-store";
import { usePromptStore } from "../../stores/transcript-store";
import { CommandBar } from "./command-bar";
import { CommandLine } from "./command-line";
import command from "./locales/en.json";

await i18next.use(initReactI18next).init({ lng: "en", resources: { en: { command } } });
vi.stubGlobal("matchMedia", () => ({ matches: false }));
Element.prototype.scrollIntoView = () => {};

beforeEach(() => {
  localStorage.clear();
  replaceSettings({});
  useConnectionStore.setState({ masked: false, status: "connected" });
  useOpenDialog.setState({ Content: undefined });
});

function Dialogs() {
  const { Content } = useOpenDialog();
  return Content && <Content onClose={() => useOpenDialog.setState({ Content: undefined })} />;
}

function setUp() {
  const connection = { send: vi.fn(() => true), complete: vi.fn(async () => []) };
  const line = new CommandLine({ bus: new MessageBus(), connection, character: { id: "1" } });
  const [handled, spoken] = [[], []];
  onTestFinished(
    combine(
      line.connect(),
      inputHandlers.register({ id: "alias", order: 1, handle: (text) => !!handled.push(text) }),
      announcements.on((text) => spoken.push(text)),
    ),
  );
  render(
    <>
      <CommandBar line={line} />
      <Dialogs />
    </>,
  );
  const input = screen.getByLabelText<HTMLInputElement>("Command");
  const press = (key, more = {}) => fireEvent.keyDown(input, { key, ...more });
  const type = (value) => fireEvent.input(input, { target: { value } });
  const enter = async (value) => {
    type(value);
    press("Enter");
    await act(() => new Promise((resolve) => setTimeout(resolve)));
  };
  const paste = (text) => fireEvent.paste(input, { clipboardData: { getData: () => text } });
  const mask = (masked) => act(() => useConnectionStore.setState({ masked }));
  return { connection, line, handled, spoken, input, press, type, enter, paste, mask };
}

const lastToast = () => useToastStore.getState().toasts.at(-1).text;

it.each([
  [{}, ["cast 'heal'", ""]],
  [{ repeatOnEnter: true, straightenQuotes: false }, ["cast ‘heal’", "cast ‘heal’"]],
])("with the settings %o, enters %j", async (settings, lines) => {
  replaceSettings(settings);
  const { enter, handled } = setUp();
  await enter("cast ‘heal’");
  await enter("");
  expect(handled).toEqual(lines);
});

it.each([{ isComposing: true }, { keyCode: 229 }])("sends nothing on Enter with %o", (ime) => {
  const { type, press, input } = setUp();
  type("にほ");
  press("Enter", ime);
  expect(input.value).toBe("にほ");
});

it("keeps a line that is too long in the input, and says why", async () => {
  const { enter, input, handled } = setUp();
  await enter("x".repeat(2001));
  expect([input.value.length, handled]).toEqual([2001, []]);
  expect(lastToast()).toContain("2,001 characters");
});

it("keeps 500 lines of history", () => {
  const { line } = setUp();
  for (let number = 1; number <= 501; number++) line.history.add(String(number));
  for (const ignored of ["501", " "]) line.history.add(ignored);
  const { lines } = JSON.parse(localStorage.getItem("maid.history.1"));
  expect([lines.length, lines[0], lines.at(-1)]).toEqual([500, "2", "501"]);
});

it("lets no alias, history, repeat or completion touch a password", async () => {
  replaceSettings({ repeatOnEnter: true });
  const { enter, type, press, mask, line, input, connection, handled } = setUp();
  type("connect Name s3c");
  press("Tab");
  expect(line.completion.useState.getState().busy).toBe(false);
  await enter("connect Name s3cret");
  mask(true);
  act(() => focusInput("tell Maud "));
  await enter("s3cret");
  mask(false);
  expect(input.value).toBe("tell Maud ");
  await enter("");
  expect(connection.send.mock.calls).toEqual([
    ["connect Name s3cret", { masked: false }],
    ["s3cret", { masked: true }],
  ]);
  expect([handled, line.history.lines]).toEqual([[""], []]);
});

it("takes a password out of the history that was typed ahead of the game's asking", async () => {
  const { enter, mask, line } = setUp();
  await enter("Ann");
  await enter("s3cret");
  act(() => useConnectionStore.setState({ commands: [{ shown: "s3cret", status: "pending" }] }));
  onTestFinished(() => useConnectionStore.setState({ commands: [] }));
  mask(true);
  expect(line.history.lines).toEqual(["Ann"]);
  expect(localStorage.getItem("maid.history.1")).not.toContain("s3cret");
});

it("treats the answer to an unmasked password prompt as masked", async () => {
  const { enter, connection } = setUp();
  usePromptStore.setState({ prompt: { text: "Password: " } });
  onTestFinished(() => usePromptStore.setState({ prompt: undefined }));
  await enter("s3cret");
  expect(connection.send).toHaveBeenCalledWith("s3cret", { masked: true });
});

it("keeps a password secret when the player unmasks to check it, before or after typing", async () => {
  const { enter, type, mask, line, connection } = setUp();
  mask(true);
  type("s3cre");
  fireEvent.click(screen.getByRole("button", { name: /Unmask/ }));
  await enter("s3cret");
  expect(connection.send).toHaveBeenCalledWith("s3cret", { masked: true });
  await enter("s3cret again");
  expect(localStorage.getItem("maid.history.1")).toBeNull();
  mask(false);
  expect(line.history.lines).toEqual([]);
});

it("asks once for rapid Tabs, offers the game's words, and announces them", async () => {
  const { type, press, input, connection, spoken } = setUp();
  connection.complete.mockResolvedValue(["kettle", "ketchup"]);
  type("get k");
  press("Tab");
  press("Tab");
  await screen.findByRole("listbox");
  expect(input.value).toBe("get ket");
  press("ArrowUp");
  expect(input.value).toBe("get ketchup");
  expect(connection.complete.mock.calls).toEqual([["get k"]]);
  expect(spoken).toEqual(["2 completions: kettle, ketchup", "ketchup"]);
  expect(press("Tab", { shiftKey: true })).toBe(true);
});

it("ignores words that come after the player has typed on", async () => {
  const { type, press, input, connection } = setUp();
  let answer;
  connection.complete.mockReturnValue(new Promise((resolve) => (answer = resolve)));
  type("get k");
  press("Tab");
  await waitFor(() => expect(connection.complete).toHaveBeenCalled());
  type("get knife");
  await act(async () => answer(["kettle"]));
  expect(input.value).toBe("get knife");
});

it("keeps the pasted lines that could not be sent", async () => {
  const { type, paste, connection } = setUp();
  connection.send.mockImplementation((text) => text !== "b");
  type("say ");
  paste("a\nb\nconnect Name s3cret");
  fireEvent.click(await screen.findByRole("button", { name: "Send all" }, { timeout: 20_000 }));
  expect(connection.send.mock.calls).toEqual([["say a"], ["b"]]);
  expect(screen.getAllByRole("listitem").map((item) => item.textContent)).toEqual([
    "b",
    "connect Name ********",
  ]);
});

it("previews nothing that is pasted into a password field", () => {
  const { paste, mask } = setUp();
  mask(true);
  paste("s3cret\nmore");
  expect(useOpenDialog.getState().Content).toBeUndefined();
  expect(lastToast()).toContain("a password is one line");
});
