// D&D Beyond's JSON, bare or wrapped as its service sends it.
import type { Loose } from "../../../../basics/loose-json";
import { sum } from "../../../../engine/dice/dice";
import { ABILITIES, type Ability, SKILL_ABILITIES, SKILLS, type Skill } from "../../terms";
import { abilityWithId, BeyondCharacter } from "./beyond-character";
import { entriesOf, spellsOf } from "./beyond-entries";
import { armorOf, attacksOf, nameOfItem } from "./beyond-gear";
import { coinsOf, type FiledHero, recordOf } from "./filed-hero";

/** Beyond numbers the skills from 2, by their ability and then by their name. */
const SKILLS_BY_ID = ABILITIES.flatMap((ability) =>
  SKILLS.filter((skill) => SKILL_ABILITIES[skill] === ability).sort(),
);
/** Its numbers for a typed total, which two bonuses and a degree of training follow. */
const CUSTOM = { skill: 23, save: 38 };
const TRAINING = [undefined, 0, 0.5, 1, 2];
const SIZES: Record<string, string> = { 2: "tiny", 3: "small", 5: "large" };
/** The ids of the two books that hold the classes of 2024. */
const SOURCES_OF_2024 = [145, 148];

export function beyondCharacterIn(json: Loose): Loose | undefined {
  return [json, json.at("data"), json.at("character")].find(
    (each) => each.has("stats") && each.has("classes"),
  );
}

function trainingIn(hero: BeyondCharacter, name: string, ...kinds: string[]): number {
  if (hero.has("expertise", name) || hero.has("twice-proficiency", name)) return 2 * hero.proficiency;
  if (hero.has("proficiency", name)) return hero.proficiency;
  if (hero.has("half-proficiency-round-up", name, ...kinds)) return Math.ceil(hero.proficiency / 2);
  return hero.has("half-proficiency", name, ...kinds) ? Math.floor(hero.proficiency / 2) : 0;
}

function withCustom(
  hero: BeyondCharacter,
  kind: number,
  id: number,
  untrained: number,
  training: number,
): number {
  const [total, bonus = 0, magic = 0, degree = 0] = [0, 1, 2, 3].map((step) =>
    hero.custom(kind + step, id).number(),
  );
  const times = TRAINING[degree];
  return (
    total ??
    untrained + bonus + magic + (times === undefined ? training : Math.floor(times * hero.proficiency))
  );
}

function skillOf(hero: BeyondCharacter, skill: Skill): number {
  const [name, ability] = [skill.replaceAll(" ", "-"), SKILL_ABILITIES[skill]];
  const kinds = ["ability-checks", `${ability}-ability-checks`];
  const untrained = hero.modifier(ability) + hero.bonus(name, ...kinds);
  return withCustom(
    hero,
    CUSTOM.skill,
    SKILLS_BY_ID.indexOf(skill) + 2,
    untrained,
    trainingIn(hero, name, ...kinds),
  );
}

function saveOf(hero: BeyondCharacter, ability: Ability, index: number): number {
  const names = [`${ability}-saving-throws`, "saving-throws"];
  // A paladin's aura is played as a feature, so it stays out of the total.
  const bonuses = hero
    .all("bonus", ...names)
    .filter((each) => hero.sourceOf(each)?.feature.text("definition.name") !== "Aura of Protection");
  const untrained = hero.modifier(ability) + sum(bonuses.map((each) => hero.amountOf(each)));
  return withCustom(
    hero,
    CUSTOM.save,
    index + 1,
    untrained,
    hero.has("proficiency", ...names) ? hero.proficiency : 0,
  );
}

function maxHpOf(hero: BeyondCharacter): number | undefined {
  const { json } = hero;
  const base = json.number("baseHitPoints");
  const ofClasses = json.list("modifiers.class").map((each) => each.value);
  const perLevel = hero
    .all("bonus", "hit-points-per-level")
    .map((each) => hero.amountOf(each) * (ofClasses.includes(each.value) ? hero.levelFor(each) : hero.level));
  const extra = sum([
    ...perLevel,
    hero.level * hero.modifier("constitution"),
    json.number("bonusHitPoints") ?? 0,
  ]);
  return json.number("overrideHitPoints") || (base && base + extra);
}

