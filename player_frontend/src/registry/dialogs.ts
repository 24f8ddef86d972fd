import type { ComponentType } from "react";
import { create } from "zustand";

/** It draws its own `Dialog`, and may be lazy. */
export type DialogContent = ComponentType<{ onClose: () => void }>;

export const useOpenDialog = create<{ Content: DialogContent | undefined }>(() => ({
  Content: undefined,
}));

/** Opens a dialog over the game, in place of any other opened this way. */
export function openDialog(Content: DialogContent): void {
  useOpenDialog.setState({ Content });
}

export function closeDialog(): void {
  useOpenDialog.setState({ Content: undefined });
}
