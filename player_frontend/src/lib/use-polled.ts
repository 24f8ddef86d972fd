import { useEffect, useEffectEvent, useState } from "react";

export interface Polled<Value> {
  /** The latest answer, which a failure leaves in place. */
  value?: Value;
  error?: unknown;
}

/** Loads something, and again after each pause that `pauseMs` gives, until it gives none. */
export function usePolled<Value>(
  load: () => Promise<Value>,
  pauseMs: (failed: boolean) => number | undefined = () => undefined,
): Polled<Value> {
  const [polled, setPolled] = useState<Polled<Value>>({});
  const latestLoad = useEffectEvent(load);
  const latestPause = useEffectEvent(pauseMs);
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const poll = async (): Promise<void> => {
      const result: Polled<Value> = await latestLoad().then(
        (value) => ({ value }),
        (error: unknown) => ({ error }),
      );
      if (!wanted) return;
      setPolled(({ value }) => ({ value, ...result }));
      const pause = latestPause("error" in result);
      if (pause !== undefined) timer = setTimeout(() => void poll(), pause);
    };
    void poll();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, []);
  return polled;
}
