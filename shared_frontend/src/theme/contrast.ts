export type Rgb = readonly [red: number, green: number, blue: number];

/** Takes `#rgb` and `#rrggbb`; a minifier turns the second into the first where it can. */
export function parseHex(colour: string): Rgb | undefined {
  const digits = /^#([0-9a-f]{3}|[0-9a-f]{6})$/i.exec(colour.trim())?.[1];
  if (digits === undefined) return undefined;
  const value = parseInt(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function toHex(colour: Rgb): string {
  return `#${colour.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}

function luminance([red, green, blue]: Rgb): number {
  const linear = (part: number): number =>
    part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** WCAG's ratio, from 1 to 21. */
export function contrastRatio(one: Rgb, other: Rgb): number {
  const [a, b] = [luminance(one), luminance(other)];
  return (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
}

const BLACK: Rgb = [0, 0, 0];
const WHITE: Rgb = [255, 255, 255];

export function blackOrWhiteOn(background: Rgb): Rgb {
  return contrastRatio(WHITE, background) > contrastRatio(BLACK, background) ? WHITE : BLACK;
}

/** The colour, lightened or darkened no further than it takes to reach the ratio. */
export function readableOn(colour: Rgb, background: Rgb, ratio: number): Rgb {
  const [limit] = blackOrWhiteOn(background);
  for (let share = 0; share < 1; share += 0.05) {
    const mix = (part: number): number => Math.round(part + (limit - part) * share);
    const mixed: Rgb = [mix(colour[0]), mix(colour[1]), mix(colour[2])];
    if (contrastRatio(mixed, background) >= ratio) return mixed;
  }
  return [limit, limit, limit];
}
