import { type Choice, choice } from "../../engine/actions/action";
import type { Field } from "../../engine/game/forms";
import { capitalised, listed } from "../../engine/words";
import { optionsFrom } from "../fields";
import type { MartialAttack, MartialRule } from "../rule";
import {
  type BodyPart,
  DAMAGE_TYPES,
  type DamageType,
  LOCATIONS,
  type MartialSheet,
  sheetOf,
} from "../sheet";

/** The type that gets through the armor, and what it is multiplied by. */
function meet(
  sheet: MartialSheet,
  dealt: DamageType,
  location?: BodyPart,
): { type: DamageType; factor: number } {
  const type = sheet.armorBlunts.some((each) => each === dealt) ? "bludgeoning" : dealt;
  const effects = sheet.resistances
    .filter((each) => each.type === type && ["anywhere", location ?? "body"].includes(each.location))
    .map(({ effect }) => effect);
  return {
    type,
    factor: (effects.includes("resistant") ? 0.5 : 1) * (effects.includes("vulnerable") ? 2 : 1),
  };
}

function noteOn(sheet: MartialSheet, dealt: DamageType): string | undefined {
  const { type, factor } = meet(sheet, dealt);
  if (factor !== 1) return factor > 1 ? "Doubled" : "Halved";
  return type === dealt ? undefined : "Blunted by armor";
}

/** Offered only where it can make a difference, and set to whatever does best. */
function typeChoice({ intent, target, means }: MartialAttack): Choice | undefined {
  const sheet = sheetOf(target);
  if (means.damageTypes.length === 0 || sheet.resistances.length === 0) return undefined;
  const [best] = means.damageTypes.toSorted((a, b) => meet(sheet, b).factor - meet(sheet, a).factor);
  const options = means.damageTypes.map((type) => ({
    value: type,
    label: capitalised(type),
    note: noteOn(sheet, type),
  }));
  return choice(intent, { id: "damage-type", label: "Damage type", options }, best);
}

const TYPE_OPTIONS = optionsFrom(DAMAGE_TYPES);

const RESISTANCE_FIELDS: Field[] = [
  {
    kind: "several",
    key: "armorBlunts",
    label: "Armor turns into bludgeoning",
    options: optionsFrom(["cutting", "piercing"]),
  },
  {
    kind: "list",
    key: "resistances",
    label: "Resistances and weak spots",
    noun: "resistance",
    blank: { effect: "resistant", type: "cutting", location: "anywhere" },
    summary: ({ effect, type, location }) => `${capitalised(String(effect))} to ${type} (${location})`,
    fields: [
      { kind: "select", key: "effect", label: "Effect", options: optionsFrom(["resistant", "vulnerable"]) },
      { kind: "select", key: "type", label: "To", options: TYPE_OPTIONS },
      { kind: "select", key: "location", label: "Where", options: optionsFrom(["anywhere", ...LOCATIONS]) },
    ],
  },
];

export const damageTypes: MartialRule = {
  id: "damage-types",
  title: "Damage types",
  group: "Weapons",
  explanation: "Damage cuts, pierces or bludgeons, and a creature may take half or double from each.",
  rulings: [
    "A weapon may offer several types, and its wielder picks one. Fists and falls bludgeon.",
    "Armor may first turn cutting or piercing into bludgeoning.",
    "Resistance then halves the damage and vulnerability doubles it, for the whole creature or for one part. Stagger and killing blows go by what is left.",
  ],
  form: {
    weapon: [{ kind: "several", key: "damageTypes", label: "Damage types", options: TYPE_OPTIONS }],
    sections: [{ title: "Resistances", fields: RESISTANCE_FIELDS }],
  },
  column: { header: "Type", cell: (means) => capitalised(means.damageTypes.join(", ")) },
  paper: (_, { armorBlunts, resistances }) => ({
    hpNotes: [
      ...(armorBlunts.length > 0 ? [`Armor turns ${listed(armorBlunts)} into bludgeoning`] : []),
      ...resistances.map(({ effect, type, location }) => {
        const where = location === "anywhere" ? "" : ` in the ${location}`;
        return `Takes ${effect === "resistant" ? "half" : "double"} from ${type}${where}`;
      }),
    ],
  }),
  damageKinds: TYPE_OPTIONS,
  attackChoices: (attack) => [typeChoice(attack)].filter((each) => each !== undefined),
  describeHarm(attack) {
    const picked = typeChoice(attack)?.value;
    return picked ? { type: DAMAGE_TYPES.find((type) => type === picked) } : {};
  },
  adaptHarm(play, harm, victim) {
    if (!harm.type || harm.amount === 0) return harm;
    const { type, factor } = meet(sheetOf(victim), harm.type, harm.location);
    const amount = Math.floor(harm.amount * factor);
    if (factor !== 1) {
      const text = `${victim.name} is ${factor > 1 ? "vulnerable" : "resistant"} to ${type}: ${harm.amount} becomes ${amount}.`;
      play.log({ text, tokens: [victim.id] });
    }
    return { ...harm, type, amount };
  },
};
