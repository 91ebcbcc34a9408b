import { listed } from "../../../basics/words";
import { modifierFrom } from "../../../supplements/any-game/bonus";
import { whatCovers } from "../../../supplements/any-game/cover-against";
import type { MartialRule } from "../../../supplements/martial-realism/rule";
import { FIGHTING } from "../terms";

const ID = "d20-cover";

export const cover: MartialRule = {
  id: ID,
  title: "Half cover",
  group: FIGHTING,
  core: true,
  yieldsTo: ["cover"],
  explanation: "A wall’s edge, a low barrier or a creature in the way gives +2 AC.",
  rulings: ["It counts once, however much is in the way. Full cover stops a direct attack."],
  positionHint: () => ({ fact: "cover", label: "Cover +2" }),
  defenseModifiers(attack) {
    const names = whatCovers(attack);
    return [{ ...modifierFrom(ID, "Cover", 2), applies: names.length > 0, reason: listed(names) || "none" }];
  },
};
