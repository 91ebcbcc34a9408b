import type { Attack } from "../../engine/core/attack";
import type { Rule } from "../../engine/core/rule";
import { tell } from "../../engine/core/tell";
import { recount } from "../../engine/fight/gear";
import { countedGear, type GearLine } from "../../records/gear";

/** What a weapon shoots, by a word in its name. The first that fits counts. */
const LOADS: [weapon: string, shoots: string[]][] = [
  ["crossbow", ["bolt", "quarrel"]],
  ["bow", ["arrow"]],
  ["sling", ["stone", "bullet"]],
  ["blowgun", ["needle", "dart"]],
];
const ANY_OTHER = ["shot", "bullet", "ammunition"];

function quiverFor({ actor, missile, weaponName }: Attack): GearLine | undefined {
  if (!missile || missile.thrown || weaponName === undefined) return undefined;
  const [, words = ANY_OTHER] = LOADS.find(([word]) => weaponName.toLowerCase().includes(word)) ?? [];
  return words.map((word) => countedGear(actor.character.gear, word)).find(Boolean);
}

export const ammunition: Rule = {
  id: "ammunition",
  title: "Ammunition",
  group: "Shooting",
  explanation: "Each shot uses up an arrow, a bolt or a stone from the shooter’s gear.",
  rulings: [
    "Write the count in the gear, as “20 arrows” or “Bolts ×12”. Whoever has no such line never runs out, so foes need none.",
  ],
  ours: "All of it.",
  attackObjection(attack) {
    const quiver = quiverFor(attack);
    return quiver?.count === 0 ? `${attack.actor.name} has no ${quiver.name.toLowerCase()} left.` : undefined;
  },
  afterAttack(play, attack) {
    const { name, count } = quiverFor(attack) ?? {};
    if (!name || !count) return;
    recount(play, attack.actor, { name, count }, count - 1);
    if (count === 1) tell(play, attack.actor, `is out of ${name.toLowerCase()}`);
  },
};
