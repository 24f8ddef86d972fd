import { createApi } from "@maid/shared/api";
import { adminStateSchema } from "@maid/shared/protocol";
import * as z from "zod/mini";
import { create } from "zustand";

/** Set while the admin is asked for the password again. Requests wait, so no draft is lost. */
export const useRenewal = create<{ settle?: () => void }>(() => ({}));

let renewal: Promise<boolean> | undefined;

async function askToSignInAgain(): Promise<boolean> {
  // The admin may have signed in since the request left, here or in another tab.
  const { admin } = await api("/auth/state", { schema: adminStateSchema });
  if (!admin) await new Promise<void>((settle) => useRenewal.setState({ settle }));
  useRenewal.setState({ settle: undefined });
  return true;
}

const csrfSchema = z.object({ token: z.string() });

export const api = createApi({
  base: "/admin",
  csrfToken: async (): Promise<string> => (await api("/auth/csrf", { schema: csrfSchema })).token,
  renew: (): Promise<boolean> =>
    (renewal ??= askToSignInAgain().finally(() => (renewal = undefined))),
});
