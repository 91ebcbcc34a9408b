import type { Rule } from "../../engine/core/rule";
import { TORCH } from "../../records/light";

export const torches: Rule = {
  id: "torches",
  title: "Torches",
  group: "Improvising",
  core: true,
  explanation: `A torch sheds bright light for ${TORCH.bright} ft and dim light for ${TORCH.dim} ft, until it is put out or its bearer rests.`,
  rulings: ["Walls stop light. The brightest light wins, and lights never add."],
  ours: "All of it.",
  marks: [{ condition: { id: "torch", label: "Torch", icon: "torch", expires: "rest", light: TORCH } }],
};
