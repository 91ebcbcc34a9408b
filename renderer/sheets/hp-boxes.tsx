import type { Summary } from "../../rules/engine/forms/summary";
import type { Health } from "../../rules/views/paper/character-sheet";

const MOST_BOXES = 200;
const BOX_WORTHS = [1, 5, 10, 50];
const BOXES_IN_A_GROUP = 5;
const BLANK_BOXES = 50;

export function inGroups<T>(boxes: T[]): T[][] {
  return [...Map.groupBy(boxes, (_box, index) => Math.floor(index / BOXES_IN_A_GROUP)).values()];
}

/** Boxes count down from the maximum, so the first that is not ticked is the HP left. */
export function HpBoxes({ health, marks }: { health: Health; marks: Summary["hpMarks"] }) {
  const { hp, maxHp } = health;
  const worth = BOX_WORTHS.find((each) => maxHp / each <= MOST_BOXES) ?? Math.ceil(maxHp / MOST_BOXES);
  const boxes = Array.from({ length: Math.ceil(maxHp / worth) }, (_box, index) => maxHp - index * worth);
  const isMarked = (box: number) => marks.some(({ at }) => at <= box && at > box - worth);
  return (
    <div class="hp-boxes">
      {inGroups(boxes).map((group) => (
        <span>
          {group.map((box) => (
            <span class="hp-box" data-lost={box - worth >= hp} data-marked={isMarked(box)}>
              {box}
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}

export function BlankHpBoxes() {
  return (
    <div class="hp-boxes">
      {inGroups(Array.from({ length: BLANK_BOXES })).map((group) => (
        <span>
          {group.map(() => (
            <span class="hp-box" />
          ))}
        </span>
      ))}
    </div>
  );
}

/** What the heavy boxes mean, and the other facts of being hurt. */
export function HpKey({ summary }: { summary: Pick<Summary, "hpMarks" | "hpNotes"> }) {
  return (
    <ul class="hp-key">
      {summary.hpMarks.map(({ at, label }) => (
        <li>
          <span class="hp-box" data-marked="true">
            {at}
          </span>{" "}
          {label}
        </li>
      ))}
      {summary.hpNotes.map((note) => (
        <li>{note}</li>
      ))}
    </ul>
  );
}
