import type { Dialect } from "../dialect";
import { isRecord } from "../fields";

export const evennia: Dialect = {
  name: "evennia",
  title: "Evennia",
  codebase: /\bEvennia\b/i,
  recognises: (name) => name === "Logged.In",
  panels: [],
  lacksMsdpReports: true,
  // A body may be Python's `[args, kwargs]`.
  repair: (data) =>
    Array.isArray(data) && data.length === 2 && !isRecord(data[0]) && isRecord(data[1])
      ? data[1]
      : data,
  keyword: "name",
  actions: {
    move: "{direction}",
    look: "look {target}",
    get: "get {target}",
    drop: "drop {target}",
    tell: "page {target} = {text}",
    speak: "{channel} {text}",
    join: "channel/sub {channel}",
    leave: "channel/unsub {channel}",
    channels: { say: { join: "", leave: "" } },
  },
};
