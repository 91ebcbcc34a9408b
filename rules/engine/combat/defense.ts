import { type Modifier, totalOf } from "../core/modifiers";
import type { State } from "../core/state";
import type { Summary } from "../forms/summary";
import type { Bearer, Circumstance } from "../passives/circumstance";
import { changedFigure } from "../passives/figures";
import { featureModifiers } from "../passives/modifiers";
import { activePassives } from "../passives/passives";

/** What stances and features add to a sheet's own defense. */
export function addedDefense(circumstance: Circumstance, own: number): Modifier[] {
  const ward = activePassives(circumstance, "figure").find(({ passive }) => passive.figure === "defense");
  const raised = ward ? changedFigure(circumstance, "defense", own) - own : 0;
  return [
    ...(ward && raised
      ? [{ id: "ward", source: "features", label: ward.name, value: raised, applies: true }]
      : []),
    ...featureModifiers(circumstance, "defense"),
  ];
}

/** "Frightened 2" would run into its own −2. */
const withoutGrade = (label: string) => label.replace(/ \d$/, "");

/** A sheet's defense as it stands against anyone, which leaves out cover and whatever else goes by the attack. */
export function defenseNow(state: State, self: Bearer, own: Summary["defense"]): Summary["defense"] {
  const { stack = (lines) => lines } = state.game.checks;
  const sheets = own.parts.map((part) => ({ ...part, id: part.label, source: "sheet", applies: true }));
  const added = addedDefense({ state, self }, own.total).filter(({ value }) => value !== 0);
  const lines = stack([...sheets, ...added]).filter(({ applies }) => applies);
  return {
    ...own,
    total: totalOf(lines),
    parts: lines.map(({ label, value }) => ({ label: withoutGrade(label), value })),
  };
}
