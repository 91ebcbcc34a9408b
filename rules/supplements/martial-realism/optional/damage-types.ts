import { capitalised, listed } from "../../../basics/words";
import { type Choice, choice } from "../../../engine/core/action";
import { type Option, optionsFrom } from "../../../engine/dice/questions";
import type { Field } from "../../../engine/forms/forms";
import type { AttackMode } from "../attack-modes";
import { locationOf } from "../attack-procedure";
import type { Base } from "../base";
import { asImprovised, meanOf } from "../damage";
import { resistanceList } from "../fields";
import { describeFactor, describeResistance, factorOf, resistancesTo } from "../resistances";
import type { MartialAttack, MartialRule } from "../rule";
import { LOCATIONS, type MartialSheet, sheetOf } from "../sheet";

const BLUNT = "bludgeoning";

function throughArmor({ armorBlunts }: MartialSheet, type: string): string {
  return armorBlunts.includes(type) ? BLUNT : type;
}

/** A held weapon that is made to cut or pierce can bludgeon only with its pommel or butt. */
function hasPommel({ kind, weapon, damageTypes: [main] }: AttackMode): boolean {
  return kind === "melee" && weapon !== undefined && !weapon.natural && main !== undefined && main !== BLUNT;
}

function optionFor(attack: MartialAttack, dealt: string): Option & { worth: number } {
  const { target, mode } = attack;
  const sheet = sheetOf(target);
  const type = throughArmor(sheet, dealt);
  const factor = factorOf(
    resistancesTo(sheet.resistances, type, { location: locationOf(attack), tags: attack.tags }),
  );
  const pommel = dealt === BLUNT && hasPommel(mode);
  const notes = [pommel && "Pommel, 1d3", describeFactor(factor) ?? (type !== dealt && "Blunted by armor")];
  return {
    value: dealt,
    label: capitalised(dealt),
    note: notes.filter(Boolean).join(". ") || undefined,
    worth: factor * meanOf(pommel ? asImprovised(mode.damage) : mode.damage),
  };
}

/** Offered only where it can make a difference, and set to whatever does best. */
function typeChoice(attack: MartialAttack): Choice | undefined {
  const { intent, target, mode } = attack;
  if (mode.damageTypes.length === 0 || sheetOf(target).resistances.length === 0) return undefined;
  const types = new Set([...mode.damageTypes, ...(hasPommel(mode) ? [BLUNT] : [])]);
  const weighed = [...types].map((type) => optionFor(attack, type));
  const [best] = weighed.toSorted((a, b) => b.worth - a.worth);
  const options = weighed.map(({ worth: _, ...option }) => option);
  return choice(intent, { id: "damage-type", label: "Damage type", options }, best?.value);
}

function resistanceFields({ damageTypes: types, sharpTypes }: Base): Field[] {
  const places = optionsFrom(["anywhere", ...LOCATIONS]);
  return [
    {
      kind: "several",
      key: "armorBlunts",
      label: "Armor turns into bludgeoning",
      options: optionsFrom(sharpTypes),
    },
    resistanceList(types, [{ kind: "select", key: "location", label: "Where", options: places }]),
  ];
}

export const damageTypes = (base: Base): MartialRule => ({
  id: "damage-types",
  title: "Damage types",
  group: "Weapons",
  explanation: "Damage cuts, pierces or bludgeons, and a creature may take half or double from each.",
  rulings: [
    "A weapon may offer several types, and its wielder picks one. Fists and falls bludgeon.",
    `Armor may first turn ${base.sharpTypes.join(" or ")} into bludgeoning.`,
    "Resistance then halves the damage and vulnerability doubles it, for the whole creature or for one part. Stagger and killing blows go by what is left.",
  ],
  ours: "A blade or a point can bludgeon with its pommel or butt, for improvised damage.",
  form: {
    weapon: [
      { kind: "several", key: "damageTypes", label: "Damage types", options: optionsFrom(base.damageTypes) },
    ],
    sections: [{ title: "Resistances", fields: resistanceFields(base) }],
  },
  column: { header: "Type", cell: (mode) => capitalised(mode.damageTypes.join(", ")) },
  paper: (_, { armorBlunts, resistances }) => ({
    hpNotes: [
      ...(armorBlunts.length > 0 ? [`Armor turns ${listed(armorBlunts)} into bludgeoning`] : []),
      ...resistances.map(describeResistance),
    ],
  }),
  damageKinds: optionsFrom(base.damageTypes),
  attackChoices: (attack) => [typeChoice(attack)].filter((each) => each !== undefined),
  damage: (damage, attack) =>
    hasPommel(attack.mode) && typeChoice(attack)?.value === BLUNT ? asImprovised(damage) : damage,
  damageType: (attack) => typeChoice(attack)?.value,
  defend(sheet, harm, portion) {
    const type = throughArmor(sheet, portion.type);
    return { ...portion, type, effects: resistancesTo(sheet.resistances, type, harm) };
  },
});
