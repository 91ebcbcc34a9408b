// The AC and the attacks that follow from a Beyond character's inventory.
import type { Loose } from "../../../../basics/loose-json";
import type { BeyondCharacter } from "./beyond-character";
import { type FiledAttack, keyOf, plus } from "./filed-hero";

const ARMOR = { light: 1, medium: 2, heavy: 3, shield: 4 };
/** Beyond's numbers for what a player may type over. */
const CUSTOM = {
  ac: 1,
  acMagic: 2,
  acOther: 3,
  baseArmor: 4,
  name: 8,
  damage: 10,
  toHit: 12,
  wholeToHit: 13,
  offHand: 18,
  pact: 28,
  hex: 29,
};
const WISDOM = 5;

export const nameOfItem = (hero: BeyondCharacter, item: Loose) =>
  hero.custom(CUSTOM.name, item.text("id")).text() || item.text("definition.name");

export function armorOf(hero: BeyondCharacter): { ac: number; hasShield: boolean; isArmored: boolean } {
  const worn = hero.json
    .list("inventory")
    .filter((item) => item.is("equipped") && item.is("definition.armorTypeId"))
    .map((item) => item.at("definition"));
  const shields = worn.filter((each) => each.number("armorTypeId") === ARMOR.shield);
  const suits = worn.filter((each) => !shields.includes(each));
  const [hasShield, isArmored] = [shields.length > 0, suits.length > 0];
  const dexterity = hero.modifier("dexterity");
  const inSuit = (suit: Loose) => {
    const type = suit.number("armorTypeId");
    const most = type === ARMOR.medium ? Math.max(2, hero.highest("ac-max-dex-armored-modifier")) : Infinity;
    return (
      (suit.number("armorClass") ?? 10) +
      (type === ARMOR.heavy ? 0 : Math.min(most, dexterity)) +
      hero.bonus("armored-armor-class")
    );
  };
  const natural = hero.all("set", "unarmored-armor-class").flatMap((way) => {
    const ofSameTrait = (each: Loose) => each.text("componentId") === way.text("componentId");
    const most = hero.all("set", "ac-max-dex-modifier").find(ofSameTrait)?.number("value") ?? Infinity;
    const lacksDexterity = hero.all("ignore", "unarmored-dex-ac-bonus").some(ofSameTrait);
    // A monk's is lost behind a shield, and a class's under armor. A hide counts whenever it is the better.
    if ((hasShield && way.number("statId") === WISDOM) || (isArmored && hero.sourceOf(way))) return [];
    return 10 + hero.amountOf(way) + (lacksDexterity ? 0 : Math.min(most, dexterity));
  });
  const base = Math.max(
    ...(isArmored ? suits.map(inSuit) : [10 + dexterity]),
    ...natural,
    hero.highest("minimum-base-armor"),
  );
  const worked =
    (hero.custom(CUSTOM.baseArmor).number() ?? base) +
    Math.max(0, ...shields.map((each) => each.number("armorClass") ?? 2)) +
    hero.bonus("armor-class") +
    (isArmored || hasShield ? 0 : hero.bonus("unarmored-armor-class")) +
    (hero.custom(CUSTOM.offHand).value ? hero.bonus("dual-wield-armor-class") : 0) +
    (hero.custom(CUSTOM.acMagic).number() ?? 0) +
    (hero.custom(CUSTOM.acOther).number() ?? 0);
  return { ac: hero.custom(CUSTOM.ac).number() ?? worked, hasShield, isArmored };
}

function martialArtsDie(hero: BeyondCharacter): number | undefined {
  const features = hero.json.list("classes").flatMap((each) => each.list("classFeatures"));
  const found = features.find((each) => each.text("definition.name") === "Martial Arts");
  return found && (found.number("levelScale.dice.diceValue") ?? 4);
}

function weaponAttack(hero: BeyondCharacter, item: Loose): FiledAttack {
  const weapon = item.at("definition");
  const custom = (kind: keyof typeof CUSTOM) => hero.custom(CUSTOM[kind], item.text("id"));
  const properties = weapon.list("properties").map((each) => each.text("name"));
  const base = weapon.text("type");
  const isRanged = weapon.number("attackType") === 2;
  const monkDie = weapon.is("isMonkWeapon") ? martialArtsDie(hero) : undefined;
  const ability = Math.max(
    hero.modifier(isRanged ? "dexterity" : "strength"),
    ...(properties.includes("Finesse") || monkDie
      ? [hero.modifier("strength"), hero.modifier("dexterity")]
      : []),
    ...(custom("hex").value ? [hero.modifier("charisma")] : []),
  );
  const category = weapon.number("categoryId") === 1 ? "simple-weapons" : "martial-weapons";
  const isTrained =
    custom("pact").value ||
    hero
      .all("proficiency")
      .some((each) => [keyOf(category), keyOf(base)].includes(keyOf(each.text("subType"))));
  const granted = item.is("isAttuned") || !weapon.is("canAttune") ? weapon.list("grantedModifiers") : [];
  const magic = granted.find((each) => each.text("subType") === "magic")?.number("value") ?? 0;
  const extra = granted
    .filter(
      (each) => each.text("type") === "damage" && !each.text("restriction") && each.is("dice.diceString"),
    )
    .map((each) => ` + ${each.text("dice.diceString")} ${each.text("subType")}`);
  const isOneHanded = !isRanged && !properties.includes("Two-Handed");
  const style = (isOneHanded && hero.all("damage", "one-handed-melee-attacks")[0]?.number("value")) || 0;
  const aim = isRanged ? "ranged" : "melee";
  const toHit =
    ability +
    magic +
    (isTrained ? hero.proficiency : 0) +
    hero.bonus("weapon-attacks", `${aim}-attacks`, `${aim}-weapon-attacks`);
  const dice =
    monkDie && monkDie > (weapon.number("damage.diceValue") ?? 0)
      ? `1d${monkDie}`
      : weapon.text("damage.diceString");
  const mastered = hero.json.list("actions.feat").some((each) => each.text("name").endsWith(`(${base})`));
  return {
    name: nameOfItem(hero, item),
    base,
    bonus: custom("wholeToHit").number() ?? toHit + (custom("toHit").number() ?? 0),
    damage: `${dice || weapon.text("fixedDamage")}${plus(ability + magic + style + (custom("damage").number() ?? 0))} ${weapon.text("damageType")}${extra.join("")}`,
    notes: `${properties.filter((each) => /Reach|Thrown|Range/.test(each)).join(", ")} (${weapon.text("range")}/${weapon.text("longRange")})`,
    magical: weapon.is("magic"),
    mastered:
      mastered ||
      hero.all("weapon-mastery").some((each) => keyOf(each.text("subType")).endsWith(keyOf(base))),
  };
}

export function attacksOf(hero: BeyondCharacter): FiledAttack[] {
  const weapons = hero.json
    .list("inventory")
    .filter((item) => item.is("definition.damage") || item.is("definition.fixedDamage"))
    .sort((one, other) => Number(other.is("equipped")) - Number(one.is("equipped")))
    .map((item) => weaponAttack(hero, item));
  const die = martialArtsDie(hero);
  if (!die) return weapons;
  const ability = Math.max(hero.modifier("strength"), hero.modifier("dexterity"));
  const bonus = ability + hero.proficiency + hero.bonus("unarmed-attacks");
  return [
    ...weapons,
    { name: "Unarmed strike", bonus, damage: `1d${die}${plus(ability)} bludgeoning`, notes: "" },
  ];
}
