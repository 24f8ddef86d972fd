import { expect, it } from "vitest";
import { makeLines } from "../../stores/testing/make-lines";
import { logAsHtml, logAsText } from "./export-log";

const palette = { ansi: [], ink: [255, 255, 255], ground: [0, 0, 0], minimumContrast: 4.5 };
const options = { title: "</title><img>", timestamps: false, palette };
const time = new Date(2031, 3, 9, 21, 7, 45).getTime();
const lines = makeLines(
  { styled: "look", kind: "echo", time },
  { styled: "\x1b[1m</pre><img> & co", time },
);

it("exports plain text", () => {
  expect(logAsText(lines, { ...options, timestamps: true })).toBe(
    "21:07:45 > look\n21:07:45 </pre><img> & co\n",
  );
});

it("exports a page in which the game's text stays text", () => {
  const html = logAsHtml(lines, options);
  expect(html).not.toContain("<img");
  expect(html).toContain(
    '<span style="font-weight:bold">&#60;/pre&#62;&#60;img&#62; &#38; co</span>',
  );
});
