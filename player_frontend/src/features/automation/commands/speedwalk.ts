import { COMPASS_DIRECTIONS } from "@maid/shared/protocol";

const LEG = /([1-9]\d{0,3})?(?:([nsewud])|\((ne|nw|se|sw)\))/gi;
const STEPS = new Set<string>([...COMPASS_DIRECTIONS, ..."nsewud", "ne", "nw", "se", "sw"]);

export function isStep(command: string): boolean {
  return STEPS.has(command.toLowerCase());
}

/** Each direction of `3n2e` or `2(ne) 4d`, with its count. Each word needs a digit, unlike `news`. */
export function parseSpeedwalk(text: string): [direction: string, count: number][] | undefined {
  const isWalk = (word: string): boolean => /\d/.test(word) && word.replace(LEG, "") === "";
  if (!text.trim().split(/ +/).every(isWalk)) return undefined;
  return [...text.toLowerCase().matchAll(LEG)].map(([, count = "1", straight, diagonal]) => [
    straight ?? diagonal ?? "",
    Number(count),
  ]);
}
