// `crypto.randomUUID` needs a secure context, which a phone on a home network does not have.
const pagePrefix = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) =>
  part.toString(36),
).join("");
let count = 0;

/** Unique across reloads and tabs. */
export function uniqueId(): string {
  return `${pagePrefix}-${(count++).toString(36)}`;
}
