import type { Teardown } from "../../lib/teardown";
import { slots } from "../../registry/slots";
import { LiveRegions } from "./live-regions";

export function activate(): Teardown {
  return slots.register({ id: "announcer", slot: "page", order: 0, Content: LiveRegions });
}
