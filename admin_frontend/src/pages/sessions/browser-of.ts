// In order, since each browser's user agent also names those that it descends from.
const BROWSERS: [string, RegExp][] = [
  ["Edge", /Edg\w*\/(\d+)/],
  ["Opera", /OPR\/(\d+)/],
  ["Samsung Internet", /SamsungBrowser\/(\d+)/],
  ["Firefox", /(?:Firefox|FxiOS)\/(\d+)/],
  ["Chrome", /(?:Chrome|CriOS)\/(\d+)/],
  ["Safari", /Version\/(\d+).*Safari/],
];
const SYSTEMS = ["iPhone", "iPad", "Android", "Windows", "Mac", "CrOS", "Linux"];

/** Such as `Safari 17, iPhone`. Undefined for a client that is no browser we know. */
export function browserOf(client: string): string | undefined {
  const system = SYSTEMS.find((name) => client.includes(name));
  for (const [name, pattern] of BROWSERS) {
    const version = pattern.exec(client)?.[1];
    if (version) return system ? `${name} ${version}, ${system}` : `${name} ${version}`;
  }
  return undefined;
}
