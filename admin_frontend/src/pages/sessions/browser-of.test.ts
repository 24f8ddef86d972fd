import { expect, it } from "vitest";
import { browserOf } from "./browser-of";

it.each([
  [
    "(iPhone; CPU iPhone OS 17_4 like Mac OS X) Version/17.4 Mobile Safari/604",
    "Safari 17, iPhone",
  ],
  ["(Linux; Android 10; K) Chrome/130.0 Mobile Safari/537.36", "Chrome 130, Android"],
  ["(Windows NT 10.0) Chrome/130.0 Safari/537.36 Edg/131.0", "Edge 131, Windows"],
  ["v1 my-bot/2", undefined],
])("names the browser of %s", (client, name) => {
  expect(browserOf(client)).toBe(name);
});
