import { expect, it } from "vitest";
import { isBindable } from "./bindable-keys";

it.each(["F5", "Shift+F5", "Numpad8", "PageUp", "Alt+K", "Ctrl+1", "Alt+ArrowUp"])(
  "lets %s be bound",
  (name) => expect(isBindable(name)).toBe(true),
);

it.each(["K", "Shift+Slash", "ArrowUp", "Escape", "Ctrl+C", "Ctrl+W", "Ctrl+ControlLeft", ""])(
  "leaves %j to the browser",
  (name) => expect(isBindable(name)).toBe(false),
);
