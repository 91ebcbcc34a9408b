import { Eye } from "lucide-preact";
import { memo } from "preact/compat";
import { describeDeclaration } from "../../../rules/engine/actions/declarations";
import { type Combatant, combatantOf, combatantsIn } from "../../../rules/engine/core/combatant";
import { textOf } from "../../../rules/engine/core/phrase";
import { isLeftOver } from "../../../rules/engine/fight/beaten";
import { describeEffect } from "../../../rules/engine/fight/effects";
import { turnOrderOf, turnsOf } from "../../../rules/engine/fight/fight";
import { wavesIn } from "../../../rules/engine/fight/waves";
import type { Fight } from "../../../rules/records/fight";
import { colourOf } from "../../../rules/records/hero-colours";
import { simulatedState } from "../map/state/live";
import { selection } from "../map/state/selection";
import { shownState } from "../map/state/shown-state";
import { AddCombatants, WavesMenu } from "../prepare";
import { encounter, send } from "../store";
import { Button, Empty } from "../ui";
import { canReorder, dropping, useReorderingKeys } from "./reordering";
import { TurnControls } from "./turn-controls";
import { type RowProps, TurnRow } from "./turn-row";

interface Group {
  heading?: string;
  current?: boolean;
  /** Its rank, if a row can be dragged to it. */
  dropRank?: number;
  /** The name of the wave that these are. */
  wave?: string;
  rows: Omit<RowProps, "selected">[];
}

const rowFor = (of: Combatant) => ({ of, colour: colourOf(shownState.value, of.character) });

function turnOf(fight: Fight, token: string): RowProps["turn"] {
  if (fight.acting.includes(token)) return fight.acting[0] === token ? "up" : "sharing";
  return fight.turns[token] === "ended" ? "done" : undefined;
}

function groupsInOrder(fight: Fight): Group[] {
  // An order that lasts the whole fight has a turn for each, too many for headings.
  const headed = turnOrderOf(shownState.value).eachRound;
  const movable = canReorder();
  return turnsOf(fight).map(({ rank, label, tokens }) => ({
    heading: headed ? label : undefined,
    current: rank === fight.rank,
    dropRank: movable ? rank : undefined,
    rows: tokens.map((token) => {
      const declaration = fight.declarations.find((each) => each.token === token);
      const held = fight.held.filter(({ target }) => target === token);
      return {
        ...rowFor(combatantOf(shownState.value, token)),
        turn: turnOf(fight, token),
        movable,
        rank: headed ? undefined : label,
        declared: declaration && textOf(describeDeclaration(shownState.value, declaration)),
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
    if (token.presence === "staged") return token.wave ? "wave" : "staged";
    return fightIsOn ? "aside" : side;
  };
  return Object.entries(HEADINGS)
    .map(([kind, heading]) => ({
      heading,
      rows: others.filter((each) => kindOf(each) === kind).map(rowFor),
    }))
    .filter(({ rows }) => rows.length > 0);
}

function groupsToCome(): Group[] {
  return wavesIn(shownState.value, encounter.value.id).map(({ name, round, tokens }) => ({
    heading: round ? `Round ${round}: ${name}` : name,
    wave: name,
    rows: tokens.map((token) => ({ of: combatantOf(shownState.value, token) })),
  }));
}

function RevealWave({ name }: { name: string }) {
  const reveal = () => void send({ type: "revealWave", name });
  return (
    <Button look="quiet" icon={Eye} aria-label={`Reveal ${name}`} onClick={reveal}>
      Reveal
    </Button>
  );
}

const isStaged = ({ heading, wave }: Pick<Group, "heading" | "wave">) =>
  wave !== undefined || heading === HEADINGS.staged;

/** A wave's open menu has to outlast a change of its name or round. */
const keyOf = (group: Group) => (group.heading && !isStaged(group) ? group.heading : group.rows[0]?.of.id);

type GroupProps = Group & { selected: readonly Combatant[] };

function sameFields<Fields extends object>(a: Fields, b: Fields | undefined): boolean {
  const [own, others] = [Object.values(a), Object.values(b ?? {})];
  return own.length === others.length && own.every((value, index) => value === others[index]);
}

/** A move changes one row, and going through every row of a large fight would hold it up. */
const TurnGroup = memo(
  ({ heading, current, dropRank, wave, rows, selected }: GroupProps) => (
    <div class="turn-group" data-current={current} {...(dropRank !== undefined && dropping(dropRank))}>
      <div class="row">
        {heading && <h3 class="eyebrow grow">{heading}</h3>}
        {isStaged({ heading, wave }) && <WavesMenu />}
        {wave && <RevealWave name={wave} />}
      </div>
      <ul>
        {rows.map((row) => (
          <TurnRow key={row.of.id} {...row} selected={selected.includes(row.of)} />
        ))}
      </ul>
    </div>
  ),
  (before, now) =>
    before.heading === now.heading &&
    before.wave === now.wave &&
    before.current === now.current &&
    before.dropRank === now.dropRank &&
    sameFields(before.selected, now.selected) &&
    before.rows.length === now.rows.length &&
    before.rows.every((row, index) => sameFields(row, now.rows[index])),
);

/** It follows the map, so while a simulated fight is watched it lists that one, and takes no input. */
export function TurnList() {
  const fight = shownState.value.fights.get(encounter.value.id);
  const combatants = combatantsIn(shownState.value, encounter.value.id);
  const placed = new Set(fight?.places.map(({ token }) => token));
  const others = combatants.filter((each) => !placed.has(each.id) && !isLeftOver(each));
  const groups = [
    ...(fight ? groupsInOrder(fight) : []),
    ...groupsOutOfOrder(others, placed.size > 0),
    ...groupsToCome(),
  ];
  useReorderingKeys(canReorder());
  return (
    <section class="area-left" aria-label="Turn order" inert={simulatedState.value !== undefined}>
      <div class="turn-head row">
        <h2 class="grow">{fight ? `Round ${fight.round}` : "On the map"}</h2>
        <AddCombatants />
      </div>
      <div class="turn-list">
        {groups.length === 0 && (
          <Empty title="Nobody here yet" advice="Use Add to place the party and some foes." />
        )}
        {groups.map((group) => (
          <TurnGroup key={keyOf(group)} {...group} selected={selection.value} />
        ))}
      </div>
      {!simulatedState.value && <TurnControls />}
    </section>
  );
}
