import { createApi, isUnauthorised, readCookie, type ApiRequest } from "@maid/shared/api";
import { REFRESH_ATTEMPT_HEADER } from "@maid/shared/protocol";
import { uniqueId } from "@maid/shared/socket";
import * as z from "zod/mini";
import { Signal } from "../lib/signal";
import { readStored, writeStored } from "../lib/storage";

const CSRF_COOKIE = "XSRF-TOKEN";

/** The server has refused to renew this browser's sign-in. */
export const signInLost = new Signal<[]>();

export const apiRequest: ApiRequest = createApi({
  base: "/api/v1",
  renew: renewSignIn,
  async csrfToken() {
    if (readCookie(CSRF_COOKIE) === undefined) await apiRequest("/auth/csrf");
    return readCookie(CSRF_COOKIE) ?? "";
  },
});

let renewing: Promise<boolean> | undefined;

const attemptSchema = z.object({ version: z.literal(1), id: z.string() });

/** The attempt's id is repeated until an answer comes, or a retry would look like a stolen token. */
async function refresh(): Promise<boolean> {
  const id = readStored("refresh", attemptSchema)?.id ?? uniqueId();
  writeStored("refresh", { version: 1, id });
  const headers = { [REFRESH_ATTEMPT_HEADER]: id };
  const renewed = await apiRequest("/auth/refresh", {
    method: "POST",
    body: {},
    headers,
    renew: false,
  }).then(
    () => true,
    (error: unknown) => (isUnauthorised(error) ? false : Promise.reject(error)),
  );
  writeStored("refresh", undefined);
  if (!renewed) signInLost.emit();
  return renewed;
}

/** False when the player must sign in again. It rejects when the server gives no verdict. */
export function renewSignIn(): Promise<boolean> {
  return (renewing ??= refresh().finally(() => (renewing = undefined)));
}

/**
 * A request that ends the sign-in also closes the game's socket, which would ask for a renewal that
 * can only be refused. So it is renewed first, and any who ask meanwhile get this request's result.
 */
export async function withoutRenewal(request: () => Promise<void>): Promise<void> {
  if (!(await renewSignIn())) return;
  const leaving = request();
  renewing = leaving
    .then(
      () => false,
      () => true,
    )
    .finally(() => (renewing = undefined));
  await leaving;
}
