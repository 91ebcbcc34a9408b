import type { Rule } from "../../engine/core/rule";
import { levelOf } from "../../geometry";
import { bonusFrom, scaled } from "./bonus";

const ID = "high-ground";

export const highGround: Rule = {
  id: ID,
  title: "High ground",
  group: "Position",
  explanation: "An attack from above has +1 to hit.",
  rulings: ["Any difference in level counts, whether it comes from the ground or from flying."],
  ours: "All of it.",
  positionHint: (state) => ({ fact: "above", label: `High ground +${scaled(state, 1)}` }),
  attackModifiers({ state, board: { terrain }, actor, target }) {
    const above = levelOf(terrain, actor.figure) - levelOf(terrain, target.figure);
    return above > 0 ? [{ ...bonusFrom(state, ID, "High ground", 1), reason: `${above} ft above` }] : [];
  },
};
