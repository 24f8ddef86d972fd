import {
  sessionResponseSchema,
  signedInSchema,
  type SessionResponse,
  type Character,
  type Credentials,
  type SignedIn,
  type User,
} from "@maid/shared/protocol";
import { create } from "zustand";
import { apiRequest, renewSignIn, signInLost, withoutRenewal } from "./api";

/** The way from loading the page to choosing a character. The connection store takes it from there. */
export type AuthPhase = "checking" | "signedOut" | "authenticating" | "signedIn";

interface AuthState {
  phase: AuthPhase;
  user: User | undefined;
  characters: readonly Character[];
  /** The sign-in ended without the player's asking. */
  expired: boolean;
}

const SIGNED_OUT = { phase: "signedOut", user: undefined, characters: [], expired: false } as const;

export const useAuthStore = create<AuthState>(() => ({ ...SIGNED_OUT, phase: "checking" }));

signInLost.on(() =>
  useAuthStore.setState(({ user }) => ({ ...SIGNED_OUT, expired: user !== undefined })),
);

function adopt({ user, characters }: SignedIn): void {
  useAuthStore.setState({ phase: "signedIn", user, characters, expired: false });
}

/** Finds out who this browser is, and what characters they have now. */
export async function checkSignIn(): Promise<void> {
  const ask = (): Promise<SessionResponse> =>
    apiRequest("/auth/session", { schema: sessionResponseSchema });
  let session = await ask();
  if (!session.signedIn && session.refreshable && (await renewSignIn())) session = await ask();
  if (session.signedIn) adopt(session.signedIn);
  else useAuthStore.setState(SIGNED_OUT);
}

export async function signIn(
  way: "login" | "register" | "guest",
  credentials?: Credentials,
): Promise<void> {
  // A guest who registers stays signed in, and in the game, meanwhile.
  const { phase } = useAuthStore.getState();
  if (phase === "signedIn") await renewSignIn();
  else useAuthStore.setState({ phase: "authenticating" });
  try {
    const body = credentials ?? {};
    adopt(
      await apiRequest(`/auth/${way}`, {
        method: "POST",
        body,
        schema: signedInSchema,
        renew: false,
      }),
    );
  } catch (error) {
    useAuthStore.setState({ phase });
    throw error;
  }
}

/** Makes a request that ends this sign-in. */
export async function leaveSignIn(request: () => Promise<void>): Promise<void> {
  await withoutRenewal(request);
  useAuthStore.setState(SIGNED_OUT);
}

export function signOut(): Promise<void> {
  return leaveSignIn(() => apiRequest("/auth/logout", { method: "POST", body: {}, renew: false }));
}
