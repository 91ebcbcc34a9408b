import { counted } from "../../../basics/words";
import type { Combatant } from "../../../engine/core/combatant";
import type { State } from "../../../engine/core/state";
import { changedFigure } from "../../../engine/passives/figures";
import { activePassives } from "../../../engine/passives/passives";
import { attacksMade } from "./multiple-attacks";
import type { DynamicRule } from "./rule";

const ATTACKS = ["strike", "trip", "grapple"];

function whyOutOfBreath(state: State, self: Combatant): string | undefined {
  const limit = activePassives({ state, self }, "figure").find(
    ({ passive }) => passive.figure === "attacks" && passive.most,
  );
  if (!limit) return undefined;
  const most = changedFigure({ state, self }, "attacks", Infinity);
  return attacksMade(self) < most ? undefined : `${limit.name}: at most ${counted(most, "attack")} a turn.`;
}

export const handicaps: DynamicRule = {
  id: "handicaps",
  title: "Handicaps",
  group: "Wounds",
  core: true,
  explanation: "An injury or a condition may take an option away, or put a price on it.",
  rulings: [
    "It may bar a shield, reactions, techniques, shooting, spells, grappling or charging, or limit the attacks in a turn.",
    "It may make a critical miss drop the weapon or its wielder, hurt whoever moves more than 5 ft in a turn, frighten whoever is hurt, or leave the back unguarded.",
  ],
  ours: "All of it.",
  bars: (state, actor, { id }) => (ATTACKS.includes(id) ? whyOutOfBreath(state, actor) : undefined),
};
