import i18next from "i18next";

/** A request that failed. The status is 0 when the server could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function isUnauthorised(error: unknown): boolean {
  return error instanceof ApiError && error.status === 401;
}

/** The sentence to show: a translation of the code under `errors`, else the server's own words. */
export function describeError(error: unknown): string {
  if (!(error instanceof ApiError)) return error instanceof Error ? error.message : String(error);
  const key = `errors.${error.code}`;
  const lookup = { ns: ["common", "shared"], message: error.message };
  return i18next.exists(key, lookup) ? i18next.t(key, lookup) : error.message;
}
