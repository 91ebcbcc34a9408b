import { percent } from "../../rules/basics/words";
import type { Headline } from "../../rules/views/tv/news";
import type { RollHelp } from "../../rules/views/tv/roll-help";
import { DiceFaces } from "../shared/dice-faces";
import { headlines, help, tokensById } from "./store";
import "./story.css";

/** Any more would crowd out the words. */
const MOST_DICE = 8;

/** The letters, with three for a die, that fit in each size of type but the least. */
const ROOM = { large: 42, medium: 100 };

function diceOf({ rolls }: Headline): Headline["rolls"] {
  return rolls.flatMap(({ faces }) => faces).length <= MOST_DICE ? rolls : [];
}

function sizeFor(lines: readonly Headline[]): string {
  const letters = lines.reduce(
    (sum, line) => sum + line.text.length + 3 * diceOf(line).flatMap(({ faces }) => faces).length + 2,
    0,
  );
  return Object.entries(ROOM).find(([, room]) => letters <= room)?.[0] ?? "small";
}

function Help({ dice, needs, reasons = [], chance, roller, group = [] }: RollHelp) {
  const heroes = (roller ? [roller] : group).flatMap((id) => tokensById.value.get(id) ?? []);
  return (
    <p class="help">
      <strong>
        {heroes.map(({ id, colour, player, name }, index) => (
          <span key={id} style={{ color: colour }}>
            {player ?? name}
            {index < heroes.length - 1 ? ", " : ": "}
          </span>
        ))}
        Roll {dice}
        {needs !== undefined && `, you need ${needs}`}
        {chance !== undefined && <span class="chance"> · {percent(chance)}</span>}
      </strong>
      {reasons.length > 0 && <small>{reasons.join(" · ")}</small>}
    </p>
  );
}

export const hasStory = (): boolean => headlines.value.length > 0 || help.value !== null;

/** What has just happened, and what to roll next. A new action's help takes the place of the old story. */
export function Story() {
  const lines = help.value?.roller ? [] : headlines.value;
  return (
    <div class="story" role="status" data-size={sizeFor(lines)}>
      {lines.map((headline, index) => (
        <p key={`${index} ${headline.text}`} data-result={headline.result}>
          <DiceFaces rolls={diceOf(headline)} />
          <span class="words">{headline.text}</span>
        </p>
      ))}
      {help.value && <Help {...help.value} />}
    </div>
  );
}
