import { contrastRatio, parseHex } from "@maid/shared/theme";

export const GROUNDS = ["page", "surface", "raised"] as const;
export const INKS = ["ink", "soft", "muted", "accent", "success", "warning", "danger"] as const;

export interface PoorPair {
  ink: string;
  ground: string;
  ratio: number;
}

/** For each colour of text that falls short anywhere, the background on which it is worst. */
export function findPoorContrast(colourOf: (token: string) => string, least: number): PoorPair[] {
  const ratioOf = (ink: string, ground: string): number => {
    const [front, back] = [parseHex(colourOf(ink)), parseHex(colourOf(ground))];
    return front && back ? contrastRatio(front, back) : Infinity;
  };
  return INKS.map((ink) =>
    GROUNDS.map((ground) => ({ ink, ground, ratio: ratioOf(ink, ground) })).reduce((a, b) =>
      b.ratio < a.ratio ? b : a,
    ),
  ).filter(({ ratio }) => ratio < least);
}
