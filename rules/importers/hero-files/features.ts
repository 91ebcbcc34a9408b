// A file's features and spells become the stock's of the same name, in the hero's edition. Others keep their text.

import { sum } from "../../engine/dice/dice";
import {
  type Hero,
  lineNamed,
  stockFeaturesNamed,
  stockLines,
} from "../../games/classic/library/heroes/stock-features";
import { spellNamed } from "../../games/classic/library/spell-list";
import { stockFeatures } from "../../games/classic/library/spells";
import { inEdition } from "../../games/classic/loot";
import { DAMAGE_TYPES } from "../../games/classic/terms";
import { type Feature, featureSchema, MOST_FEATURES, type Step } from "../../records/features/feature";
import { countedThing, itemKeyOf } from "../../records/gear";
import { readFeature } from "../prose";
import { LEGENDARY_POOL } from "../prose/limits";
import { selfPattern } from "../prose/self";
import { wordsIn } from "../stat-blocks/draft";
import { type Entry, type FiledHero, type FiledSpell, keyOf, plainText } from "./filed-hero";
import { ownSpell } from "./own-spell";
import { slotsOf } from "./slots";

/** Headings, and what the totals hold already. */
const NO_FEATURE =
  /^(?:(?:\d+: )?ability score|hit points|(?:bonus |tool |skill )?proficienc|equipment|languages?$|extra language|age$|size$|speed$|alignment|creature type|(?:superior )?dark?vision|spellcasting|pact magic|core \w+ traits|fighting style$|expertise|metamagic$|maneuvers$|eldritch invocations$|pact boon|weapon mastery|unarmed strike|multiattack$|legendary actions$|feat$|skill(?:s|ed|ful| versatility)$|increase \w+ scores?|convert sorcery points|deflect missiles attack|versatile$)|(?:subclass|archetype|tradition|origins?|domain|training)$|^(?:primal path|bard college|druid circle|sacred oath|otherworldly patron)$/i;
const OF_A_FIGHT =
  /attack|damage|saving throw|\bsaves?\b|initiative|hit points|\bHP\b|reaction|bonus action|\bd20\b|critical/i;
/** What every member of a class has, whatever the subclass. */
const OF_EVERY_MEMBER =
  /^(?:Rage|Reckless Attack|Danger Sense|Bardic Inspiration|Channel Divinity|Turn Undead|Wild Shape|Second Wind|Action Surge|Indomitable|Martial Arts|Ki|Deflect Missiles|Stunning Strike|Evasion|Lay on Hands|Divine Smite|Aura of Protection|Sneak Attack|Cunning Action|Uncanny Dodge|Sorcery Points|Arcane Recovery)$/;

const SECTIONS = {
  action: "actions",
  bonus: "bonus actions",
  reaction: "reactions",
  legendary: "legendary actions",
};
const THIRD_PERSON: Record<string, string> = { have: "has", are: "is", can: "can" };

function ownFeature({ name, text: html, cost, uses, activity, isInTotals }: Entry): Feature {
  const text = plainText(html);
  if (!(cost || uses || activity || !text || (OF_A_FIGHT.test(text) && !isInTotals)))
    return { name, note: text };
  const byHand: Step = { kind: "by-hand", text: text || "The file has only its name." };
  const price = cost === "action" || (!cost && activity) ? {} : { cost: cost ?? ("free" as const) };
  return {
    name,
    ...(uses && { uses }),
    ...(cost === "legendary" && { spends: { pool: LEGENDARY_POOL, count: 1 } }),
    activity: { aim: "self", ...activity, ...price, steps: [...(activity?.steps ?? []), byHand] },
  };
}

