import type { MartialRule } from "../rule";

const USUAL = { least: 8, most: 15 };

export const hitPoints: MartialRule = {
  id: "hit-points",
  title: "Hit points",
  group: "Core",
  core: true,
  explanation: "HP is how much injury a body can take, and there is little of it.",
  rulings: [
    "HP never goes below 0. It stands for wounds alone, not for luck, skill or fatigue.",
    `A maximum is usually ${USUAL.least} to ${USUAL.most}. Any other is allowed, and gets a note on the sheet.`,
  ],
  paper(_, { maxHp }) {
    const usual = maxHp >= USUAL.least && maxHp <= USUAL.most;
    return {
      remarks: usual
        ? []
        : [`A maximum of ${maxHp} HP is outside the usual ${USUAL.least} to ${USUAL.most}.`],
    };
  },
};
