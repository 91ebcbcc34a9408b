import { capitalised } from "../../basics/words";
import { baseModifier, type Modifier } from "../../engine/core/modifiers";
import { numberSetting } from "../../engine/core/settings";
import type { State } from "../../engine/core/state";
import type { TwoDiceSheet } from "./sheet";

function ourNumber(name: string, label: string, standard: number) {
  return numberSetting({ id: `base-game.${name}`, label, standard, min: 0, max: 20, ours: true });
}

export const defenseSettings = {
  base: ourNumber("defense", "Defense before Agility and armor", 7),
  light: ourNumber("light-armor", "Defense from light armor", 1),
  heavy: ourNumber("heavy-armor", "Defense from heavy armor", 2),
  shield: ourNumber("shield", "Defense from a shield", 1),
};

/** How a sheet's Defense adds up. */
export function defenseOf(state: State, { defense, agility, armor, shield }: TwoDiceSheet): Modifier[] {
  if (defense !== undefined) return [baseModifier("Defense", defense)];
  const parts = [baseModifier("Base", defenseSettings.base.in(state)), baseModifier("Agility", agility)];
  if (armor !== "none")
    parts.push(baseModifier(`${capitalised(armor)} armor`, defenseSettings[armor].in(state)));
  if (shield) parts.push(baseModifier("Shield", defenseSettings.shield.in(state)));
  return parts;
}
