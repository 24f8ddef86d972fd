import {
  consoleStatusSchema,
  roleAllows,
  type Admin,
  type AdminRole,
  type ConsoleStatus,
} from "@maid/shared/protocol";
import {
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from "@tanstack/react-query";
import { createContext, useContext } from "react";
import type * as z from "zod/mini";
import { announce } from "./announce";
import { api } from "./api";
import { usePreferences } from "./preferences";

const REFRESH_MS = 5000;

/** Reads a path under `/admin/api`. A `live` one is read again and again, unless the admin objects. */
export function useResource<Answer>(
  path: string,
  schema: z.ZodMiniType<Answer>,
  refresh?: "live" | "always",
): UseQueryResult<Answer> {
  const live = usePreferences((preferences) => preferences.live);
  return useQuery({
    queryKey: ["api", path],
    queryFn: () => api(`/api${path}`, { schema }),
    placeholderData: keepPreviousData,
    refetchInterval: refresh === "always" || (refresh === "live" && live) ? REFRESH_MS : false,
  });
}

/** A change. When it is done, all that is shown is read again and the sentence it gave is announced. */
export function useAction<Input = void>(
  run: (input: Input) => Promise<string | undefined>,
): UseMutationResult<string | undefined, Error, Input> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: run,
    onSuccess: async (sentence) => {
      await client.invalidateQueries({ queryKey: ["api"] });
      if (sentence) announce(sentence);
    },
  });
}

export function useStatusQuery(): UseQueryResult<ConsoleStatus> {
  return useResource("/status", consoleStatusSchema, "always");
}

export const ConsoleContext = createContext<{ me: Admin; status: ConsoleStatus } | null>(null);

interface ConsoleView {
  me: Admin;
  status: ConsoleStatus;
  /** Only hides what would be refused. The server decides. */
  can: (role: AdminRole) => boolean;
}

export function useConsole(): ConsoleView {
  const context = useContext(ConsoleContext);
  if (!context) throw new Error("This component belongs inside the signed-in console.");
  return { ...context, can: (role) => roleAllows(context.status.role, role) };
}
