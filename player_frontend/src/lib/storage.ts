import type * as z from "zod/mini";
import { listen } from "./teardown";

type Area = "localStorage" | "sessionStorage";

/** Undefined when it is absent, damaged or out of reach. The schema should check a `version`. */
export function readStored<Value>(
  key: string,
  schema: z.ZodMiniType<Value>,
  area: Area = "localStorage",
): Value | undefined {
  try {
    return schema.safeParse(JSON.parse(window[area].getItem(`maid.${key}`) ?? "null")).data;
  } catch {
    return undefined;
  }
}

/** Undefined removes it. False when storage is full or blocked, which must never stop play. */
export function writeStored(key: string, value: unknown, area: Area = "localStorage"): boolean {
  try {
    if (value === undefined) window[area].removeItem(`maid.${key}`);
    else window[area].setItem(`maid.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Tells when another tab writes the key. */
export function onStoredChange(key: string, listener: () => void): () => void {
  return listen(window, "storage", (event) => {
    if (event.key === `maid.${key}`) listener();
  });
}
