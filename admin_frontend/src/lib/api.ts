import { createApi } from "@maid/shared/api";
import * as z from "zod/mini";
import { create } from "zustand";

/** Set while the admin is asked for the password again. Requests wait, so no draft is lost. */
export const useRenewal = create<{ settle?: () => void }>(() => ({}));

let renewal: Promise<boolean> | undefined;

function askToSignInAgain(): Promise<boolean> {
  renewal ??= new Promise<boolean>((resolve) =>
    useRenewal.setState({ settle: () => resolve(true) }),
  ).finally(() => {
    renewal = undefined;
    useRenewal.setState({ settle: undefined });
  });
  return renewal;
}

const csrfSchema = z.object({ token: z.string() });

export const api = createApi({
  base: "/admin",
  csrfToken: async (): Promise<string> => (await api("/auth/csrf", { schema: csrfSchema })).token,
  renew: askToSignInAgain,
});
