import type { PackageData } from "@maid/shared/protocol";
import { playerVolume } from "../../stores/sound";
import { Track, type Media } from "./track";

type Filter = PackageData<"Client.Media.Stop">;

const MOST_AT_ONCE = 8;

function matches(media: Media, { priority, ...fields }: Filter): boolean {
  const own = { type: "sound", ...media };
  const named = (["name", "type", "tag", "key"] as const).every(
    (field) => fields[field] === undefined || fields[field] === own[field],
  );
  return named && (priority === undefined || (media.priority ?? 0) <= priority);
}

/** Decides what plays together, and what gives way. */
export class Mixer {
  private readonly tracks = new Set<Track>();

  play(media: Media, url: string): void {
    const { name, key, priority } = media;
    const isMusic = media.type === "music";
    // What lasts plays on in silence, so that it is there when the player unmutes.
    if (playerVolume() === 0 && !isMusic && media.loops !== -1) return;
    const rivals = [...this.tracks].filter((track) => track.isMusic === isMusic);
    const carriesOn = isMusic ? media.continue !== false : media.loops === -1;
    if (carriesOn && rivals.some((track) => track.media.name === name)) return;
    const rankOf = (track: Track): number =>
      Math.sign((track.media.priority ?? NaN) - (priority ?? NaN));
    if (rivals.some((track) => rankOf(track) > 0)) return;

    for (const track of rivals) {
      const replaced = track.media.key === key && (isMusic || key !== undefined);
      if (replaced || rankOf(track) < 0) track.stop();
    }
    if (this.tracks.size >= MOST_AT_ONCE) (rivals[0] ?? [...this.tracks][0])?.stop();
    this.tracks.add(new Track(media, url, (track) => this.tracks.delete(track)));
  }

  stop(filter: Filter = {}): void {
    for (const track of this.tracks) if (matches(track.media, filter)) track.stop();
  }

  applyVolume(): void {
    for (const track of this.tracks) track.applyVolume();
  }
}
