import { capitalised } from "../../../rules/basics/words";
import type { Body, BodyPart } from "../../../rules/views/paper/body";
import "./body.css";

/** The figure faces the reader, and x runs out from its middle. Limbs are drawn once and mirrored. */
const HEAD = "M0 2c6 0 9 4 9 10S5 24 0 24-9 18-9 12-6 2 0 2Z";
const TRUNK = "M-4 25h8q1 4 11 6l-3 27 3 18L0 82l-15-6 3-18-3-27q10-2 11-6Z";
const LIMBS = [
  "M17 31q6 2 7 10l3 16 5 18-6 2-6-18-4-13Z",
  "M26.5 79l6-2q5 5 4 11t-6 5-4-14Z",
  "M15 78q2 14-1 30 1 12-2 28H5q-3-16-1-28-3-12-2.5-24.5Z",
  "M5 138h7q1 3 6 6t-1 4H5q-1-4 0-10Z",
];

const SPOTS: Record<BodyPart, { x: number; y: number }> = {
  head: { x: 0, y: 13 },
  body: { x: 0, y: 46 },
  arm: { x: 23, y: 52 },
  hand: { x: 31, y: 85 },
  leg: { x: 9, y: 104 },
  foot: { x: 10, y: 142 },
};

const LABELS_AT = 42;

function CalledShot({ part, penalty }: { part: BodyPart; penalty: string }) {
  const { x, y } = SPOTS[part];
  return (
    <>
      <path class="leader" d={`M${x} ${y}H${LABELS_AT - 2}`} />
      <text x={LABELS_AT} y={y + 3}>
        {capitalised(part)} <tspan font-weight="800">{penalty}</tspan>
      </text>
    </>
  );
}

/** A body to mark wounds on, with those that it has numbered, and the price of a blow at each part. */
export function BodyDiagram({ calledShots, marks }: Body) {
  const aimed = (Object.keys(SPOTS) as BodyPart[]).filter((part) => calledShots[part]);
  return (
    <svg class="body" viewBox={`-40 0 ${aimed.length > 0 ? 124 : 80} 150`} role="img" aria-label="A body">
      <path d={HEAD} />
      <path d={TRUNK} />
      {[1, -1].flatMap((side) => LIMBS.map((limb) => <path d={limb} transform={`scale(${side} 1)`} />))}
      <text class="side" x={-28} y={122}>
        R
      </text>
      <text class="side" x={28} y={122}>
        L
      </text>
      {aimed.map((part) => (
        <CalledShot part={part} penalty={calledShots[part] ?? ""} />
      ))}
      {marks.map(({ part, isLeft }, index) => {
        const earlier = marks.slice(0, index).filter((each) => each.part === part && each.isLeft === isLeft);
        const { x, y } = SPOTS[part];
        return (
          <g class="wound" transform={`translate(${isLeft ? x : -x} ${y + 11 * earlier.length})`}>
            <circle r={5.5} />
            <text y={3}>{index + 1}</text>
          </g>
        );
      })}
    </svg>
  );
}
