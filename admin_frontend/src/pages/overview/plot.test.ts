import { expect, it } from "vitest";
import { plot, scaleTop } from "./plot";

it.each([
  [-Infinity, 1],
  [0, 1],
  [0.4, 1],
  [3, 5],
  [10, 10],
  [11, 20],
  [5001, 10_000],
])("gives a highest value of %d a scale to %d", (highest, top) => {
  expect(scaleTop(highest)).toBe(top);
});

it("places points by their time, and breaks the line where nothing was measured", () => {
  const points = [
    { at: 1000, value: 0 },
    { at: 1100, value: 10 },
    { at: 1150, value: null },
    { at: 1300, value: 5 },
  ];
  expect(plot(points, 10).line).toBe("M0.0,100.0L100.0,0.0h0M300.0,50.0h0");
});
