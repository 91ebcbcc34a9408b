import type { Miniature } from "../../rules/views/paper/miniatures";
import { Likeness } from "./likeness";
import "./miniatures.css";

function Face({ name, number, portrait }: Miniature) {
  return (
    <div class="face">
      <Likeness of={portrait} />
      <b>
        <span>{name}</span> {number}
      </b>
    </div>
  );
}

/** Each is a strip that folds into a tent, on a base as wide as its creature. */
export function Miniatures({ miniatures }: { miniatures: Miniature[] }) {
  return (
    <article class="miniatures">
      <p>
        Cut along the solid lines, fold along the dotted ones, and glue the two flaps over each other. A coin
        on them keeps it upright.
      </p>
      {miniatures.map((each) => (
        <div class="miniature" data-side={each.side} style={{ "--size": each.size, "--side": each.colour }}>
          <div class="flap" />
          <Face {...each} />
          <Face {...each} />
          <div class="flap" />
        </div>
      ))}
    </article>
  );
}
