import { adminStateSchema } from "@maid/shared/protocol";
import {
  QueryClient,
  QueryClientProvider,
  useQuery,
  type DefaultOptions,
} from "@tanstack/react-query";
import { lazy, Suspense, useState, type ReactNode } from "react";
import { Router } from "wouter";
import { Loaded } from "../components/page";
import { api } from "../lib/api";
import { SignInAgainDialog } from "../pages/auth/sign-in-again-dialog";
import { SignInPage } from "../pages/auth/sign-in-page";
import { Toast } from "./toast";

const Console = lazy(async () => ({ default: (await import("./console")).Console }));

// The server may be on this very machine, so the browser's idea of being offline is no guide.
const QUERY_DEFAULTS: DefaultOptions = {
  queries: { networkMode: "always", retry: false, refetchOnWindowFocus: false },
  mutations: { networkMode: "always" },
};

export function App(): ReactNode {
  const [client] = useState(() => new QueryClient({ defaultOptions: QUERY_DEFAULTS }));
  return (
    <QueryClientProvider client={client}>
      <Router base="/admin">
        <Gate />
        <Toast />
      </Router>
    </QueryClientProvider>
  );
}

function Gate(): ReactNode {
  const state = useQuery({
    queryKey: ["auth"],
    queryFn: () => api("/auth/state", { schema: adminStateSchema }),
  });
  return (
    <Loaded query={state}>
      {({ admin, needsSetup }) =>
        admin ? (
          <Suspense>
            <Console me={admin} />
            <SignInAgainDialog username={admin.username} />
          </Suspense>
        ) : (
          <SignInPage needsSetup={needsSetup} onSignedIn={state.refetch} />
        )
      }
    </Loaded>
  );
}
