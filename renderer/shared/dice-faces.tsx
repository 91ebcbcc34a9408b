import { type Roll, spareDie } from "../../rules/engine/dice/dice";
import "./dice-faces.css";

/** Which of a die's nine places each face fills, counted along the rows. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Pips({ face }: { face: number }) {
  return (
    <svg viewBox="-0.9 -0.9 3.8 3.8" role="img" aria-label={String(face)} fill="currentColor">
      {PIPS[face - 1]?.map((place) => (
        <circle cx={place % 3} cy={Math.floor(place / 3)} r={0.4} />
      ))}
    </svg>
  );
}

function Faces({ roll, pips }: { roll: Roll; pips?: boolean }) {
  const { sides, faces, total } = roll;
  if (faces.length === 0) {
    return (
      <span class="die" data-total title="The total, as it was called out">
        ={total}
      </span>
    );
  }
  const spare = spareDie(roll);
  return (
    <>
      {faces.map((face, die) => (
        <span class="die" data-sides={sides} data-spare={die === spare} title={`d${sides}`}>
          {pips && sides === 6 ? <Pips face={face} /> : face}
        </span>
      ))}
    </>
  );
}

/** Each die of some rolls, sized by the surrounding text. With `pips`, a d6 cannot be read as a digit of a number. */
export function DiceFaces({ rolls, pips }: { rolls: readonly Roll[]; pips?: boolean }) {
  return (
    <span class="dice-faces">
      {rolls.map((roll) => (
        <Faces roll={roll} pips={pips} />
      ))}
    </span>
  );
}
