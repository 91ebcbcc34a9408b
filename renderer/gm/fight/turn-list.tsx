import { memo } from "preact/compat";
import type { Combatant } from "../../../rules/engine/fight/combatant";
import { combatantOf } from "../../../rules/engine/fight/combatant";
import { describeEffect } from "../../../rules/engine/fight/effects";
import { turnOrderOf, turnsOf } from "../../../rules/engine/fight/fight";
import type { Fight } from "../../../rules/engine/records/fight";
import { describeDeclaration } from "../../../rules/engine/turn-orders/side-based-turns";
import { selection } from "../map/selection";
import { AddCombatants } from "../prepare";
import { combatants, fight, state } from "../store";
import { Empty } from "../ui";
import { TurnControls } from "./turn-controls";
import { type RowProps, TurnRow } from "./turn-row";

interface Group {
  heading?: string;
  current?: boolean;
  rows: Omit<RowProps, "selected">[];
}

function turnOf(fight: Fight, rank: number, token: string): RowProps["turn"] {
  if (fight.acting.includes(token)) return fight.acting[0] === token ? "up" : "sharing";
  return fight.rank !== undefined && rank >= fight.rank ? "done" : undefined;
}

function groupsInOrder(fight: Fight): Group[] {
  // An order that lasts the whole fight has a turn for each, too many for headings.
  const headed = turnOrderOf(state.value).eachRound;
  return turnsOf(fight).map(({ rank, label, tokens }) => ({
    heading: headed ? label : undefined,
    current: rank === fight.rank,
    rows: tokens.map((token) => {
      const declaration = fight.declarations.find((each) => each.token === token);
      const held = fight.held.filter(({ target }) => target === token);
      return {
        of: combatantOf(state.value, token),
        turn: turnOf(fight, rank, token),
        rank: headed ? undefined : label,
        declared: declaration && describeDeclaration(state.value, declaration),
        held: held.map(describeEffect).join(", "),
      };
    }),
  }));
}

const HEADINGS = {
  party: "Party",
  foes: "Foes",
  neutral: "Neutral",
  aside: "Out of the fight",
  staged: "Staged",
};

function groupsOutOfOrder(others: Combatant[], fightIsOn: boolean): Group[] {
  const kindOf = ({ token, side }: Combatant) => {
    if (token.presence === "staged") return "staged";
    return fightIsOn ? "aside" : side;
  };
  return Object.entries(HEADINGS)
    .map(([kind, heading]) => ({
      heading,
      rows: others.filter((each) => kindOf(each) === kind).map((of) => ({ of })),
    }))
    .filter(({ rows }) => rows.length > 0);
}

type GroupProps = Group & { selected: readonly Combatant[] };

function sameFields<Fields extends object>(a: Fields, b: Fields | undefined): boolean {
  const [own, others] = [Object.values(a), Object.values(b ?? {})];
  return own.length === others.length && own.every((value, index) => value === others[index]);
}

/** A move changes one row, and going through every row of a large fight would hold it up. */
const TurnGroup = memo(
  ({ heading, current, rows, selected }: GroupProps) => (
    <div class="turn-group" data-current={current}>
      {heading && <h3 class="eyebrow clip">{heading}</h3>}
      <ul>
        {rows.map((row) => (
          <TurnRow key={row.of.id} {...row} selected={selected.includes(row.of)} />
        ))}
      </ul>
    </div>
  ),
  (before, now) =>
    before.current === now.current &&
    sameFields(before.selected, now.selected) &&
    before.rows.length === now.rows.length &&
    before.rows.every((row, index) => sameFields(row, now.rows[index])),
);

export function TurnList() {
  const placed = new Set(fight.value?.places.map(({ token }) => token));
  const others = combatants.value.filter(({ id }) => !placed.has(id));
  const groups = [
    ...(fight.value ? groupsInOrder(fight.value) : []),
    ...groupsOutOfOrder(others, placed.size > 0),
  ];
  return (
    <section class="area-left" aria-label="Turn order">
      <div class="turn-head row">
        <h2 class="grow">{fight.value ? `Round ${fight.value.round}` : "On the map"}</h2>
        <AddCombatants />
      </div>
      <div class="turn-list">
        {groups.length === 0 && (
          <Empty title="Nobody here yet" advice="Use Add to place the party and some foes." />
        )}
        {groups.map((group) => (
          <TurnGroup key={group.heading ?? group.rows[0]?.of.id} {...group} selected={selection.value} />
        ))}
      </div>
      <TurnControls />
    </section>
  );
}
