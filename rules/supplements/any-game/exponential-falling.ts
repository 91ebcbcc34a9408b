import type { Rule } from "../../engine/core/rule";

export const exponentialFalling: Rule = {
  id: "exponential-falling",
  title: "Exponential falling",
  group: "Wounds",
  explanation: "Each further 10 ft of a fall hurts more than the last.",
  rulings: [
    "Falls of 10, 20, 30, 40 and 50 ft do 1, 3, 6, 10 and 15 d6. Without this rule a fall does 1d6 for each 10 ft.",
    "The damage is bludgeoning, and the faller lands prone.",
  ],
  ours: "Past 50 ft the series goes on: 21d6, 28d6 and so forth.",
  fallDice(feet) {
    const tens = Math.floor(feet / 10);
    return (tens * (tens + 1)) / 2;
  },
};
