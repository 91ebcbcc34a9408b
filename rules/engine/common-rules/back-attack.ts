import { isBehind } from "../../geometry";
import type { Rule } from "../rules/rule";

export const backAttack: Rule = {
  id: "back-attack",
  title: "Back attack",
  group: "Position",
  explanation: "An attack from behind has +1 to hit, in melee or at range.",
  rulings: [
    "Behind means within 45° of straight back: three adjacent squares, or one adjacent hex.",
    "It adds to flanking.",
  ],
  price: () => ({ fact: "behind", label: "From behind +1" }),
  attackModifiers({ board, actor, target }) {
    const applies = isBehind(board, actor.figure, target.figure);
    const reason = applies ? undefined : "back not turned";
    return [{ id: "back-attack", source: "back-attack", label: "From behind", value: 1, applies, reason }];
  },
};
