import type { ReactNode } from "react";
import { Guarded } from "../../components/guarded";
import { slots, type SlotName } from "../../registry/slots";

export function Slot({ name }: { name: SlotName }): ReactNode {
  return slots
    .useAll()
    .filter(({ slot }) => slot === name)
    .map(({ id, Content }) => (
      <Guarded key={id}>
        <Content />
      </Guarded>
    ));
}
