import type { RoomInfo } from "@maid/shared/protocol";
import { t } from "i18next";
import { combine, listen, type Teardown } from "../../lib/teardown";
import { Signal } from "../../lib/signal";
import { visits, type Visit } from "../../stores/map-store";
import { showToast } from "../../stores/toast-store";
import { followPlayer, useMapStore } from "./map-state";
import type { Atlas } from "./model/atlas";
import { recordVisit } from "./model/record";
import { SavedMap } from "./saved-map";

const SAVE_DELAY_MS = 1000;

/** The player has asked for the map to be wiped. */
export const forgetRequests = new Signal<[]>();

/** Keeps the atlas in step with the game and with the browser's storage, which play can do without. */
class Mapper {
  private saved: SavedMap | undefined;
  private current: RoomInfo | undefined;
  private saveTimer: ReturnType<typeof setTimeout> | undefined;
  private hasWarned = false;

  constructor(private readonly atlas: Atlas) {}

  async load(owner: string): Promise<void> {
    try {
      this.saved = await SavedMap.open(owner);
      for await (const rooms of this.saved.load()) for (const room of rooms) this.atlas.put(room);
      this.atlas.takeChanges();
    } catch (error) {
      this.warn(error);
    }
  }

  visit({ info, commands, origin }: Visit): void {
    recordVisit(this.atlas, info, { from: this.current, commands });
    const moved = this.current !== undefined && info.id !== this.current.id;
    if (moved && origin !== "restored") followPlayer();
    this.current = info;
    const here = this.atlas.get(info.id);
    useMapStore.setState(({ revision, anchor }) => ({
      revision: revision + 1,
      anchor: here ?? anchor,
      located: here !== undefined,
    }));
    this.saveTimer ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  save(): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    this.saved?.save(this.atlas.takeChanges()).catch((error: unknown) => this.warn(error));
  }

  forget(): void {
    this.atlas.clear();
    this.saved?.clear().catch((error: unknown) => this.warn(error));
    followPlayer();
    useMapStore.setState({ anchor: undefined });
    if (this.current) this.visit({ info: this.current, commands: [], origin: "live" });
  }

  close(): void {
    this.save();
    this.saved?.close();
  }

  private warn(error: unknown): void {
    console.warn("The map could not be kept.", error);
    if (!this.hasWarned) showToast(t("map:unsaved"), "warning");
    this.hasWarned = true;
  }
}

export function startMapping(atlas: Atlas, owner: string): Teardown {
  const mapper = new Mapper(atlas);
  let stop: Teardown | undefined;
  let ended = false;
  useMapStore.setState({ ...useMapStore.getInitialState(), atlas });

  void mapper.load(owner).then(() => {
    if (ended) return mapper.close();
    stop = combine(
      visits.consume((visit) => mapper.visit(visit)),
      forgetRequests.on(() => mapper.forget()),
      listen(document, "visibilitychange", () => mapper.save()),
      () => mapper.close(),
    );
  });

  return () => {
    ended = true;
    stop?.();
    useMapStore.setState(useMapStore.getInitialState());
  };
}
