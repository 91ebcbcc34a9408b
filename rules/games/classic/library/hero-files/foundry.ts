// An actor of Foundry's dnd5e system, as "Export Data" saves it.
import type { Loose } from "../../../../basics/loose-json";
import { Refusal } from "../../../../basics/refusal";
import { capitalised } from "../../../../basics/words";
import { sum } from "../../../../engine/dice/dice";
import { ABILITIES, SKILL_ABILITIES, SKILLS, type Skill } from "../../terms";
import { coinsOf, type FiledHero, recordOf } from "./filed-hero";
import { changesOf, FoundryActor, lacksAttunement, systemOf } from "./foundry-actor";
import { attackOf, entriesOf, spellsOf } from "./foundry-items";

const SKILL_KEYS: Partial<Record<Skill, string>> = {
  intimidation: "itm",
  perception: "prc",
  performance: "prf",
  "sleight of hand": "slt",
};
const SIZES: Record<string, string> = {
  tiny: "tiny",
  sm: "small",
  lg: "large",
  huge: "huge",
  grg: "gargantuan",
};
const FRACTIONS: Record<string, string> = { 0.125: "1/8", 0.25: "1/4", 0.5: "1/2" };
const UNARMORED: Record<string, string> = {
  mage: "13 + @abilities.dex.mod",
  draconic: "13 + @abilities.dex.mod",
  unarmoredMonk: "10 + @abilities.dex.mod + @abilities.wis.mod",
  unarmoredBarb: "10 + @abilities.dex.mod + @abilities.con.mod",
  unarmoredBard: "10 + @abilities.dex.mod + @abilities.cha.mod",
};

export const isFoundryActor = (json: Loose) =>
  json.has("items") && json.has("type") && systemOf(json).value !== undefined;

function armorOf(actor: FoundryActor): Pick<FiledHero, "ac" | "hasShield"> {
  const typeOf = (item: Loose) => systemOf(item).text("type.value") || systemOf(item).text("armor.type");
  const acOf = (item?: Loose) =>
    item
      ? (systemOf(item).number("armor.value") ?? 0) +
        (lacksAttunement(item) ? 0 : (systemOf(item).number("armor.magicalBonus") ?? 0))
      : 0;
  const worn = actor.itemsOf("equipment").filter((item) => systemOf(item).is("equipped"));
  const shield = worn.find((item) => typeOf(item) === "shield");
  const suit = worn.find((item) => ["light", "medium", "heavy"].includes(typeOf(item)));
  const hasShield = shield !== undefined;
  const way = actor.text("attributes.ac.calc");
  const flat = actor.system.number("attributes.ac.flat") ?? actor.system.number("attributes.ac.value");
  if (flat && (way === "flat" || !way)) return { ac: flat, hasShield };
  const most = (suit && systemOf(suit).number("armor.dex")) ?? Infinity;
  const dexterity = suit && typeOf(suit) === "heavy" ? 0 : Math.min(most, actor.modifier("dex"));
  const armor = acOf(suit) || 10;
  const formulas: Record<string, string> = {
    ...(suit ? {} : UNARMORED),
    custom: actor.text("attributes.ac.formula"),
    natural: String(flat ?? ""),
  };
  const formula = Object.hasOwn(formulas, way) && formulas[way];
  const figures = {
    "attributes.ac.armor": armor,
    "attributes.ac.dex": dexterity,
    "attributes.ac.base": armor + dexterity,
  };
  const base = formula ? actor.calculate(formula, figures) : armor + dexterity;
  return { ac: base + acOf(shield) + actor.number("attributes.ac.bonus"), hasShield };
}

const hitDieOf = (item: Loose) =>
  Number((systemOf(item).text("hd.denomination") || systemOf(item).text("hitDice")).slice(1)) || undefined;

