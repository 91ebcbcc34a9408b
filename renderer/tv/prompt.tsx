import { percent } from "../../rules/basics/words";
import { signed } from "../../rules/engine/dice/dice";
import type { PlayerChoice } from "../../rules/views/tv/player-choice";
import type { RollHelp } from "../../rules/views/tv/roll-help";
import { tokensById } from "./store";
import "./prompt.css";

/** Each by the player's name, if it is known, and in the hero's colour. */
function Players({ ids }: { ids: readonly string[] }) {
  const heroes = ids.flatMap((id) => tokensById.value.get(id) ?? []);
  return (
    <>
      {heroes.map(({ id, colour, player, name }, index) => (
        <span key={id} style={{ color: colour }}>
          {player ?? name}
          {index < heroes.length - 1 ? ", " : ": "}
        </span>
      ))}
    </>
  );
}

export function RollPrompt({
  dice,
  bonus,
  needs,
  reasons = [],
  against = [],
  chance,
  roller,
  group = [],
}: RollHelp) {
  const notes = [
    reasons.length > 0 && `Counted for you: ${reasons.join(", ")}`,
    against.length > 0 && `The target has: ${against.join(", ")}`,
  ].filter(Boolean);
  return (
    <div class="ask">
      <strong>
        <Players ids={roller ? [roller] : group} />
        Roll {dice}
        {bonus ? ` ${signed(bonus)}` : ""}
        {needs !== undefined && ` · you need ${needs} on the dice`}
        {chance !== undefined && <span class="chance"> · {percent(chance)}</span>}
      </strong>
      {notes.length > 0 && <small>{notes.join(" · ")}</small>}
    </div>
  );
}

export function ChoicePrompt({ chooser, options }: PlayerChoice) {
  return (
    <div class="ask">
      <strong>
        <Players ids={[chooser]} />
        Your choice
      </strong>
      <ul class="options">
        {options.map(({ label, note }) => (
          <li>
            <strong>{label}</strong>
            {note && <small>{note}</small>}
          </li>
        ))}
      </ul>
    </div>
  );
}
