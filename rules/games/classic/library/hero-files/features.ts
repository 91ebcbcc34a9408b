// A file's features and spells become the stock's of the same name, in the hero's edition. Others keep their text.

import { sum } from "../../../../engine/dice/dice";
import { type Feature, featureSchema, MOST_FEATURES, type Step } from "../../../../records/features/feature";
import { classNamed, slotFeatures } from "../heroes/classes";
import { type Hero, stockFeaturesNamed, stockLines } from "../heroes/stock-features";
import { readFeature } from "../prose";
import { spellNamed } from "../spell-list";
import { stockFeatures } from "../spells";
import { withoutHtml } from "../stat-blocks/html";
import { type Entry, type FiledClass, type FiledHero, type FiledSpell, keyOf } from "./filed-hero";

const LONGEST_TEXT = 5_000;
/** Headings, and what the totals hold already. */
const NO_FEATURE =
  /^(?:(?:\d+: )?ability score|hit points|(?:bonus |tool |skill )?proficienc|equipment|languages?$|extra language|age$|size$|speed$|alignment|creature type|(?:superior )?dark?vision|spellcasting|pact magic|core \w+ traits|fighting style$|expertise|metamagic$|maneuvers$|eldritch invocations$|pact boon|weapon mastery|unarmed strike|multiattack$|feat$|skill(?:s|ed|ful| versatility)$|increase \w+ scores?|convert sorcery points|deflect missiles attack|versatile$)|(?:subclass|archetype|tradition|origins?|domain|training)$|^(?:primal path|bard college|druid circle|sacred oath|otherworldly patron)$/i;
const OF_A_FIGHT =
  /attack|damage|saving throw|\bsaves?\b|initiative|hit points|\bHP\b|reaction|bonus action|\bd20\b|critical/i;
/** What every member of a class has, whatever the subclass. */
const OF_EVERY_MEMBER =
  /^(?:Rage|Reckless Attack|Danger Sense|Bardic Inspiration|Channel Divinity|Turn Undead|Wild Shape|Second Wind|Action Surge|Indomitable|Martial Arts|Ki|Deflect Missiles|Stunning Strike|Evasion|Lay on Hands|Divine Smite|Aura of Protection|Sneak Attack|Cunning Action|Uncanny Dodge|Sorcery Points|Arcane Recovery)$/;

const SECTIONS = { action: "actions", bonus: "bonus actions", reaction: "reactions", legendary: "actions" };
const THIRD_PERSON: Record<string, string> = { have: "has", are: "is", can: "can" };

const plainText = (text: string) =>
  withoutHtml(text.slice(0, 4 * LONGEST_TEXT))
    .replace(/\*\*|# /g, "")
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, LONGEST_TEXT);

function ownFeature({ name, text: html, cost, uses, activity }: Entry, isSpell = false): Feature {
  const text = plainText(html);
  if (!(isSpell || cost || uses || activity || !text || OF_A_FIGHT.test(text))) return { name, note: text };
  const byHand: Step = { kind: "by-hand", text: text || "The file has only its name." };
  const price =
    cost === "action" || (!cost && (isSpell || activity)) ? {} : { cost: cost ?? ("free" as const) };
  return {
    name,
    ...(uses && { uses }),
    activity: { aim: "self", ...activity, ...price, steps: [...(activity?.steps ?? []), byHand] },
  };
}

/** The prose reader knows the words of stat blocks, which speak of a creature where a player's book says "you". */
function fromProse({ name, text, cost, uses }: Entry): Feature | undefined {
  const told = plainText(text)
    .replace(
      /\byou (have|are|can|gain|deal|take|regain|hit|make)\b/gi,
      (_, verb: string) => `the creature ${THIRD_PERSON[verb] ?? `${verb}s`}`,
    )
    .replace(/\byour\b/gi, "its")
    .replace(/\byou\b/gi, "it");
  if (!told) return undefined;
  const { feature, isWhole } = readFeature(name, told, { section: cost ? SECTIONS[cost] : "traits" });
  const isPlayed = isWhole && (feature.activity ?? feature.triggers ?? feature.passives);
  return isPlayed ? { ...feature, ...(uses && { uses }) } : undefined;
}

/** The name that the stock has for it. */
function stockName({ name, text, isRacial }: Entry, { race }: FiledHero): string {
  if (name === "Lucky" && /halfling/i.test(race) && (isRacial || !/luck points/i.test(text)))
    return "Halfling Luck";
  if (!/^breath weapon/i.test(name)) return /^fighting style$/i.test(name) && text.length < 30 ? text : name;
  const kind =
    /black|blue|brass|bronze|copper|gold|green|\bred|silver|white|acid|cold|fire|lightning|poison/i.exec(
      `${name} ${race} ${text.length < 400 ? text : ""}`,
    );
  return kind ? `Breath Weapon (${kind[0]})` : name;
}

