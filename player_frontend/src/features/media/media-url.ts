function parse(address: string): URL | undefined {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}

/** The address of a game's file, if it has one at an origin that the operator allows. */
export function mediaUrl(
  { name, url = "" }: { name: string; url?: string },
  origins: readonly string[],
): string | undefined {
  const address = parse(name) ?? parse(url.replace(/\/?$/, "/") + name);
  const allowed =
    address &&
    /^https?:$/.test(address.protocol) &&
    origins.some((origin) => parse(origin)?.origin === address.origin);
  return allowed ? address.href : undefined;
}
