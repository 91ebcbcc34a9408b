import { type Combatant, combatantOf, isOut } from "../../engine/core/combatant";
import type { Play } from "../../engine/core/play";
import type { Rule } from "../../engine/core/rule";
import { tell } from "../../engine/core/tell";
import { anyoneBears, conditionOn, removeCondition } from "../../engine/fight/conditions";
import type { Condition } from "../../records/condition";
import { countedGear } from "../../records/gear";
import { TORCH } from "../../records/light";
import { campaignOf, rowOf, rowsIn } from "../../records/lookup";

export const LIT_TORCH: Condition = {
  id: "torch",
  label: "Torch",
  icon: "torch",
  expires: "rest",
  light: TORCH,
};

/** Lit, or in its gear. A hero who does not count torches is taken to have one. */
export function hasTorch(bearer: Combatant): boolean {
  const { gear, role } = bearer.character;
  if (conditionOn(bearer, LIT_TORCH.id)) return true;
  return (role === "party" || /\btorch/i.test(gear)) && countedGear(gear, "torch")?.count !== 0;
}

/** A hidden bearer keeps the torch until shown, since one on the ground would light the TV. */
function dropTorchesOfFallen(play: Play): void {
  if (!anyoneBears(play.state, ({ id }) => id === LIT_TORCH.id)) return;
  const { encounter } = campaignOf(play.state);
  for (const { id, at, character, presence } of rowsIn(play.state.tokens, encounter)) {
    const torch = conditionOn({ character: rowOf(play.state, "characters", character) }, LIT_TORCH.id);
    if (!torch || presence !== "shown") continue;
    const bearer = combatantOf(play.state, id);
    if (!isOut(bearer)) continue;
    removeCondition(play, bearer, torch.id);
    const { label: name, icon, light } = torch;
    play.put("items", [{ id: play.newId("item"), encounter, at, name, icon, light }]);
    tell(play, bearer, "drops the torch, which burns on");
  }
}

export const torches: Rule = {
  id: "torches",
  title: "Torches",
  group: "Improvising",
  core: true,
  explanation: `A torch sheds bright light for ${TORCH.bright} ft and dim light for ${TORCH.dim} ft, until it is put out or its bearer rests.`,
  rulings: [
    "Walls stop light. The brightest light wins, and lights never add.",
    "Lighting one takes it from the bearer’s gear, if torches are counted there.",
    "A torch burns on where its bearer falls, until the party rests, and anyone beside it can pick it up.",
  ],
  ours: "All of it.",
  marks: [{ condition: LIT_TORCH, keywords: "light carry", deed: "lights a torch", spends: "torch" }],
  afterCommand: dropTorchesOfFallen,
};
