import type { Rule } from "../../engine/core/rule";
import { isBehind } from "../../geometry";
import { bonusFrom, scaled } from "./bonus";

export const backAttack: Rule = {
  id: "back-attack",
  title: "Back attack",
  group: "Position",
  explanation: "An attack from behind has +1 to hit, in melee or at range.",
  rulings: [
    "Behind means within 45° of straight back: three adjacent squares, or one adjacent hex.",
    "It adds to flanking.",
  ],
  positionHint: (state) => ({ fact: "behind", label: `From behind +${scaled(state, 1)}` }),
  attackModifiers({ state, board, actor, target }) {
    const applies = isBehind(board, actor.figure, target.figure);
    const reason = applies ? undefined : "back not turned";
    return [{ ...bonusFrom(state, "back-attack", "From behind", 1), applies, reason }];
  },
};