function castingOf(hero: BeyondCharacter): Pick<FiledHero, "spellAttack" | "spellDc"> {
  const [caster] = hero.json
    .list("classes")
    .map((each) => ({
      each,
      id:
        each.number("definition.spellCastingAbilityId") ??
        each.number("subclassDefinition.spellCastingAbilityId"),
    }))
    .filter(({ id }) => id)
    .sort((one, other) => (other.each.number("level") ?? 0) - (one.each.number("level") ?? 0));
  if (!caster) return {};
  const name = caster.each.text("definition.name").toLowerCase();
  const bonus = hero.proficiency + hero.modifier(abilityWithId(caster.id));
  return {
    spellAttack: bonus + hero.bonus("spell-attacks", `${name}-spell-attacks`),
    spellDc: 8 + bonus + hero.bonus("spell-save-dc", `${name}-spell-save-dc`),
  };
}

export function readBeyond(json: Loose): FiledHero {
  const hero = new BeyondCharacter(json);
  const { ac, hasShield, isArmored } = armorOf(hero);
  const maxHp = maxHpOf(hero);
  const speedOf = (gait: string, doing: string) =>
    Math.max(json.number(`race.weightSpeeds.normal.${gait}`) ?? 0, hero.highest(`innate-speed-${doing}`));
  const gaits = Object.entries({ fly: "flying", swim: "swimming", climb: "climbing" }).filter((gait) =>
    speedOf(...gait),
  );
  const typesOf = (type: string) =>
    hero
      .all(type)
      .map((each) => each.text("subType"))
      .join(", ");
  const isRevised = (each: Loose) =>
    each.list("classFeatures").some((feature) => /^Core \w+ Traits/.test(feature.text("definition.name"))) ||
    SOURCES_OF_2024.includes(each.number("definition.sources.0.sourceId") ?? 0);
  return {
    name: json.text("name"),
    race: json.text("race.fullName"),
    classes: json.list("classes").map((each) => ({
      name: each.text("definition.name"),
      level: each.number("level") ?? 0,
      subclass: each.text("subclassDefinition.name"),
      hitDie: each.number("definition.hitDice"),
    })),
    edition: json.list("classes").some(isRevised) ? "2024" : "2014",
    size: json.text("race.size") || SIZES[json.text("race.sizeId")],
    scores: hero.scores,
    ac,
    hasShield,
    maxHp,
    hpLeft: maxHp && maxHp - (json.number("removedHitPoints") ?? 0),
    speed:
      (speedOf("walk", "walking") || 30) +
      hero.bonus("speed", "speed-walking") +
      (isArmored || hasShield ? 0 : hero.bonus("unarmored-movement")),
    otherSpeeds: gaits.map((gait) => `${gait[0]} ${speedOf(...gait)} ft`).join(", "),
    initiative: hero.modifier("dexterity") + hero.bonus("initiative") + trainingIn(hero, "initiative"),
    darkvision: hero.highest("darkvision"),
    saves: recordOf(ABILITIES, (ability, index) => saveOf(hero, ability, index)),
    skills: recordOf(SKILLS, (skill) => skillOf(hero, skill)),
    ...castingOf(hero),
    attacksInAction: 1 + hero.highest("extra-attacks"),
    defenses: {
      resistant: typesOf("resistance"),
      immune: typesOf("immunity"),
      vulnerable: typesOf("vulnerability"),
    },
    attacks: attacksOf(hero),
    entries: entriesOf(hero),
    spells: spellsOf(hero),
    gear: [
      ...json
        .list("inventory")
        .map((item) => ({ name: nameOfItem(hero, item), count: item.number("quantity") })),
      ...coinsOf((coin) => json.number(`currencies.${coin}`)),
    ],
    experience: json.number("currentXp"),
    notes: [
      json.text("background.definition.name"),
      hero
        .all("language")
        .map((each) => each.text("friendlySubtypeName"))
        .join(", "),
    ],
  };
}
