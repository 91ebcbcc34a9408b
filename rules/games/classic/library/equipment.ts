import armorData from "../../../../assets/classic/library/armor.json" with { type: "json" };
import { signed } from "../../../engine/dice/dice";
import type { Field, FormSection, StockNumbers } from "../../../engine/forms/forms";
import { abilityModifier } from "../numbers";
import type { ClassicSheet } from "../sheet";
import { WEAPON_NAMES, wielded } from "../wielding";

const SHIELD = 2;

/** Every stock weapon, as someone trained in it would wield it. */
function weaponsFor(sheet: ClassicSheet) {
  return WEAPON_NAMES.flatMap((name) => wielded(name, sheet) ?? []).map((item) => ({
    label: item.name,
    note: `${signed(item.attackBonus)}, ${item.damage}`,
    item,
  }));
}

function armorFor(sheet: ClassicSheet): StockNumbers {
  const dexterity = abilityModifier(sheet, "dexterity");
  const suits = armorData.map(({ name, ac, mostDexterity = Infinity }) => ({
    label: name,
    value: ac + (mostDexterity === 0 ? 0 : Math.min(dexterity, mostDexterity)),
  }));
  const choices = [...suits, { label: "Add a shield", value: sheet.ac + SHIELD }];
  return { noun: "armor", choices: choices.map((each) => ({ ...each, note: `AC ${each.value}` })) };
}

export function stocked(form: FormSection[], sheet: ClassicSheet): FormSection[] {
  const withStock = (field: Field): Field => {
    if (field.key === "weapons" && field.kind === "list") return { ...field, stock: weaponsFor(sheet) };
    return field.key === "ac" && field.kind === "number" ? { ...field, stock: armorFor(sheet) } : field;
  };
  return form.map((section) => ({ ...section, fields: section.fields.map(withStock) }));
}
