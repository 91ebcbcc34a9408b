import type { PrintedSheet } from "../../../rules/views/paper/character-sheet";
import { Option } from "../option";
import { RuledTable } from "../ruled-table";
import { Tally } from "../tally";

const BLANK_FEATURES = 3;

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

export function Features({ features, health }: PrintedSheet) {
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
