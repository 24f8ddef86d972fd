import type { PackageData } from "@maid/shared/protocol";
import { combine, listen, type Teardown } from "../../lib/teardown";
import { playerVolume } from "../../stores/sound";

export type Media = PackageData<"Client.Media.Play">;

/** How often fades, and the point at which to finish, are checked. */
const TICK_MS = 50;

/** The volume, out of 100, that the protocol gives a file which names none. */
const USUAL_VOLUME = 50;

function share(part: number, whole: number | undefined): number {
  return whole && whole > 0 ? Math.min(1, Math.max(0, part / whole)) : 1;
}

/** One file that is playing, through all of its loops. */
export class Track {
  private readonly audio: HTMLAudioElement;
  private readonly release: Teardown;
  private playsLeft: number;
  private looped = false;
  private stopped = false;
  private stopWaiting: Teardown | undefined;

  constructor(
    readonly media: Media,
    url: string,
    private readonly onEnd: (track: Track) => void,
  ) {
    const { loops = 1, fadein, fadeout, finish } = media;
    this.playsLeft = loops < 0 ? Infinity : Math.max(1, loops);
    this.audio = new Audio(url);
    const timer = fadein || fadeout || finish ? setInterval(this.tick, TICK_MS) : undefined;
    this.release = combine(
      listen(this.audio, "ended", this.repeatOrStop),
      listen(this.audio, "error", () => {
        console.warn(`Could not play ${url}.`);
        this.stop();
      }),
      () => clearInterval(timer),
    );
    this.rewind();
  }

  get isMusic(): boolean {
    return this.media.type === "music";
  }

  applyVolume(): void {
    const { volume = USUAL_VOLUME, start = 0, fadein, fadeout } = this.media;
    const position = this.audio.currentTime * 1000;
    const rising = this.looped ? 1 : share(position - start, fadein);
    const falling = this.playsLeft > 1 ? 1 : share(this.finishMs - position, fadeout);
    this.audio.volume = playerVolume() * share(volume, 100) * rising * falling;
    // An iPhone ignores the volume, but not this.
    this.audio.muted = playerVolume() === 0;
  }

  stop(): void {
    if (this.stopped) return;
    this.stopped = true;
    this.release();
    this.stopWaiting?.();
    this.audio.pause();
    this.onEnd(this);
  }

  private get finishMs(): number {
    return Math.min(this.media.finish || Infinity, this.audio.duration * 1000 || Infinity);
  }

  private rewind(): void {
    this.audio.currentTime = Math.max(0, this.media.start ?? 0) / 1000;
    this.applyVolume();
    this.play();
  }

  /** A browser refuses sound until the page has been touched. Music waits for that; a sound is lost. */
  private readonly play = (): void => {
    this.stopWaiting?.();
    this.audio.play().catch((error: unknown) => {
      const refused = error instanceof DOMException && error.name === "NotAllowedError";
      if (!refused || this.stopped) return;
      if (!this.isMusic) return this.stop();
      this.stopWaiting = combine(
        listen(window, "click", this.play),
        listen(window, "keydown", this.play),
      );
    });
  };

  private readonly tick = (): void => {
    if (this.audio.currentTime * 1000 >= (this.media.finish || Infinity)) this.repeatOrStop();
    else this.applyVolume();
  };

  private readonly repeatOrStop = (): void => {
    this.looped = true;
    if (--this.playsLeft > 0) this.rewind();
    else this.stop();
  };
}
