import type { PlayerMoment } from "./moments";

/** How great each kind is, and so how many seconds it has the screen. */
const SECONDS: Record<PlayerMoment["kind"], number> = {
  technique: 1.8,
  stray: 2,
  critical: 2.2,
  "fight-start": 2.6,
  "fight-end": 2.6,
  down: 3,
  injury: 3.6,
  death: 5,
  victory: 6,
  wipe: 6,
};

/** With more waiting than this, the TV would lag behind the table. */
const MOST_WAITING = 3;

export const secondsFor = ({ kind }: PlayerMoment): number => SECONDS[kind];

const whoseIs = ({ faces }: PlayerMoment) => faces[0]?.id;
const isGreat = (moment: PlayerMoment) => secondsFor(moment) >= SECONDS.down;

/**
 * The moments that wait for the screen, in the order that they happened. A fall is not told if that hero's death
 * is, nor each of several that end in a wipe. A long queue loses its smallest, but never a great one.
 */
export function queued(waiting: readonly PlayerMoment[], fresh: readonly PlayerMoment[]): PlayerMoment[] {
  const falls = fresh.filter(({ kind }) => kind === "down" || kind === "death");
  const fallTogether = fresh.some(({ kind }) => kind === "wipe") && new Set(falls.map(whoseIs)).size > 1;
  const all = [...waiting, ...fresh.filter((moment) => !fallTogether || !falls.includes(moment))];
  const dead = new Set(all.filter(({ kind }) => kind === "death").map(whoseIs));
  const worthTelling = all.filter((moment) => moment.kind !== "down" || !dead.has(whoseIs(moment)));
  const dropped = worthTelling
    .filter((moment) => !isGreat(moment))
    .toSorted((a, b) => secondsFor(a) - secondsFor(b))
    .slice(0, Math.max(worthTelling.length - MOST_WAITING, 0));
  return worthTelling.filter((moment) => !dropped.includes(moment));
}