/** The prose reader knows the words of stat blocks, which speak of a creature where a player's book says "you". */
function fromProse({ name, text, cost, uses, isInTotals }: Entry, filed: FiledHero): Feature | undefined {
  const told = plainText(text)
    .replace(
      /\byou (have|are|can|gain|deal|take|regain|hit|make)\b/gi,
      (_, verb: string) => `the creature ${THIRD_PERSON[verb] ?? `${verb}s`}`,
    )
    .replace(/\byour\b/gi, "its")
    .replace(/\byou\b/gi, "it");
  if (!told || isInTotals) return undefined;
  const self = selfPattern(filed.challenge ? filed.name : "", [told]);
  const weapons = filed.attacks.map(({ name }) => ({ name, feet: 5, isMelee: true }));
  const { feature, played } = readFeature(name, told, {
    section: cost ? SECTIONS[cost] : "traits",
    self,
    weapons,
  });
  // A bonus that always holds is in the totals already.
  const isCounted = feature.passives?.some(
    ({ kind, when = [], aura }) =>
      kind === "bonus" && !aura && when.every((each) => each.kind === "involves"),
  );
  const isPlayed = played > 0 && !isCounted && (feature.activity ?? feature.triggers ?? feature.passives);
  return isPlayed ? { ...feature, note: plainText(text), ...(uses && { uses }) } : undefined;
}

const DRAGON =
  /\b(?:(black|copper|acid)|(blue|bronze|lightning)|(brass|gold|red|fire)|(green|poison)|(silver|white|cold))\b/i;
const ELEMENTS = ["acid", "lightning", "fire", "poison", "cold"];
/** A longer text may hold the table of every dragon. */
const LONGEST_CHOICE = 400;

/** The dragon's colour or element that the entry names, or else the race, or else an entry about ancestry. */
function dragonOf(entry: Entry, { race, entries }: FiledHero) {
  const told = ({ name, text }: Entry) => `${name} ${text.length < LONGEST_CHOICE ? text : ""}`;
  const ofAncestry = entries.filter(({ name }) => /dragon|draconic (?:ancest|blood)/i.test(name));
  const [word, ...groups] =
    DRAGON.exec([entry.name, race, ...[entry, ...ofAncestry].map(told)].join(" ")) ?? [];
  return word ? { word, element: ELEMENTS[groups.findIndex(Boolean)] } : undefined;
}

/** The name that the stock has for it. None where a stock feature of its name may be another one. */
function stockName(entry: Entry, filed: FiledHero): string | undefined {
  const { name, text, isRacial } = entry;
  if (name === "Lucky" && /halfling/i.test(filed.race) && (isRacial || !/luck points/i.test(text)))
    return "Halfling Luck";
  if (/^fighting style$/i.test(name) && text.length < 30) return text;
  const isBreath =
    /^breath weapon/i.test(name) || (/\bdragon$/i.test(name) && /dragonborn/i.test(filed.race));
  if (!isBreath && !/^elemental affinity/i.test(name)) return /\bdragon$/i.test(name) ? undefined : name;
  const dragon = dragonOf(entry, filed);
  if (!isBreath) return dragon && `Elemental Affinity (${dragon.element})`;
  return dragon && `Breath Weapon (${filed.edition === "2024" ? dragon.element : dragon.word})`;
}

const STRIKES_OF_DOMAINS = Object.entries({
  death: "necrotic",
  forge: "fire",
  nature: "cold",
  order: "psychic",
  tempest: "thunder",
  trickery: "poison",
  war: "same type",
});

/** Each domain's strike has its own type of damage, or else the weapon's. Where the text does not say, the domain does. */
function strikeOfDomain(stock: Feature, { text }: Entry, { classes, entries }: FiledHero): Feature {
  const domains = [
    ...classes.flatMap(({ name, subclass }) => (/cleric/i.test(name) && subclass) || []),
    ...entries.flatMap(({ name, text }) => (/domain/i.test(name) ? `${name} ${text.slice(0, 30)}` : [])),
  ].join(" ");
  const usual = STRIKES_OF_DOMAINS.find(([domain]) => new RegExp(`\\b${domain}\\b`, "i").test(domains));
  const told = [plainText(text), usual?.[1] ?? ""].find(
    (each) => wordsIn(each, DAMAGE_TYPES).length > 0 || /same type/i.test(each),
  );
  if (!told) return stock;
  const [type] = wordsIn(told, DAMAGE_TYPES);
  const triggers = stock.triggers?.map((trigger) => ({
    ...trigger,
    steps: trigger.steps.map((step) => (step.kind === "damage" ? { ...step, type } : step)),
  }));
  return { ...stock, triggers };
}

