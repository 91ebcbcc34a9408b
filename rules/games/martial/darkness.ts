import { howSeen } from "../../perception/light";
import { modifierFrom } from "../../supplements/any-game/bonus";
import type { MartialRule } from "../../supplements/martial-realism/rule";

const ID = "darkness";

export const darkness: MartialRule = {
  id: ID,
  title: "Dim light and darkness",
  group: "Core",
  core: true,
  explanation: "A shot at someone seen dimly is at −1, and any attack at someone unseen is at −3.",
  rulings: [
    "It goes by the light on the target. Darkvision sees one step better, and smoke hides like the dark.",
  ],
  ours: "All of it.",
  attackModifiers({ state, actor, target, missile }) {
    const seen = howSeen(state, actor, target);
    if (seen === "no") return [modifierFrom(ID, "Target unseen", -3)];
    return seen === "dimly" && missile ? [modifierFrom(ID, "Dim light", -1)] : [];
  },
};
