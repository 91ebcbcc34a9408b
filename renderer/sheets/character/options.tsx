import type { PrintedSheet } from "../../../rules/views/paper/character-sheet";
import type { PrintedFeature } from "../../../rules/views/paper/features";
import { Option } from "../option";
import { RuledTable } from "../ruled-table";
import { Tally } from "../tally";
import "./options.css";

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

function FeatureLine({ name, cost, aim, test, effect, uses, concentration, boxes }: PrintedFeature) {
  const terms = [uses, cost, aim, concentration && "Concentration"].filter(Boolean).join(" · ");
  return (
    <li>
      <strong>{name}</strong> {boxes && <Tally {...boxes} />} {terms && <i>{terms}.</i>}{" "}
      {test && <b>{test}.</b>} {effect}
    </li>
  );
}

export function Spells({ features }: PrintedSheet) {
  const spells = features.filter(({ level }) => level !== undefined);
  if (spells.length === 0) return null;
  const levels = [...Map.groupBy(spells, ({ level = 0 }) => level)].sort(([one], [other]) => one - other);
  return (
    <section>
      <h2>Spells</h2>
      <ul class="feature-lines">
        {levels.flatMap(([level, those]) => [
          <li class="spell-level">{level === 0 ? "Cantrips" : `Level ${level}`}</li>,
          ...those.map(FeatureLine),
        ])}
      </ul>
    </section>
  );
}

export function Features({ features: all, health }: PrintedSheet) {
  const features = all.filter(({ level }) => level === undefined);
  const title = !health || features.some(({ isSpell }) => isSpell) ? "Spells and features" : "Features";
  if (features.length > 0 && all.length > MOST_IN_A_TABLE)
    return (
      <section>
        <h2>{title}</h2>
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
      title={title}
      columns={["Feature", "Cost", "Aim", "Effect", "Uses"]}
      rows={rows}
      blankRows={health ? 0 : BLANK_FEATURES}
    />
  );
}
