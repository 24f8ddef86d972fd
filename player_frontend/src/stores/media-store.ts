import type { PackageData } from "@maid/shared/protocol";
import type { MessageBus } from "../connection/message-bus";
import { Backlog } from "../lib/backlog";
import { combine, type Teardown } from "../lib/teardown";

export type MediaRequest =
  | { type: "play"; media: PackageData<"Client.Media.Play">; time: number }
  | { type: "load"; media: PackageData<"Client.Media.Load"> }
  | { type: "stop"; media: PackageData<"Client.Media.Stop"> };

/** A game often starts its music before the code that plays it has been fetched. */
export const mediaRequests = new Backlog<MediaRequest>(50);

export function connectMediaStore(bus: MessageBus): Teardown {
  let defaultUrl: string | undefined;
  return combine(
    bus.on("gmcp:Client.Media.Default", ({ url }) => (defaultUrl = url)),
    bus.on("gmcp:Client.Media.Play", (media, { fresh, time }) => {
      if (fresh) mediaRequests.push({ type: "play", media: { url: defaultUrl, ...media }, time });
    }),
    bus.on("gmcp:Client.Media.Load", (media, { fresh }) => {
      if (fresh) mediaRequests.push({ type: "load", media: { url: defaultUrl, ...media } });
    }),
    // However old, since what it stops may still be playing.
    bus.on("gmcp:Client.Media.Stop", (media) => mediaRequests.push({ type: "stop", media })),
    bus.on("reset", () => {
      defaultUrl = undefined;
      mediaRequests.push({ type: "stop", media: {} });
    }),
    () => mediaRequests.clear(),
  );
}
