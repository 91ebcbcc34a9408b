import type { PrintedSheet } from "../../../rules/views/paper/character-sheet";
import { Tally } from "../tally";
import "./resources.css";

export function Skills({ summary: { skills }, health }: PrintedSheet) {
  if (!skills) return null;
  return (
    <section>
      <h2>Skills</h2>
      <ul class="skills">
        {skills.map(({ label, value, isTrained }) => (
          <li data-trained={isTrained}>
            <span>{label}</span> <b>{health && value}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Hit dice and spell slots, as boxes to tick. */
export function Pools({ pools }: PrintedSheet) {
  if (pools.length === 0) return null;
  return (
    <ul class="pools">
      {pools.map(({ label, all, spent }) => (
        <li>
          <b>{label}</b> <Tally all={all} spent={spent} />
        </li>
      ))}
    </ul>
  );
}
