import { parseDice } from "../../engine/dice/formula";
import { masteryOf } from "../../games/classic/library/heroes/stock-features";
import { spellNamed } from "../../games/classic/library/spell-list";
import { modifierOf, proficiencyOf } from "../../games/classic/numbers";
import { type ClassicSheet, type ClassicWeapon, weaponSchema } from "../../games/classic/sheet";
import { DAMAGE_TYPES } from "../../games/classic/terms";
import { handlingOf, stockWeaponIn, usualWeapon } from "../../games/classic/weapon-names";
import { martialArtsDie, plusIn, UNARMED, wielded } from "../../games/classic/wielding";
import { readFeature } from "../prose";
import { selfPattern } from "../prose/self";
import { DICE, tidyDice } from "../stat-blocks/draft";
import { type FiledAttack, type FiledHero, keyOf, plus } from "./filed-hero";

/** "slashing", "Slash" or "S". */
function typeIn(text: string): ClassicWeapon["damageTypes"][number] | undefined {
  const words = text.toLowerCase().match(/\b[a-z]+\b/g) ?? [];
  const fits = (type: string) =>
    words.some(
      (word) => type.startsWith(word) && (word.length > 2 || /^(slashing|piercing|bludgeoning)$/.test(type)),
    );
  return DAMAGE_TYPES.find(fits);
}

/** A player may note these beside a weapon, but they are added by their own features, and only at times. */
const OF_A_FEATURE = /sneak|\bSA\b|smite|hex|mark|colossus|divine|crit|\b(?:if|when|vs|against)\b/i;
const IN_OFF_HAND = /off.?hand|dual.?wield/i;

function damageIn({ damage, notes }: FiledAttack): Partial<ClassicWeapon> {
  const [first = "", ...more] = damage.replace(/\(.*?\)/g, "").split(/\s*(?:\+|plus)\s*(?=\d*d\d)/i);
  const [, flat, added] = /^(\d+)\s*([+-]\s*\d+)?/.exec(first) ?? [];
  const dice = new RegExp(DICE, "i").exec(first)?.[0];
  const amount = dice
    ? tidyDice(dice)
    : flat && String(Number(flat) + Number(added?.replace(/\s/g, "") ?? 0));
  const type = typeIn(first);
  const extraDamage = [
    ...more,
    ...(notes === damage ? [] : (notes.match(/(?<=\+)\d+d\d+ [^,+]+/g) ?? [])),
  ].flatMap((part) => {
    const [extra, extraType = type] = [new RegExp(DICE, "i").exec(part)?.[0], typeIn(part)];
    return extra && extraType && !OF_A_FEATURE.test(part) ? { dice: tidyDice(extra), type: extraType } : [];
  });
  return {
    ...(amount && parseDice(amount) && { damage: amount }),
    ...(type && { damageTypes: [type] }),
    extraDamage,
  };
}

function aimIn(notes: string): Partial<ClassicWeapon> {
  const [, normal, long] = /(\d+)\/(\d+)/.exec(notes) ?? [];
  const reach = /reach ?(\d*)/i.exec(notes);
  const kind = /thrown/i.test(notes) ? "thrown" : "ranged";
  return {
    ...(reach && { reach: Number(reach[1] || 10) }),
    ...(/thrown|range/i.test(notes) &&
      normal && { kind, range: { normal: Number(normal), long: Number(long) } }),
  };
}

/** A sheet that names the weapons that were picked has only those, and one that names none has all. */
function isMasteredIn({ entries }: FiledHero, weapon: string, mastery: string): boolean {
  const headings = entries.filter(({ name }) => /master(?:y|ies)/i.test(name) || name === mastery);
  const picks = [
    ...headings.map(({ name, text }) => `${name} ${text}`),
    ...entries.map(({ name }) => name).filter((name) => name.endsWith(")")),
  ].filter((words) => stockWeaponIn(words));
  const isPicked = (words: string) => weapon.split(/\W+/).every((word) => keyOf(words).includes(keyOf(word)));
  return picks.length > 0 ? picks.some(isPicked) : headings.length > 0;
}

