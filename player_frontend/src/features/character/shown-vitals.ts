import type { Vitals } from "@maid/shared/protocol";
import { create } from "zustand";
import { combine, type Teardown } from "../../lib/teardown";
import { useCharacterStore } from "../../stores/character-store";

const WINDOW_MS = 100;

/** The vitals as they are drawn. Triggers and speech read the character store, which never lags. */
export const useShownVitals = create<Vitals>(() => ({}));

/** A change shows at once, with the rest of its batch; any more within the window show together. */
export function followVitals(): Teardown {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const show = (): void => {
    const { vitals } = useCharacterStore.getState();
    timer = vitals === useShownVitals.getState() ? undefined : setTimeout(show, WINDOW_MS);
    useShownVitals.setState(vitals, true);
  };
  useShownVitals.setState(useCharacterStore.getState().vitals, true);
  return combine(
    useCharacterStore.subscribe(() => {
      if (timer === undefined) show();
    }),
    () => clearTimeout(timer),
  );
}
