/** `21:07:45` by this device's clock: of one width in every language, so that text lines up after it. */
export function clockTime(time: number): string {
  return new Date(time).toTimeString().slice(0, 8);
}
