import { gameResponseSchema, statusResponseSchema } from "@maid/shared/protocol";
import { QueryClient, queryOptions } from "@tanstack/react-query";
import { apiRequest } from "./api";

// A browser that believes it is offline can still reach a server on the same machine.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: "always", retry: false },
    mutations: { networkMode: "always" },
  },
});

export const gameQuery = queryOptions({
  queryKey: ["game"],
  queryFn: () => apiRequest("/game", { schema: gameResponseSchema }),
  staleTime: 30_000,
});

export const statusQuery = queryOptions({
  queryKey: ["status"],
  queryFn: () => apiRequest("/status", { schema: statusResponseSchema }),
  refetchInterval: ({ state }) => (state.error ? 3000 : 30_000),
});
