import { render } from "@testing-library/react";
import { expect, it } from "vitest";
import { SafeHTML } from ".";

it.each([
  ["<b>bold</b><script>alert(1)</script>", "<b>bold</b>"],
  ['<p style="position:fixed" class="fixed" onclick="x()">a</p><style>p{}</style>', "<p>a</p>"],
  ['<a href="javascript:alert(1)">a</a><img src="x">', "<a>a</a>"],
  ["<form><input name=password></form>style = plain", "style = plain"],
  [
    '<a href="https://example.org/">a</a>',
    '<a href="https://example.org/" target="_blank" rel="noopener noreferrer">a</a>',
  ],
])("cleans %s", (html, clean) => {
  expect(render(<SafeHTML html={html} />).container.firstChild.innerHTML).toBe(clean);
});
