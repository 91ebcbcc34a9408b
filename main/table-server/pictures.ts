import type { DeviceView } from "../../rules/protocol/devices";
import type { PictureStore } from "../storage/pictures";
import type { Served } from "./page-files";

function picturesIn({ sheet, map, handouts = [] }: DeviceView): string[] {
  const portraits = [...(map?.tokens ?? []), ...(sheet ? [sheet] : [])].map(({ portrait }) => portrait);
  return [...portraits, ...handouts].flatMap((each) => ("picture" in each && each.picture?.id) || []);
}

/** A device may have the pictures that its view names, and no other. A map's own picture is never among them. */
export function pictureFor(
  view: DeviceView,
  path: string[],
  store: Pick<PictureStore, "tile">,
  ground?: Uint8Array,
): Served | undefined {
  const [folder, id, level, column, row] = path;
  if (folder === "ground")
    return ground && view.ground && id === String(view.ground.version)
      ? { type: "image/jpeg", bytes: ground }
      : undefined;
  const picture = folder === "pictures" && picturesIn(view).find((each) => encodeURIComponent(each) === id);
  const tile = picture ? store.tile(picture, Number(level), Number(column), Number(row)) : undefined;
  return tile && { ...tile, isLasting: true };
}
