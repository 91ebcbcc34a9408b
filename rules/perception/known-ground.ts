import { memoByIdentity } from "../basics/memo-by-identity";
import type { Play } from "../engine/core/play";
import type { State } from "../engine/core/state";
import type { Fog, Mask } from "../records/fog";
import { rowsIn } from "../records/lookup";
import { covers, DOTS_PER_ROW, DOTS_PER_UNIT, union, without } from "./mask";

/** Known ground is kept in strips across the map, so that a move saves and sends only those that it changes. */
const DOTS_PER_STRIP = 8 * DOTS_PER_UNIT * DOTS_PER_ROW;

const cachedStrips = memoByIdentity<Map<number, Mask>>();
const cachedCover = memoByIdentity<boolean>();
const cachedGround = memoByIdentity<Mask[]>();

function stripsOf(mask: Mask): Map<number, Mask> {
  return cachedStrips(mask, [], () => Map.groupBy(mask, (edge) => Math.floor(edge / DOTS_PER_STRIP)));
}

/** What the players know under this fog, strip by strip from the top. */
export function knownGround(state: State, fog: Fog): readonly Mask[] {
  return cachedGround(fog, [state.knownGround], () =>
    rowsIn(state.knownGround, fog.id)
      .filter(({ mode }) => mode === fog.mode)
      .map(({ mask }) => mask),
  );
}

/** Adds an area to the known ground, or takes it away. */
export function paintKnown(play: Play, { id: encounter, mode }: Fog, area: Mask, reveal: boolean): void {
  for (const [strip, part] of stripsOf(area)) {
    const id = `${encounter}/${mode}/${strip}`;
    const before = play.state.knownGround.get(id)?.mask ?? [];
    if (reveal && cachedCover(part, [before], () => covers(before, part))) continue;
    const mask = reveal ? union(before, part) : without(before, part);
    if (mask.length > 0) play.put("knownGround", [{ id, encounter, mode, mask }]);
    else play.remove("knownGround", [id]);
  }
}
