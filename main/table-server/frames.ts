import type { NativeImage } from "electron";

const LEAST_MS_APART = 45;
const MOST_WIDTH = 1_920;
const QUALITY = 80;

/** A display that is sent this shows that it is waiting. */
const BLANK = new Uint8Array();

/** The TV window's latest picture, for browsers that show it. Only frames that are sent are encoded. */
export class Frames {
  private image?: NativeImage;
  private bytes?: Uint8Array = BLANK;
  private encodedAt = 0;
  private timer?: NodeJS.Timeout;

  constructor(private readonly onReady: () => void) {}

  /** Without an image, the TV is closed. */
  take(image: NativeImage | undefined): void {
    this.image = image;
    const wait = this.encodedAt + LEAST_MS_APART - performance.now();
    this.timer ??= setTimeout(
      () => {
        [this.timer, this.bytes] = [undefined, undefined];
        this.onReady();
      },
      Math.max(0, wait),
    );
  }

  latest(): Uint8Array {
    const { image } = this;
    if (this.bytes) return this.bytes;
    this.encodedAt = performance.now();
    const fitted =
      image && image.getSize().width > MOST_WIDTH
        ? image.resize({ width: MOST_WIDTH, quality: "good" })
        : image;
    this.bytes = fitted?.toJPEG(QUALITY) ?? BLANK;
    return this.bytes;
  }
}
