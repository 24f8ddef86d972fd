import { Signal } from "../lib/signal";

/** The player has pressed the key that stops everything: walks, macros, timers and unsent commands. */
export const stopRequests = new Signal<[]>();
