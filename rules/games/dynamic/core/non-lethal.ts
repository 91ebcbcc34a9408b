import type { Intent } from "../../../engine/core/action";
import type { Weapon } from "../sheet/sheet";
import type { DynamicRule } from "./rule";

const ID = "non-lethal";

const isNonLethal = ({ switches, choices }: Intent) => switches[ID] ?? choices[ID] === "yes";

/** A non-lethal blow is struck with the flat or the haft, so it has no edge to be deadly with. */
export function asSwung(intent: Intent, weapon: Weapon): Weapon {
  return isNonLethal(intent)
    ? { ...weapon, type: "subdual", extraDamage: undefined, deadly: undefined }
    : weapon;
}

export const nonLethal: DynamicRule = {
  id: ID,
  title: "Non-lethal blows",
  group: "Actions",
  core: true,
  explanation: "Any weapon can do subdual damage instead, at −2 circumstance to hit.",
  rulings: [
    "It does no deadly or extra damage. An unarmed blow has no penalty.",
    "A hero’s card has a switch for it. For anyone else it is in the list of actions.",
  ],
  attackModifiers({ intent, actor, weapon, ofFeature }) {
    const applies = isNonLethal(intent);
    const isOffered = actor.character.role === "party" && weapon.type !== "subdual";
    if (ofFeature || !(applies || isOffered)) return [];
    const value = weapon.traits.includes("unarmed") ? 0 : -2;
    return [{ id: ID, source: ID, label: "Non-lethal", value, type: "circumstance", applies }];
  },
  attackVariants: () => [
    {
      title: "Non-lethal blow",
      icon: "knockout",
      note: "Subdual damage, to knock out and not kill",
      choices: { [ID]: "yes" },
    },
  ],
};
