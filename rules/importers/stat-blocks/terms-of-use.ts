// What stands in brackets after a name and says when it can be used: "Wolf Form Only", "While Bloodied".
import type { Feature } from "../../records/features/feature";
import type { Requirement } from "../../records/features/requirements";
import { isOncePerTurn, limitsOf } from "../prose/limits";
import { is, not } from "../prose/requirements";
import { fixedSpeed, shapeNamed, shapesOf } from "../prose/shapes";
import { byHandAt, type Draft } from "./draft";
import type { Entry } from "./entries";

const SHAPES_ONLY = /([a-z, ]+?) forms? only/i;
const LIMITING = /\b(?:only|requires?|while|when|if|must|unless|until|below|above|during)\b/i;
const SCARCE =
  /\b\d|\b(?:per|uses?|once|twice|ki|charges?|cooldown|points?|slots?|recharges?|concentration)\b/i;
/** Figures that limit nothing: "+1", "1 Action", "1-Handed", "Level 3". */
const HARMLESS =
  /\+\d|\b1 (?:bonus |re)?action|\d[- ]?handed|\b\d\w\w[- ]level|\blevel \d|\d+ ?(?:ft|feet)/gi;

/** Whether it has terms that its uses and its cost do not cover. */
function hasTerms({ terms, section }: Entry): boolean {
  const { uses, spends } = limitsOf(terms, section);
  const isCounted =
    uses || isOncePerTurn(terms) || (spends && /^(?:costs? )?\d(?: (?:legendary )?actions?)?$/i.test(terms));
  return LIMITING.test(terms) || (SCARCE.test(terms.replace(HARMLESS, "")) && !isCounted);
}

const shapesIn = ({ features }: Draft) => features.flatMap(({ activity }) => shapesOf(activity?.steps ?? []));

/** Undefined if the terms are not understood. A shape that it cannot take is its true one. */
function testOf(draft: Draft, terms: string): Requirement | undefined {
  if (/^(?:only )?(?:while |when )?bloodied(?: only)?$/i.test(terms))
    return { kind: "health", of: "self", is: "half" };
  const shapes = shapesIn(draft).map(({ name }) => name);
  const allowed = SHAPES_ONLY.exec(terms)?.[1]
    ?.toLowerCase()
    .split(/,? or |, /)
    .map((word) => shapeNamed(word.trim()));
  if (!allowed || shapes.length === 0) return undefined;
  if (allowed.every((name) => shapes.includes(name))) return is("self", ...allowed);
  return not(is("self", ...shapes.filter((name) => !allowed.includes(name))));
}

/** "30 ft., 40 ft. (wolf form only)". */
function giveShapesTheirSpeeds(draft: Draft): void {
  for (const [, feet = "", word = ""] of draft.speedWords?.matchAll(/, (\d+) ft\.? \((\w+) form only\)/gi) ??
    []) {
    const shape = shapesIn(draft).find(({ name }) => name === shapeNamed(word.toLowerCase()));
    if (shape) shape.passives = [...(shape.passives ?? []), fixedSpeed("walk", feet)];
  }
}

/** Where its true shape cannot do everything, the GM is asked in which it starts. */
function askForFirstShape({ features }: Draft): void {
  const shifting = features.find(({ activity }) => shapesOf(activity?.steps ?? []).length > 0);
  if (shifting?.activity && !shifting.uses && !shifting.triggers)
    shifting.triggers = [{ event: "fight-start", steps: shifting.activity.steps }];
}

/** Comes once every entry has been read, since the shapes may be told last. */
export function applyTermsOfUse(draft: Draft, entries: Entry[]): void {
  giveShapesTheirSpeeds(draft);
  for (const entry of entries.filter(hasTerms)) {
    const { name, terms } = entry;
    const test = testOf(draft, terms);
    const weapon = draft.sheet.weapons.find((each) => each.name === name);
    const { activity } = draft.features.find((each) => each.name === name) ?? {};
    if (!weapon && !activity && SHAPES_ONLY.test(terms)) continue;
    if (test?.kind === "condition" && !test.not) askForFirstShape(draft);
    const onWeapon: Feature = test
      ? { name, passives: [{ kind: "prevents", what: ["attack"], when: [not(test)] }] }
      : byHandAt("hits", name, terms);
    if (weapon) weapon.features = [...(weapon.features ?? []), onWeapon];
    else if (test && activity) activity.when = [...(activity.when ?? []), test];
    else if (activity) activity.steps.unshift({ kind: "by-hand", text: terms });
    else draft.features.push(byHandAt("turn-start", `${name}: its terms`, terms));
    if (!test || !(weapon || activity))
      draft.byHand.push({ from: entry.from + name.length, to: entry.bodyFrom - 1 });
  }
}
