import type { Roll } from "../../rules/engine/play/dice";
import "./dice-faces.css";

/** Each die of some rolls, sized by the surrounding text. */
export function DiceFaces({ rolls }: { rolls: readonly Roll[] }) {
  return (
    <span class="dice-faces">
      {rolls.flatMap(({ sides, faces }) =>
        faces.map((face) => (
          <span class="die" data-sides={sides} title={`d${sides}`}>
            {face}
          </span>
        )),
      )}
    </span>
  );
}
