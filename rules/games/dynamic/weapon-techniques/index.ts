import { choice } from "../../../engine/core/action";
import type { State } from "../../../engine/core/state";
import { sum } from "../../../engine/dice/dice";
import { entriesOf } from "../../../engine/forms/book";
import { FEET_PER_CELL } from "../../../geometry";
import type { Character } from "../../../records/character";
import { handicapOf } from "../core/handicaps";
import { lastAttack } from "../core/multiple-attacks";
import type { DynamicRule } from "../core/rule";
import { PLAIN, type Style, type Swing } from "../core/strike";
import { weaponsOf } from "../core/weapons";
import { sheetOf } from "../sheet/sheet";
import { isAtLeast } from "../terms";
import { RULE, techniqueBook } from "./book";
import { describeTechnique, tableOf } from "./describe";
import { fallNotes, followThrough } from "./follow-through";
import type { Technique, TechniqueEffect } from "./technique";

const has = ({ effects }: Technique, kind: TechniqueEffect["kind"]) =>
  effects.some((effect) => effect.kind === kind);
const goesWith = (technique: Technique, group: string) => [group, "universal"].includes(technique.group);

function whyClosed({ state, actor, weapon, occasion }: Swing, technique: Technique): string | undefined {
  const handicap = handicapOf(state, actor, "techniques");
  if (handicap) return handicap.cause;
  const rank = sheetOf(actor.character).weaponRanks[weapon.group];
  if (!isAtLeast(rank, technique.tier)) return `Needs ${technique.tier} rank`;
  if (occasion !== "basic" && (rank !== "legendary" || technique.tier !== "expert"))
    return "Only on a basic strike";
  if (!has(technique, "after-miss")) return undefined;
  const { missed, spared } = lastAttack(actor);
  if (spared) return "Not twice in a row";
  return missed ? undefined : "Only after a miss";
}

function shareOf(technique: Technique): Style["share"] {
  if (has(technique, "no-damage")) return "none";
  return has(technique, "half-damage") ? "half" : "full";
}

function styleFrom(technique: Technique): Style {
  const { name, effects } = technique;
  const total = (kind: TechniqueEffect["kind"]) =>
    sum(effects.map((each) => (each.kind === kind && "amount" in each ? each.amount : 0)));
  const ignored = (["cover", "shield", "resistance"] as const).filter((what) =>
    has(technique, `ignore-${what}`),
  );
  return {
    name,
    accuracy: total("accuracy"),
    dice: total("dice"),
    damage: total("damage"),
    share: shareOf(technique),
    criticals: Math.max(0, total("criticals")),
    reach: total("reach") * FEET_PER_CELL,
    increments: total("increments"),
    counts: has(technique, "tiring") ? 2 : 1,
    arcs: has(technique, "arc"),
    ignores: has(technique, "after-miss") ? [...ignored, "multiple-attacks"] : ignored,
    notes: (strike) => [
      describeTechnique(technique),
      ...effects.flatMap((effect) => fallNotes(strike, effect)),
    ],
    followThrough(play, strike, outcome) {
      for (const effect of effects) followThrough(play, strike, outcome, effect);
    },
  };
}

function styleOf(swing: Swing): Style | undefined {
  const { state, intent, actor, weapon } = swing;
  if (!isAtLeast(sheetOf(actor.character).weaponRanks[weapon.group], "expert")) return undefined;
  const known = entriesOf(state, techniqueBook).filter((each) => goesWith(each, weapon.group));
  const options = known.map((each) => ({
    value: each.name,
    label: each.name,
    note: describeTechnique(each),
    closed: whyClosed(swing, each),
  }));
  const picked = choice(intent, {
    id: "technique",
    label: "Technique",
    compare: true,
    options: [{ value: "", label: "Plain Strike" }, ...options],
  });
  const technique = known.find(({ name }) => name === picked.value);
  return { ...(technique ? styleFrom(technique) : PLAIN), choice: picked };
}

function usableBy(state: State, character: Character): Technique[] {
  const { weaponRanks } = sheetOf(character);
  return entriesOf(state, techniqueBook).filter((each) =>
    weaponsOf(character).some(
      ({ group }) => goesWith(each, group) && isAtLeast(weaponRanks[group], each.tier),
    ),
  );
}

export const weaponTechniques: DynamicRule = {
  id: RULE,
  title: "Weapon techniques",
  group: "Dynamic Combat",
  explanation: "An expert or master may add one technique of the weapon’s group to a basic strike.",
  rulings: [
    "A basic strike is neither a reaction nor part of an activity such as Sudden Charge. The technique is picked before the roll and takes no extra action.",
    "Experts have the expert techniques, and masters both tiers. A legend may also put expert techniques on any Strike. Universal ones go by the rank for the weapon in use.",
    "What a technique does to others needs a hit. A save against it has a DC of 10 + the weapon’s attack bonus.",
    "A condition from a technique lasts until the victim’s next turn ends, except prone, grabbed, frightened and stunned, which end as usual. Being off-guard yourself lasts until your next turn.",
    "A second foe takes normal damage if the same attack total meets its AC. A creature two sizes larger cannot be moved. A swing moves the target round to the attacker’s right.",
  ],
  ours: "The published text names the three called shots, haymaker, remise and high arc. Their numbers, and all the other techniques, are Riposte’s own.",
  styleOf,
  attackModifiers: ({ style: { name, accuracy } }) =>
    name && accuracy !== 0 ? [{ id: RULE, source: RULE, label: name, value: accuracy, applies: true }] : [],
  attackVariants: (state, { character }) =>
    usableBy(state, character).map((technique) => ({
      title: technique.name,
      icon: "sword-clash",
      note: `Technique: ${describeTechnique(technique)}`,
      choices: { technique: technique.name },
    })),
  addToSummary(state, character, summary) {
    summary.tables.push({ ...tableOf(usableBy(state, character)), blankRows: 0 });
  },
};
