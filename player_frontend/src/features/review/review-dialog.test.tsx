import { act, fireEvent, render, screen, waitFor } from "@testing-library/react";
import i18next from "i18next";
import { initReactI18next } from "react-i18next";
import { expect, it, onTestFinished, vi } from "vitest";
import reader from "../../components/line-reader/locales/en.json";
import { MessageBus } from "../../connection/message-bus";
import { GameContextProvider } from "../../registry/game-context";
import { announcements } from "../../stores/announcements";
import { replaceSettings } from "../../stores/settings-store";
import { connectTranscriptStore } from "../../stores/transcript-store";
import review from "./locales/en.json";
import ReviewDialog from "./review-dialog";

const resources = { en: { review, "line-reader": reader } };
await i18next.use(initReactI18next).init({ lng: "en", resources });
Element.prototype.scrollIntoView = () => {};

function open(payload, settings = {}) {
  const [bus, connection, onClose] = [new MessageBus(), { send: vi.fn() }, vi.fn()];
  replaceSettings(settings);
  onTestFinished(connectTranscriptStore(bus));
  bus.emit("text", payload);
  render(
    <GameContextProvider value={{ connection }}>
      <ReviewDialog onClose={onClose} />
    </GameContextProvider>,
  );
  return { bus, connection, onClose, text: screen.getByRole("group", { name: "Transcript" }) };
}

it("sends a link's command as it is, and returns to the game", async () => {
  const links = [{ start: 3, end: 8, command: "north;quit" }];
  const { connection, onClose } = open({ text: "Go \x1b[32mnorth\x1b[0m.", links });
  fireEvent.click(screen.getByRole("button", { name: "north" }));
  await waitFor(() => expect(connection.send).toHaveBeenCalledWith("north;quit"));
  expect(onClose).toHaveBeenCalled();
});

it("gives a screen reader each line in one piece, starting at the last", () => {
  const { text } = open({ text: "first\nA \x1b[31mred\x1b[0m door\n" }, { screenReaderMode: true });
  expect(text.querySelector("span")).toBeNull();
  expect(document.activeElement.textContent).toBe("A red door");
});

it("speaks each match, and can leave out the other lines", () => {
  const { text } = open({ text: "one gull\na crab\ntwo gulls" });
  const spoken = vi.fn();
  onTestFinished(announcements.on(spoken));
  const search = screen.getByRole("searchbox");
  fireEvent.change(search, { target: { value: "GULL" } });
  fireEvent.keyDown(search, { key: "Enter" });
  expect(spoken).toHaveBeenCalledWith("one gull", "polite");
  fireEvent.click(screen.getByLabelText("Only matching lines"));
  expect(text.textContent).toBe("one gulltwo gulls");
});

it("shows new lines only when asked, and reads on from the first of them", async () => {
  const { bus, text } = open({ text: "old" });
  act(() => bus.emit("text", { text: "\nnew\nnewer" }));
  const button = await screen.findByText("Show 3 new lines", {}, { timeout: 20_000 });
  expect(text.textContent).toBe("old");
  fireEvent.click(button);
  expect(document.activeElement.textContent).toBe("new");
});
