import type { MartialRule } from "../../../supplements/martial-realism/rule";
import { HEALTH } from "../terms";

export const zeroHp: MartialRule = {
  id: "d20-zero-hp",
  title: "Dead at 0 HP",
  group: HEALTH,
  core: true,
  yieldsTo: ["death-saves", "deathblow"],
  explanation: "Whoever drops to 0 HP is dead.",
  rulings: [],
  paper: () => ({ hpNotes: ["Dead at 0 HP"] }),
  kills: (_, { hpLeft }) => hpLeft === 0,
};
