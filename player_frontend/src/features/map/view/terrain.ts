/** Words that games use for a terrain, with its colour. The first that matches wins. */
const TERRAINS: [RegExp, string][] = [
  [/water|sea\b|ocean|river|lake|swim/, "var(--ansi-4)"],
  [/swamp|marsh|bog/, "var(--ansi-6)"],
  [/forest|wood|jungle/, "var(--ansi-2)"],
  [/field|plain|grass|meadow|garden/, "color-mix(in oklab, var(--ansi-10), var(--ansi-11) 40%)"],
  [/beach|sand|desert|shore/, "var(--ansi-11)"],
  [/hill|mountain|rock|cliff/, "color-mix(in oklab, var(--ansi-3), var(--ansi-2) 30%)"],
  [/cave|underground|dungeon|tunnel/, "var(--ansi-5)"],
  [/ruin|lava|fire/, "var(--ansi-1)"],
  [/indoor|inside|building|shop|house/, "color-mix(in oklab, var(--ansi-3), var(--ansi-1) 45%)"],
  [/snow|ice|air/, "var(--ansi-14)"],
  [/road|path|trail/, "var(--ansi-8)"],
  [/city|town|street|stone|urban|^$/, "var(--ansi-7)"],
];

/** A CSS colour that follows the theme. A word that is not known still always gets the same one. */
export function terrainColour(environment: string): string {
  const word = environment.toLowerCase();
  const sum = [...word].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return TERRAINS.find(([pattern]) => pattern.test(word))?.[1] ?? `var(--ansi-${9 + (sum % 6)})`;
}