function maxHpOf(actor: FoundryActor): number | undefined {
  const stored = actor.system.number("attributes.hp.max");
  if (stored) return stored;
  const rolls = actor.itemsOf("class").flatMap((item, index) => {
    const die = hitDieOf(item) ?? 8;
    const gains = systemOf(item)
      .list("advancement")
      .find((each) => each.text("type") === "HitPoints");
    return Array.from({ length: Math.min(20, systemOf(item).number("levels") ?? 0) }, (_, level) => {
      const gain = gains?.text(`value.${level + 1}`) || (index + level === 0 ? "max" : "avg");
      return gain === "max" ? die : Number(gain) || die / 2 + 1;
    });
  });
  const perLevel = actor.modifier("con") + actor.number("attributes.hp.bonuses.level");
  return (
    sum(rolls.map((roll) => Math.max(1, roll + perLevel))) + actor.number("attributes.hp.bonuses.overall") ||
    undefined
  );
}

function skillOf(actor: FoundryActor, skill: Skill): number {
  const path = `skills.${SKILL_KEYS[skill] ?? skill.slice(0, 3)}`;
  const training =
    actor.number(`${path}.value`, actor.system.number(`${path}.value`) ?? 0) ||
    (actor.hasFlag("jackOfAllTrades") ? 0.5 : 0);
  const bonuses = [`${path}.bonuses.check`, "bonuses.abilities.check", "bonuses.abilities.skill"].map(
    (each) => actor.number(each),
  );
  return (
    actor.modifier(actor.text(`${path}.ability`) || SKILL_ABILITIES[skill].slice(0, 3)) +
    Math.floor(training * actor.proficiency) +
    sum(bonuses)
  );
}

function saveOf(actor: FoundryActor, key: string): number {
  const training = Math.min(1, actor.number(`abilities.${key}.proficient`)) * actor.proficiency;
  return (
    actor.modifier(key) +
    training +
    actor.number(`abilities.${key}.bonuses.save`) +
    actor.number("bonuses.abilities.save")
  );
}

function castingOf(actor: FoundryActor): Pick<FiledHero, "spellAttack" | "spellDc"> {
  const ofClasses = actor
    .itemsOf("class", "subclass")
    .map((item) => systemOf(item).at("spellcasting"))
    .filter((each) => each.text("progression") !== "none")
    .map((each) => each.text("ability"))
    .filter(Boolean);
  const chosen = actor.text("attributes.spellcasting");
  const ability = ofClasses.length === 0 || ofClasses.includes(chosen) ? chosen : ofClasses[0];
  if (!ability || actor.itemsOf("spell").length + ofClasses.length === 0) return {};
  const bonus = actor.proficiency + actor.modifier(ability);
  return {
    spellAttack: bonus + actor.number("bonuses.rsak.attack"),
    spellDc: 8 + bonus + actor.number("bonuses.spell.dc"),
  };
}

function foeParts(actor: FoundryActor): Partial<FiledHero> {
  const { system } = actor;
  const challenge = system.text("details.cr") || "0";
  const slots = Array.from({ length: 9 }, (_, index) => system.at(`spells.spell${index + 1}`)).map(
    (each) => each.number("override") ?? each.number("max") ?? each.number("value") ?? 0,
  );
  return {
    challenge: FRACTIONS[challenge] ?? challenge,
    race: capitalised(system.text("details.type.value") || system.text("details.type")),
    level: Math.ceil(Number(challenge)) || 0,
    slots: slots.slice(0, slots.findLastIndex(Boolean) + 1),
  };
}

/** An enchantment rewrites its item only inside Foundry, so the file has the item as it was. */
function enchantments(actor: FoundryActor): string[] {
  const addsBonus = (effect: Loose) =>
    effect.text("type") === "enchantment" &&
    !effect.is("disabled") &&
    changesOf(effect).some((change) => change.text("key").endsWith("magicalBonus"));
  return actor
    .itemsOf("weapon", "equipment")
    .filter((item) => item.list("effects").some(addsBonus))
    .map((item) => `${item.text("name")} has an enchantment, whose bonus is not in the totals.`);
}

