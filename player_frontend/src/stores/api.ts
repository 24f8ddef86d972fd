import { createApi, isUnauthorised, readCookie, type ApiRequest } from "@maid/shared/api";
import { Signal } from "../lib/signal";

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

/** False when the player must sign in again. It rejects when the server gives no verdict. */
export function renewSignIn(): Promise<boolean> {
  renewing ??= apiRequest("/auth/refresh", { method: "POST", body: {}, renew: false })
    .then(
      () => true,
      (error: unknown) => {
        if (!isUnauthorised(error)) throw error;
        signInLost.emit();
        return false;
      },
    )
    .finally(() => (renewing = undefined));
  return renewing;
}
