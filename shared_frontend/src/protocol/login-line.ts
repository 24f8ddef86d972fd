const LOGIN = /^(\s*(?:connect|conn|con|co|create|cr)\s+(?:"[^"]*"|\S+)\s+)(\S.*?)\s*$/i;

/** Always the same length, so that the stars do not give the password's away. */
export const PASSWORD_STARS = "********";

export interface LoginLine {
  password: string;
  starred: string;
}

/** Recognises `connect NAME PASSWORD` and `create NAME PASSWORD`, which many games take unmasked. */
export function parseLoginLine(line: string): LoginLine | undefined {
  const [, start, password] = LOGIN.exec(line) ?? [];
  if (start === undefined || password === undefined) return undefined;
  return { password, starred: start + PASSWORD_STARS };
}