function weaponFrom(
  attack: FiledAttack,
  filed: FiledHero,
  sheet: ClassicSheet,
  remarks: string[],
): ClassicWeapon[] {
  const { name, base = "", bonus, notes } = attack;
  const stock = stockWeaponIn(name) ?? stockWeaponIn(base.replace(/(?<=\w)crossbow/, " crossbow"));
  const trained = stock && wielded(`${stock.name} ${plus(plusIn(name))}`, sheet);
  const printed = damageIn(attack);
  if (!trained && !printed.damage) {
    remarks.push(`The attack “${name}” has no damage, and is left out.`);
    return [];
  }
  if (bonus === undefined || !printed.damage)
    remarks.push(`${name} lacks its ${printed.damage ? "attack bonus" : "damage"}, so check it.`);
  const mastery = stock && filed.edition === "2024" ? masteryOf(stock.name) : undefined;
  const isMastered = stock && mastery && (attack.mastered ?? isMasteredIn(filed, stock.name, mastery.name));
  // A die that is printed larger is that of both hands or of a monk, and Dueling asks for one hand.
  const isOfOneDie =
    (printed.damage && parseDice(printed.damage)?.sides !== parseDice(stock?.damage ?? "")?.sides) ||
    filed.entries.some((each) => /\bdueling\b/i.test(each.name));
  const rider =
    attack.rider &&
    readFeature(name, attack.rider, { section: "hit", self: selfPattern(filed.name, []) }).feature;
  const features = [isMastered && mastery, rider].filter(Boolean);
  const { data } = weaponSchema.safeParse({
    ...(trained ?? { ...handlingOf(name), ...usualWeapon(name) }),
    name,
    ...(bonus !== undefined && { attackBonus: bonus }),
    ...printed,
    ...(isOfOneDie && { versatile: undefined }),
    bonusAction: IN_OFF_HAND.test(`${name} ${notes}`),
    ...(stock?.kind !== "ranged" && aimIn(notes)),
    magical: attack.magical ?? (plusIn(name) > 0 || notes.startsWith("+")),
    ...(features.length > 0 && { features }),
  });
  if (!data)
    remarks.push(`The attack “${name.slice(0, 60)}” has figures that cannot be played, and is left out.`);
  return data ? [data] : [];
}

/** A sheet lists cantrips among its attacks. Those that are in stock are played as spells. */
export const isSpell = ({ name, base }: FiledAttack, { edition }: FiledHero) =>
  base === undefined && spellNamed(name, edition) !== undefined;

/** A monk's features strike with the weapon of this one name, which a sheet may call otherwise or leave out. */
function withUnarmedStrike({ attacks, classes, edition }: FiledHero, sheet: ClassicSheet): FiledAttack[] {
  const monk = classes.find(({ name }) => /^monk$/i.test(name));
  if (!monk || attacks.some(({ name }) => keyOf(name) === keyOf(UNARMED))) return attacks;
  const ability = modifierOf(Math.max(sheet.strength, sheet.dexterity));
  const written = attacks.find(({ name }) => /^(?:unarmed|fists?|punch|martial arts)\b/i.test(name));
  const usual = {
    bonus: ability + proficiencyOf(sheet),
    damage: `1d${martialArtsDie(monk.level, edition)}${plus(ability)} bludgeoning`,
    notes: "",
  };
  return [...attacks.filter((each) => each !== written), { ...(written ?? usual), name: UNARMED }];
}

export function weaponsOf(filed: FiledHero, sheet: ClassicSheet, remarks: string[]): ClassicWeapon[] {
  const isCast = (attack: FiledAttack) =>
    isSpell(attack, filed) ||
    (attack.bonus === undefined && filed.spells.some(({ name }) => name === attack.name));
  const byName = Map.groupBy(
    withUnarmedStrike(filed, sheet).filter((attack) => !isCast(attack)),
    ({ name }) => keyOf(name),
  );
  return [...byName.values()].flatMap(([attack]) =>
    attack ? weaponFrom(attack, filed, sheet, remarks) : [],
  );
}