export function readFoundry(json: Loose): FiledHero {
  const actor = new FoundryActor(json);
  const { system } = actor;
  const type = json.text("type");
  if (!system.has("abilities.str.value") || system.has("saves") || system.has("details.keyability"))
    throw new Refusal("This Foundry actor is not a character or an NPC of the dnd5e system.");
  if (type !== "character" && type !== "npc")
    throw new Refusal(`This Foundry actor is a ${type}, and only characters and NPCs are read.`);
  const [race] = actor.itemsOf("race");
  const ofBody = (...paths: string[]) => {
    const stored = paths
      .flatMap((path) => [system.number(`attributes.${path}`), race && systemOf(race).number(path)])
      .find(Boolean);
    return Math.max(...paths.map((path) => actor.number(`attributes.${path}`, stored ?? 0)));
  };
  const subclasses = actor.itemsOf("subclass");
  const rules = [...actor.itemsOf("class").map(systemOf), system]
    .map((each) => each.text("source.rules"))
    .find(Boolean);
  const traits = (key: string) => actor.texts(`traits.${key}.value`).join(", ");
  const ofAlert = rules === "2024" ? actor.proficiency : 5;
  const alertness = actor.hasFlag("initiativeAlert") ? ofAlert : 0;
  const versatility =
    actor.hasFlag("jackOfAllTrades") && rules !== "2024" ? Math.floor(actor.proficiency / 2) : 0;
  const isAttack = (item: Loose) =>
    systemOf(item)
      .list("activities")
      .some((each) => each.text("type") === "attack") || !systemOf(item).has("activities");
  return {
    name: json.text("name"),
    race: race?.text("name") ?? system.text("details.race"),
    classes: actor.itemsOf("class").map((item) => ({
      name: item.text("name"),
      level: systemOf(item).number("levels") ?? 0,
      subclass:
        subclasses
          .find((each) => systemOf(each).text("classIdentifier") === systemOf(item).text("identifier"))
          ?.text("name") ?? systemOf(item).text("subclass"),
      hitDie: hitDieOf(item),
    })),
    edition: rules === "2024" ? "2024" : "2014",
    size: SIZES[system.text("traits.size")],
    scores: recordOf(
      ABILITIES,
      (ability) => actor.number(`abilities.${ability.slice(0, 3)}.value`) || undefined,
    ),
    ...armorOf(actor),
    maxHp: maxHpOf(actor),
    hpLeft: system.number("attributes.hp.value"),
    speed: ofBody("movement.walk") || (type === "npc" ? 0 : undefined),
    otherSpeeds: ["fly", "swim", "climb", "burrow"]
      .flatMap((gait) => (ofBody(`movement.${gait}`) ? `${gait} ${ofBody(`movement.${gait}`)} ft` : []))
      .join(", "),
    initiative: actor.modifier("dex") + actor.number("attributes.init.bonus") + alertness + versatility,
    darkvision: ofBody("senses.darkvision", "senses.ranges.darkvision"),
    saves: recordOf(ABILITIES, (ability) => saveOf(actor, ability.slice(0, 3))),
    skills: recordOf(SKILLS, (skill) => skillOf(actor, skill)),
    ...castingOf(actor),
    defenses: {
      resistant: traits("dr"),
      immune: `${traits("di")}, ${traits("ci")}`,
      vulnerable: traits("dv"),
    },
    attacks: actor
      .itemsOf("weapon")
      .filter(isAttack)
      .sort((one, other) => Number(systemOf(other).is("equipped")) - Number(systemOf(one).is("equipped")))
      .map((item) => attackOf(actor, item)),
    entries: entriesOf(actor, json.text("name")),
    spells: spellsOf(actor),
    gear: [
      ...actor
        .itemsOf("weapon", "equipment", "consumable", "tool", "loot", "container", "backpack")
        .filter(
          (item) => systemOf(item).text("type.value") !== "natural" && !/^unarmed/i.test(item.text("name")),
        )
        .map((item) => ({ name: item.text("name"), count: systemOf(item).number("quantity") })),
      ...coinsOf((coin) => system.number(`currency.${coin}`)),
    ],
    experience: type === "npc" ? undefined : system.number("details.xp.value"),
    notes: [
      actor.itemsOf("background")[0]?.text("name") ?? "",
      system.texts("traits.languages.value").map(capitalised).join(", "),
    ],
    remarks: enchantments(actor),
    ...(type === "npc" && foeParts(actor)),
  };
}
