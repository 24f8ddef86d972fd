import { adminStateSchema } from "@maid/shared/protocol";
import { QueryClient, QueryClientProvider, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Router } from "wouter";
import { Loaded } from "../components/page";
import { api } from "../lib/api";
import { SignInAgainDialog } from "../pages/auth/sign-in-again-dialog";
import { SignInPage } from "../pages/auth/sign-in-page";
import { Console } from "./console";
import { Toast } from "./toast";

// The server may be on this very machine, so the browser's idea of being offline is no guide.
const client = new QueryClient({
  defaultOptions: {
    queries: { networkMode: "always", retry: false, refetchOnWindowFocus: false },
    mutations: { networkMode: "always" },
  },
});

export function App(): ReactNode {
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
          <>
            <Console me={admin} />
            <SignInAgainDialog username={admin.username} />
          </>
        ) : (
          <SignInPage needsSetup={needsSetup} onSignedIn={state.refetch} />
        )
      }
    </Loaded>
  );
}
