import { numberSetting } from "../../../engine/core/settings";
import type { State } from "../../../engine/core/state";
import { labelOf, type Rank } from "../terms";
import type { DynamicRule } from "./rule";

function bonusSetting(rank: Rank, standard: number) {
  const label = rank === "untrained" ? "Untrained, without level" : `${labelOf(rank)}: level plus`;
  return numberSetting({ id: `proficiency.${rank}`, label, standard, min: -10, max: 30, ours: true });
}

const bonuses = {
  untrained: bonusSetting("untrained", 0),
  trained: bonusSetting("trained", 2),
  expert: bonusSetting("expert", 4),
  master: bonusSetting("master", 6),
  legendary: bonusSetting("legendary", 8),
};

export function proficiencyBonus(state: State, level: number, rank: Rank): number {
  return bonuses[rank].in(state) + (rank === "untrained" ? 0 : level);
}

export const proficiency: DynamicRule = {
  id: "proficiency",
  title: "Proficiency",
  group: "Checks",
  core: true,
  explanation: "A roll adds an ability and, for anyone trained, their level and a bonus for their rank.",
  rulings: [
    "AC, each save, Perception, Athletics, Medicine and each weapon group have a rank of their own.",
    "AC is 10 + Agility, up to the armor’s cap, + proficiency + armor. The DC of a save or skill is 10 + its bonus.",
    "A total typed on the sheet replaces the sum. A weapon with a typed attack total adds no Strength to its damage.",
  ],
  ours: "The whole base game follows the numbers of Pathfinder 2e, since the published text gives none.",
  settings: Object.values(bonuses),
};
