import { useState } from "react";

export interface Attempt<Args extends unknown[]> {
  status: "idle" | "busy" | "done" | "failed";
  error?: unknown;
  run(...args: Args): void;
}

/** Follows something that the player set going, for a button's busy state and a failure's message. */
export function useAttempt<Args extends unknown[]>(
  action: (...args: Args) => Promise<unknown>,
): Attempt<Args> {
  const [state, setState] = useState<Omit<Attempt<Args>, "run">>({ status: "idle" });
  const run = (...args: Args): void => {
    setState({ status: "busy" });
    action(...args).then(
      () => setState({ status: "done" }),
      (error: unknown) => setState({ status: "failed", error }),
    );
  };
  return { ...state, run };
}
