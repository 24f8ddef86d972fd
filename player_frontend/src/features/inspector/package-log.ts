import type { GmcpMessage } from "@maid/shared/protocol";
import { create } from "zustand";
import type { Arrival } from "../../connection/message-bus";

const KEPT = 200;

export interface LoggedPackage extends GmcpMessage {
  id: number;
  time: number;
}

/** The newest first. */
export const usePackageLog = create<{ packages: readonly LoggedPackage[]; paused: boolean }>(
  () => ({
    packages: [],
    paused: false,
  }),
);

let nextId = 0;

export function logPackage(message: GmcpMessage, { time }: Arrival): void {
  const { packages, paused } = usePackageLog.getState();
  if (!paused)
    usePackageLog.setState({
      packages: [{ ...message, id: nextId++, time }, ...packages.slice(0, KEPT - 1)],
    });
}

export function clearPackageLog(): void {
  usePackageLog.setState({ packages: [] });
}
