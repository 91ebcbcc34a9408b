import type { PrintedSheet } from "../../../rules/views/paper/character-sheet";
import type { PrintedFeature } from "../../../rules/views/paper/options";
import { Option } from "../option";
import { RuledTable } from "../ruled-table";
import { Tally } from "../tally";

const BLANK_FEATURES = 3;
/** More than this are set in two columns, where a table would waste most of the page. */
const MOST_IN_A_TABLE = 8;

export function OnYourTurn({ summary, options }: PrintedSheet) {
  return (
    <section class="on-your-turn">
      <header>
        <h2>On your turn</h2>
        <p>
          <b>{summary.turn}</b> An attack is one action, and so is each of these.
        </p>
      </header>
      <ul>
        {options.map((option) => (
          <Option {...option} />
        ))}
      </ul>
    </section>
  );
}

function FeatureLine({ name, cost, aim, test, effect, uses, boxes }: PrintedFeature) {
  const terms = [uses, cost, aim].filter(Boolean).join(" · ");
  return (
    <li>
      <strong>{name}</strong> {boxes && <Tally {...boxes} />} {terms && <i>{terms}.</i>}{" "}
      {test && <b>{test}.</b>} {effect}
    </li>
  );
}

export function Features({ features, health }: PrintedSheet) {
  if (features.length > MOST_IN_A_TABLE)
    return (
      <section>
        <h2>Spells and features</h2>
        <ul class="feature-lines">{features.map(FeatureLine)}</ul>
      </section>
    );
  const rows = features.map(({ name, cost, aim, test, effect, uses, boxes }) => [
    name,
    cost,
    aim,
    <>
      {test && <b>{test}. </b>}
      {effect}
    </>,
    <span class="uses">
      {boxes && <Tally {...boxes} />} {uses}
    </span>,
  ]);
  return (
    <RuledTable
      title="Spells and features"
      columns={["Feature", "Cost", "Aim", "Effect", "Uses"]}
      rows={rows}
      blankRows={health ? 0 : BLANK_FEATURES}
    />
  );
}
