import { useConnectionStore } from "../../../connection/connection-store";
import type { Teardown } from "../../../lib/teardown";

let overruled = false;

export function asksForPassword(): boolean {
  return useConnectionStore.getState().masked && !overruled;
}

/** Some games never end their masking. A line that reaches us shows that the player has lifted it. */
export function noteOpenInput(): void {
  overruled = useConnectionStore.getState().masked;
}

export function followMasking(): Teardown {
  overruled = false;
  return useConnectionStore.subscribe(({ masked }) => (overruled &&= masked));
}
