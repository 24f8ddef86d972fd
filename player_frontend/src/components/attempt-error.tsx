import { describeError } from "@maid/shared/api";
import { Notice } from "@maid/shared/ui";
import type { ReactNode } from "react";

export function AttemptError({ error }: { error: unknown }): ReactNode {
  return error !== undefined && <Notice level="error">{describeError(error)}</Notice>;
}
