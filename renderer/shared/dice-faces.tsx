import { type Roll, spareDie } from "../../rules/engine/dice/dice";
import "./dice-faces.css";

function Faces({ roll }: { roll: Roll }) {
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
          {face}
        </span>
      ))}
    </>
  );
}

/** Each die of some rolls, sized by the surrounding text. */
export function DiceFaces({ rolls }: { rolls: readonly Roll[] }) {
  return (
    <span class="dice-faces">
      {rolls.map((roll) => (
        <Faces roll={roll} />
      ))}
    </span>
  );
}
