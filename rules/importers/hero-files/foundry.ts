// An actor of Foundry's dnd5e system, as "Export Data" saves it.
import type { Loose } from "../../basics/loose-json";
import { Refusal } from "../../basics/refusal";
import { capitalised } from "../../basics/words";
import { sum } from "../../engine/dice/dice";
import { classNamed } from "../../games/classic/library/heroes/classes";
import { ABILITIES, SKILL_ABILITIES, SKILLS, type Skill } from "../../games/classic/terms";
import { coinsOf, type FiledClass, type FiledHero, recordOf } from "./filed-hero";
import { FoundryActor, inFeet, systemOf, textAt } from "./foundry-actor";
import { armorOf } from "./foundry-armor";
import { attackOf, isAttack } from "./foundry-attacks";
import { entriesOf } from "./foundry-entries";
import { isPlayedScroll, spellsOf } from "./foundry-spells";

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

export const isFoundryActor = (json: Loose) =>
  json.has("items") && json.has("type") && systemOf(json).value !== undefined;

const hitDieOf = (item: Loose) =>
  Number((systemOf(item).text("hd.denomination") || systemOf(item).text("hitDice")).slice(1)) || undefined;

function maxHpOf(actor: FoundryActor): number | undefined {
  const stored = actor.system.number("attributes.hp.max");
  if (stored) return actor.number("attributes.hp.max");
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
    (each) => each.number("max") ?? each.number("value") ?? 0,
  );
  return {
    challenge: FRACTIONS[challenge] ?? challenge,
    race: capitalised(system.text("details.type.value") || system.text("details.type")),
    level: Math.ceil(Number(challenge)) || 0,
    legendaryActions: system.number("resources.legact.max"),
    slots: slots.slice(0, slots.findLastIndex(Boolean) + 1),
  };
}

function wearOf(actor: FoundryActor): Partial<FiledHero> {
  const { system } = actor;
  return {
    hpLeft: system.number("attributes.hp.value"),
    tempHp: system.number("attributes.hp.temp"),
    hitDiceSpent: sum(
      actor
        .itemsOf("class")
        .map(systemOf)
        .map((each) => each.number("hd.spent") ?? each.number("hitDiceUsed") ?? 0),
    ),
    slotsSpent: (level, most, isPact) =>
      most - (system.number(`spells.${isPact ? "pact" : `spell${level}`}.value`) ?? most),
  };
}

function classOf(actor: FoundryActor, item: Loose): FiledClass {
  const system = systemOf(item);
  const subclass = actor
    .itemsOf("subclass")
    .find((each) => systemOf(each).text("classIdentifier") === system.text("identifier"));
  return {
    // A translated or renamed class keeps its identifier.
    name: classNamed(system.text("identifier"))?.name ?? item.text("name"),
    level: system.number("levels") ?? 0,
    subclass: subclass?.text("name") ?? system.text("subclass"),
    hitDie: hitDieOf(item),
    progression: [subclass ?? item, item]
      .map((each) => systemOf(each).text("spellcasting.progression"))
      .find((each) => each && each !== "none"),
  };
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
  const ofBody = (path: string) => {
    const isOwn = !race || textAt(system, `attributes.${path}`);
    const [from, start] = isOwn ? [system, "attributes."] : [systemOf(race), ""];
    const length = actor.number(`attributes.${path}`, actor.calculate(textAt(from, start + path)));
    return inFeet(length, from.text(start + path.replace(/\w+$/, "units"))) ?? 0;
  };
  const { edition } = actor;
  const traits = (key: string) => actor.texts(`traits.${key}.value`).join(", ");
  const ofAlert = edition === "2024" ? actor.proficiency : 5;
  const alertness = actor.hasFlag("initiativeAlert") ? ofAlert : 0;
  const versatility =
    actor.hasFlag("jackOfAllTrades") && edition !== "2024" ? Math.floor(actor.proficiency / 2) : 0;

  return {
    name: json.text("name"),
    race: race?.text("name") ?? system.text("details.race"),
    classes: actor.itemsOf("class").map((item) => classOf(actor, item)),
    edition,
    size: SIZES[system.text("traits.size")],
    scores: recordOf(
      ABILITIES,
      (ability) => actor.number(`abilities.${ability.slice(0, 3)}.value`) || undefined,
    ),
    ...armorOf(actor),
    maxHp: maxHpOf(actor),
    ...wearOf(actor),
    slotOverrides: Array.from({ length: 9 }, (_, index) =>
      system.number(`spells.spell${index + 1}.override`),
    ),
    speed: ofBody("movement.walk") + ofBody("movement.bonus") || (type === "npc" ? 0 : undefined),
    otherSpeeds: ["fly", "swim", "climb", "burrow"]
      .flatMap((gait) => (ofBody(`movement.${gait}`) ? `${gait} ${ofBody(`movement.${gait}`)} ft` : []))
      .join(", "),
    initiative: actor.modifier("dex") + actor.number("attributes.init.bonus") + alertness + versatility,
    darkvision: ofBody("senses.darkvision"),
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
      .map((item) => attackOf(actor, item, json.text("name"))),
    entries: entriesOf(actor, json.text("name")),
    spells: spellsOf(actor),
    gear: [
      ...actor
        .itemsOf("weapon", "equipment", "consumable", "tool", "loot", "container", "backpack")
        .filter(
          (item) => systemOf(item).text("type.value") !== "natural" && !/^unarmed/i.test(item.text("name")),
        )
        .filter((item) => !isPlayedScroll(actor, item))
        .map((item) => ({ name: item.text("name"), count: systemOf(item).number("quantity") })),
      ...coinsOf((coin) => system.number(`currency.${coin}`)),
    ],
    experience: type === "npc" ? undefined : system.number("details.xp.value"),
    notes: [
      actor.itemsOf("background")[0]?.text("name") ?? "",
      system.texts("traits.languages.value").map(capitalised).join(", "),
    ],
    isHarmedByMagic: ["dr", "di"].some((key) => system.texts(`traits.${key}.bypasses`).includes("mgc")),
    ...(type === "npc" && foeParts(actor)),
  };
}
