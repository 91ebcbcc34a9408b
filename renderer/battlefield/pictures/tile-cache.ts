import type { Picture } from "../scene";
import { addressOf, type Tile } from "./pyramid";

/** A megabyte each. A frame that needs more has them for as long as it does. */
const MOST_TILES = 96;

type Entry = { bitmap?: ImageBitmap; settled: boolean; loading: Promise<void> };

/** The picture tiles that were used most recently. */
export class TileCache {
  private readonly entries = new Map<string, Entry>();
  private readonly wantedThisFrame = new Set<string>();

  constructor(private readonly onSettled: () => void) {}

  /** The tile if it is here. Does not ask for it. */
  peek(picture: Picture, tile: Tile): ImageBitmap | undefined {
    return this.entries.get(addressOf(picture, tile))?.bitmap;
  }

  /** Asks for a tile. One that cannot be had settles without a bitmap, and a coarser one stands in. */
  want(picture: Picture, tile: Tile): Readonly<Entry> {
    const address = addressOf(picture, tile);
    const entry = this.entries.get(address) ?? this.load(address);
    this.entries.delete(address);
    this.entries.set(address, entry);
    this.wantedThisFrame.add(address);
    return entry;
  }

  /** Lets old tiles go, but none that this frame asked for: a large screen would load those for ever. */
  endFrame(): void {
    this.trimTo(MOST_TILES);
    this.wantedThisFrame.clear();
  }

  async allSettled(): Promise<void> {
    await Promise.all([...this.entries.values()].map((entry) => entry.loading));
  }

  clear(): void {
    this.wantedThisFrame.clear();
    this.trimTo(0);
  }

  private trimTo(count: number): void {
    for (const [address, entry] of this.entries) {
      if (this.entries.size <= count) return;
      if (!entry.settled || this.wantedThisFrame.has(address)) continue;
      entry.bitmap?.close();
      this.entries.delete(address);
    }
  }

  private load(address: string): Entry {
    const loading = fetch(address)
      .then(async (response) => createImageBitmap(await response.blob()))
      .catch(() => undefined)
      .then((bitmap) => {
        entry.bitmap = bitmap;
        entry.settled = true;
        this.onSettled();
      });
    const entry: Entry = { settled: false, loading };
    return entry;
  }
}