function fromEntry(entry: Entry, filed: FiledHero, hero: Hero): Feature[] {
  const name = stockName(entry, filed);
  const [stock, ...companions] = filed.challenge ? [] : stockFeaturesNamed(name, hero);
  if (!stock) return NO_FEATURE.test(entry.name) ? [] : [fromProse(entry) ?? ownFeature(entry)];
  const isCounted = stock.uses && entry.uses && keyOf(stock.name) === keyOf(entry.name);
  return [
    isCounted && stock.uses && entry.uses
      ? { ...stock, uses: { ...stock.uses, count: entry.uses.count } }
      : stock,
    ...companions,
  ];
}

function fromSpell(spell: FiledSpell, filed: FiledHero, hero: Hero): Feature {
  const { name, level, concentration, uses, atWill } = spell;
  const [smite] = /^divine smite$/i.test(name) ? stockFeaturesNamed(name, hero) : [];
  const feature = smite ??
    spellNamed(name, filed.edition) ?? {
      ...ownFeature(spell, true),
      kind: "spell",
      level,
      ...(concentration && { concentration }),
    };
  if (!uses) return atWill && level > 0 ? { ...feature, atWill } : feature;
  const isAlsoKnown = filed.spells.some((each) => each.name === name && !each.uses && !each.unprepared);
  return { ...feature, name: isAlsoKnown ? `${feature.name} (no slot)` : feature.name, uses };
}

/** The level of the full caster who has as many slots. Only one who casts in a single class rounds up. */
function casterLevel({ classes, edition }: FiledHero): number {
  const shareOf = ({ name, level, subclass = "" }: FiledClass) => {
    const kind = classNamed(name)?.casting?.slots;
    if (kind === "full") return level;
    if (/artificer/i.test(name) || (kind === "half" && edition === "2024")) return Math.ceil(level / 2);
    if (kind === "half") return level > 1 ? level / 2 : 0;
    return /fighter|rogue/i.test(name) && level > 2 && /eldritch knight|arcane trickster/i.test(subclass)
      ? level / 3
      : 0;
  };
  const shares = classes.map(shareOf).filter(Boolean);
  return sum(shares.map(shares.length === 1 ? Math.ceil : Math.floor));
}

function slotsOf(filed: FiledHero, { classes: { warlock = 0 } }: Hero): Feature[] {
  const level = casterLevel(filed);
  const pact = warlock > 0 ? slotFeatures({ warlock }) : [];
  // What a plain warlock's sheet prints are the pact's slots.
  if (!filed.slots?.length || (warlock > 0 && (level === 0 || filed.isHandwritten)))
    return [...slotFeatures({ wizard: level }), ...pact];
  return [{ name: "Spellcasting", slots: { counts: filed.slots, refill: "day" } }, ...pact];
}

function potionsOf({ gear }: FiledHero): Feature[] {
  const wordsOf = (name: string) =>
    name
      .toLowerCase()
      .match(/potion|healing|greater|superior|supreme/g)
      ?.sort()
      .join();
  return stockFeatures()
    .filter(({ kind }) => kind === "item")
    .flatMap((potion) => {
      const carried = gear.filter(
        ({ name }) => wordsOf(name) !== undefined && wordsOf(name) === wordsOf(potion.name),
      );
      const count = sum(carried.map((each) => each.count ?? 1));
      return count > 0 ? { ...potion, uses: { count, refill: "never" as const } } : [];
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

export function featuresOf(filed: FiledHero, hero: Hero, remarks: string[]): Feature[] {
  const unwritten = stockLines().filter(
    (line) =>
      filed.isHandwritten &&
      OF_EVERY_MEMBER.test(line.name) &&
      !line.choice &&
      (hero.classes[line.class ?? ""] ?? 0) >= (line.from ?? 1),
  );
  const all = [
    ...slotsOf(filed, hero),
    ...[...filed.entries, ...unwritten.map(({ name }) => ({ name, text: "" }))]
      .filter(({ name }) => name)
      .flatMap((entry) => fromEntry(entry, filed, hero)),
    ...spellAttackBonus(filed),
    ...filed.spells
      .filter(({ name, unprepared }) => name && !unprepared)
      .map((spell) => fromSpell(spell, filed, hero))
      .sort((one, other) => (one.level ?? 0) - (other.level ?? 0)),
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
  return sound.slice(0, MOST_FEATURES);
}
