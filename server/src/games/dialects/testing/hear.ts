import { gmcp, will } from "../../telnet/testing/bytes";
import { TestLink } from "../../telnet/testing/test-link";

/** A link that has agreed to GMCP and been sent these. */
export function hear(...packages: [string, unknown?][]) {
  const game = new TestLink().feed(will("GMCP"));
  for (const [name, data] of packages) game.feed(gmcp(name, data));
  return game;
}

export const dialectOf = (game: TestLink) => game.link.details().dialect;
export const north = (target: string) => ({ direction: "north", target });
