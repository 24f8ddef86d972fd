import { fireEvent } from "@testing-library/react";
import { expect, it, onTestFinished, vi } from "vitest";
import { combine } from "../../../lib/teardown";
import { numbers, openPane } from "../testing/open-pane";
import { followMouse } from "./mouse";
import { clearSelection, selectedText } from "./selection";
import { followTouch } from "./touch";

vi.mock("../screen/screen", () => import("../testing/fake-screen"));

const at = (column, row) => ({ clientX: column * 10 + 1, clientY: row * 20 + 10 });

function setUp(...texts) {
  const opened = openPane();
  const { surface, pane } = opened;
  const target = { surface, pane, scrolled: pane, follow: vi.fn() };
  onTestFinished(combine(followMouse(target), followTouch(target), clearSelection));
  opened.print(...texts);
  opened.seen();
  const touch = (type, point) => {
    vi.advanceTimersByTime(10);
    const event = Object.assign(new MouseEvent(type, point), {
      pointerType: "touch",
      isPrimary: true,
    });
    surface.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: performance.now() }));
  };
  return { ...opened, follow: target.follow, touch };
}

it("selects past the top of the screen, holding new output until the button is let go", () => {
  const { surface, print, seen } = setUp(...numbers(1, 9));
  fireEvent.mouseDown(surface, { ...at(1, 1), detail: 1 });
  print("10");
  expect(seen()).toEqual(numbers(6, 9));
  fireEvent.mouseMove(window, at(0, -1));
  vi.advanceTimersByTime(100);
  fireEvent.mouseUp(window);
  expect(String(getSelection())).toBe("4\n5\n6\n7");
});

it.each([
  [2, "sou'wester"],
  [3, "A yellow sou'wester, rather large for you."],
])("selects with %i clicks", (detail, text) => {
  const { surface, pane } = setUp("A yellow sou'wester, rather large for you.");
  fireEvent.mouseDown(surface, { ...at(11, 0), detail });
  fireEvent.mouseUp(window);
  expect(selectedText(pane)).toBe(text);
});

it("follows a wrapped link from its second row, by click or by tap, and only on its text", () => {
  const url = `https://example.org/${"a".repeat(15)}`;
  const { surface, follow, touch } = setUp(url);
  fireEvent.mouseMove(surface, at(2, 1));
  expect(surface.title).toBe(url);
  for (const point of [at(2, 1), at(9, 1), at(2, 3)]) {
    fireEvent.mouseDown(surface, { ...point, detail: 1 });
    fireEvent.mouseUp(window);
  }
  touch("pointerdown", at(2, 1));
  touch("pointerup", at(2, 1));
  fireEvent.mouseDown(surface, { ...at(2, 1), detail: 1 });
  fireEvent.mouseUp(window);
  expect(follow.mock.calls.map(([link]) => link.url)).toEqual([url, url]);
});

it("adds up small turns of the wheel, and leaves Ctrl to the browser", () => {
  const { surface, seen } = setUp(...numbers(1, 9));
  for (let turn = 0; turn < 5; turn++) fireEvent.wheel(surface, { deltaY: -5 });
  expect(fireEvent.wheel(surface, { deltaY: -100, ctrlKey: true })).toBe(true);
  expect(seen()).toEqual(numbers(5, 8));
});

// The finger moves three rows, at a speed that is worth 32 more.
it.each([
  ["glides on after a fling", 0, (top) => top > 460 && top < 466],
  ["stops with a finger that rests before it lifts", 200, (top) => top === 494],
])("%s", (_case, rest, isRight) => {
  const { touch, seen } = setUp(...numbers(1, 500));
  touch("pointerdown", at(0, 0));
  for (const row of [1, 2, 3]) touch("pointermove", at(0, row));
  vi.advanceTimersByTime(rest);
  touch("pointerup", at(0, 3));
  vi.advanceTimersByTime(5000);
  expect(Number(seen()[0])).toSatisfy(isRight);
  expect(vi.getTimerCount()).toBe(0);
});
