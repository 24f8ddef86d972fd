import type { SystemLevel } from "@maid/shared/protocol";
import { create } from "zustand";
import { announce } from "./announcements";

export interface Toast {
  id: number;
  text: string;
  level: SystemLevel;
}

const SHOWN_MS = 7000;
const MOST_SHOWN = 3;
let nextId = 0;

export const useToastStore = create<{ toasts: readonly Toast[] }>(() => ({ toasts: [] }));

export function dismissToast(id: number): void {
  useToastStore.setState(({ toasts }) => ({ toasts: toasts.filter((toast) => toast.id !== id) }));
}

/** Shows a passing message, and announces it. */
export function showToast(text: string, level: SystemLevel = "info"): void {
  const id = nextId++;
  useToastStore.setState(({ toasts }) => ({
    toasts: [...toasts.filter((toast) => toast.text !== text), { id, text, level }].slice(
      -MOST_SHOWN,
    ),
  }));
  setTimeout(() => dismissToast(id), SHOWN_MS);
  announce(text);
}
