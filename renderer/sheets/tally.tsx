import { inGroups } from "./hp-boxes";

const MOST_BOXES = 60;

/** Boxes to tick, in fives. A count too large for that gets none. */
export function Tally({ all, spent = 0 }: { all: number; spent?: number }) {
  if (all > MOST_BOXES) return null;
  return (
    <span class="tally">
      {inGroups(Array.from({ length: all }, (_, index) => index < spent)).map((group) => (
        <span>
          {group.map((isSpent) => (
            <i data-lost={isSpent} />
          ))}
        </span>
      ))}
    </span>
  );
}