const SORCERY_POINTS = "Sorcery Points";
const POINTS_OF_ADEPT = 2;
const isAdept = ({ name }: Entry) => /metamagic adept/i.test(name);

function fromEntry(entry: Entry, filed: FiledHero, hero: Hero): Feature[] {
  // The feat's points cannot be made into slots.
  if (isAdept(entry)) return stockFeaturesNamed(SORCERY_POINTS, hero).slice(0, 1);
  const name = stockName(entry, filed);
  const [stock, ...companions] = filed.challenge || !name ? [] : stockFeaturesNamed(name, hero);
  if (!stock) return NO_FEATURE.test(entry.name) ? [] : [fromProse(entry, filed) ?? ownFeature(entry)];
  return [stock.name === "Divine Strike" ? strikeOfDomain(stock, entry, filed) : stock, ...companions];
}

/** The file's count wins over the stock's, whichever entry has brought the pool. */
function withFiledCount(feature: Feature, { entries }: FiledHero, { classes }: Hero): Feature {
  const own = entries.filter(
    ({ name, uses }) => uses && keyOf(name.replace(/\(.*/, "")) === keyOf(feature.name),
  );
  let count = (own.find(({ name }) => !name.includes("(")) ?? own[0])?.uses?.count;
  if (feature.name === SORCERY_POINTS && entries.some(isAdept)) {
    // Some files have added the feat's points to the class's already.
    const { sorcerer = 0 } = classes;
    count = Math.max(count ?? 0, (sorcerer > 1 ? sorcerer : 0) + POINTS_OF_ADEPT);
  }
  return feature.uses && count ? { ...feature, uses: { ...feature.uses, count } } : feature;
}

/** What a feature's text says that the spell costs: "spend 2 ki points to cast darkness". */
function priceInPoints(spell: string, { entries }: FiledHero, hero: Hero): Feature["spends"] {
  const sentences = entries.flatMap(({ text }) => plainText(text).toLowerCase().split(". "));
  for (const sentence of sentences.filter((each) => each.includes(spell.toLowerCase()))) {
    const [, count, kind = ""] = /\b(\d+) (ki|focus|sorcery points?)\b/.exec(sentence) ?? [];
    const pool = count && lineNamed(kind.startsWith("sorcery") ? SORCERY_POINTS : "Ki", hero)?.name;
    if (pool) return { pool, count: Number(count) };
  }
  return undefined;
}

function fromSpell(spell: FiledSpell, filed: FiledHero, hero: Hero): Feature {
  const { name, level, uses, atWill, charges } = spell;
  const [smite] = /^divine smite$/i.test(name) ? stockFeaturesNamed(name, hero) : [];
  const feature = smite ?? spellNamed(name, filed.edition) ?? ownSpell(spell, plainText(spell.text));
  if (charges && filed.entries.some((entry) => entry.name === charges.item && entry.uses))
    return {
      ...feature,
      name: `${feature.name} (${charges.item})`,
      spends: { pool: charges.item, count: charges.count },
    };
  const spends =
    !uses && level > 0 && (atWill || slotsOf(filed).length === 0) && priceInPoints(name, filed, hero);
  if (spends) return { ...feature, spends };
  if (!uses) return atWill && level > 0 ? { ...feature, atWill } : feature;
  if (uses.refill === "never") return { ...feature, name: `${feature.name} (scroll)`, uses };
  // A file lists the free casting that a feature gives, such as Paladin's Smite, among the spells too.
  const giver = filed.entries.find(
    (entry) => !filed.challenge && lineNamed(entry.name, hero)?.casts === name,
  );
  const [given] = giver ? fromEntry(giver, filed, hero) : [];
  if (given?.uses) return given;
  const isAlsoKnown = filed.spells.some((each) => each.name === name && !each.uses && !each.unprepared);
  return { ...feature, name: isAlsoKnown ? `${feature.name} (no slot)` : feature.name, uses };
}

/** Reactions are offered in this order, so a casting that a rest gives back comes before one that takes a slot. */
function byLevel(one: Feature, other: Feature): number {
  const isFree = ({ uses }: Feature) => Number(uses !== undefined && uses.refill !== "never");
  return (one.level ?? 0) - (other.level ?? 0) || isFree(other) - isFree(one);
}

const HEALING_DICE = /\d*d\d+(?: ?\+ ?\d+)?(?: ?hp)?/i;

/** The stock potion that a line of gear names, and how many the line is. */
export function potionsIn({ name: line, count = 1 }: FiledHero["gear"][number]) {
  const thing = countedThing(line.replace(HEALING_DICE, "").trim());
  const key = itemKeyOf(thing.name);
  const potion = stockFeatures().find(({ name }) => name.startsWith("Potion") && itemKeyOf(name) === key);
  return potion && { potion, count: count * thing.count };
}

function potionsOf({ gear, edition }: FiledHero): Feature[] {
  const found = gear.flatMap((line) => potionsIn(line) ?? []);
  return [...Map.groupBy(found, ({ potion }) => potion)].flatMap(([potion, carried]) => {
    const count = sum(carried.map((each) => each.count));
    if (count === 0) return [];
    return { ...inEdition(potion, edition), uses: { count, refill: "never" as const } };
  });
}

/** The sheet's DC is 8 more than its spell attack, so a wand that helps only the attack is a feature. */
function spellAttackBonus({ spellAttack, spellDc }: FiledHero): Feature[] {
  const amount = spellAttack === undefined || !spellDc ? 0 : spellAttack - (spellDc - 8);
  const when = [{ kind: "involves" as const, any: ["spell"] }];
  return amount
    ? [
        {
          name: "Spell attack bonus",
          passives: [{ kind: "bonus", to: ["attack"], amount: String(amount), when }],
        },
      ]
    : [];
}

function legendaryPool({ entries, legendaryActions }: FiledHero): Feature[] {
  const hasAny = entries.some(({ cost }) => cost === "legendary");
  return hasAny ? [{ name: LEGENDARY_POOL, uses: { count: legendaryActions || 3, refill: "turn" } }] : [];
}

/** `spent` is how many uses the file has ticked off, by the name of each feature. */
export function featuresOf(filed: FiledHero, hero: Hero, remarks: string[]) {
  const spent = new Map<string, number>();
  const counted = (entry: Entry, features: Feature[]) => {
    const { name = "", uses } = features.find((each) => each.uses) ?? {};
    if (!uses || !entry.spent) return features;
    const before = spent.get(name) ?? 0;
    spent.set(
      name,
      Math.min(uses.count, isAdept(entry) ? before + entry.spent : Math.max(before, entry.spent)),
    );
    return features;
  };
  const unwritten = stockLines().filter(
    (line) =>
      filed.isHandwritten &&
      OF_EVERY_MEMBER.test(line.name) &&
      !line.choice &&
      (hero.classes[line.class ?? ""] ?? 0) >= (line.from ?? 1),
  );
  const all = [
    ...slotsOf(filed),
    ...[...filed.entries, ...unwritten.map(({ name }) => ({ name, text: "" }))]
      .filter(({ name }) => name)
      .flatMap((entry) =>
        counted(
          entry,
          fromEntry(entry, filed, hero).map((feature) => withFiledCount(feature, filed, hero)),
        ),
      ),
    ...legendaryPool(filed),
    ...spellAttackBonus(filed),
    ...filed.spells
      .filter(({ name, unprepared }) => name && !unprepared)
      .flatMap((spell) => counted(spell, [fromSpell(spell, filed, hero)]))
      .sort(byLevel),
    ...potionsOf(filed),
  ];
  const sound = [...Map.groupBy(all, ({ name }) => keyOf(name)).values()].flatMap(([feature]) => {
    const { data } = featureSchema.safeParse(feature);
    if (!data)
      remarks.push(`“${feature?.name.slice(0, 60)}” has figures that cannot be played, and is left out.`);
    return data ?? [];
  });
  if (sound.length > MOST_FEATURES)
    remarks.push(`Only the first ${MOST_FEATURES} features and spells are kept.`);
  return { features: sound.slice(0, MOST_FEATURES), spent };
}
