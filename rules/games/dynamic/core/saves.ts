import type { DynamicRule } from "./rule";

export const saves: DynamicRule = {
  id: "saves",
  title: "Saves",
  group: "Checks",
  core: true,
  explanation: "A save takes no damage on a critical success, half on a success, and all on a failure.",
  rulings: [
    "A critical failure adds 10 damage for each increment.",
    "A spell’s DC is 10 plus its caster’s bonus, unless the spell has one of its own.",
  ],
  ours: "A roll of a bare ability, as for a spell or a stunt, counts as trained.",
};
