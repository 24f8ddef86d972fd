import { create, type StoreApi, type UseBoundStore } from "zustand";
import { combine, type Teardown } from "../lib/teardown";

const WINDOW_MS = 100;

export type PacedView<View> = UseBoundStore<StoreApi<View>> & { follow(): Teardown };

/**
 * A copy of part of a store, for drawing. A change shows at once, with the rest of its batch, and
 * any more within the window show together. Triggers and speech read the store, which never lags.
 */
export function createPacedView<State, View>(
  source: StoreApi<State>,
  select: (state: State) => View,
): PacedView<View> {
  const latest = (): View => select(source.getState());
  const view = create<View>(latest);

  const follow = (): Teardown => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let holding = false;
    const show = (): void => {
      if (holding || latest() === view.getState()) return;
      view.setState(latest(), true);
      if (timer !== undefined) return;
      queueMicrotask(() => (holding = timer !== undefined));
      timer = setTimeout(() => {
        timer = undefined;
        holding = false;
        show();
      }, WINDOW_MS);
    };
    view.setState(latest(), true);
    return combine(source.subscribe(show), () => clearTimeout(timer));
  };

  return Object.assign(view, { follow });
}
