// Each spell and feature as a line on a printed sheet, with its bearer's own figures.

import { Loose } from "../../basics/loose-json";
import { onOneLine } from "../../basics/written";
import { parseAmount } from "../../engine/dice/amount";
import { describeFormula } from "../../engine/dice/formula";
import { actionFrom } from "../../engine/features/actions";
import { leadOf } from "../../engine/features/plan";
import { usesLeft } from "../../engine/features/resources";
import { planSave } from "../../engine/features/save-and-check-steps";
import {
  describeAim,
  describeCost,
  describeFeature,
  describeSteps,
  describeUses,
} from "../../engine/features/sentences";
import { useOf } from "../../engine/features/use";
import type { Character } from "../../records/character";
import { type Feature, featuresSchema, type Step } from "../../records/features/feature";
import { everyStepIn } from "../../records/features/nesting";
import { atOwnLevel } from "../own-figures";
import { rollFor } from "./options";
import type { Rehearsal } from "./rehearsal";

export interface PrintedFeature {
  name: string;
  /** Only for a spell that has one. */
  level?: number;
  isSpell: boolean;
  cost: string;
  aim: string;
  test: string;
  effect: string;
  uses: string;
  concentration?: boolean;
  /** A box for each use. */
  boxes?: { all: number; spent: number };
}

/** A sentence that says no more than the roll which is printed before it. */
const OPENING_ROLL =
  /^(?:(?:DC \d+ )?\w+ save(?: against \d+)?|The user makes an? (?:melee )?attack on the target)\. /;
/** In letters. A longer note is the text that the rules were read from, and they say it again. */
const LONGEST_NOTE = 180;

/** The roll that it opens with, with this sheet's totals: "2d6+2 to hit", "Agility save against 11". */
function testWithTotal(rehearsal: Rehearsal, feature: Feature): string {
  const { state, hero, partner } = rehearsal;
  const { activity } = feature;
  const lead = leadOf(activity?.steps ?? []);
  if (!activity || !lead) return "";
  if (lead.kind === "save") {
    const { label, check } = planSave(state, useOf({ name: feature.name, feature }, hero), lead, partner);
    return `${label} against ${check.difficulty}`;
  }
  const aimed = {
    name: feature.name,
    kind: feature.kind,
    activity: { aim: "foe" as const, range: activity.range, steps: [lead] },
  };
  const roll = rollFor(rehearsal, actionFrom(aimed, { id: "feature" }));
  return roll && lead.kind !== "check" ? `${roll} to hit` : (roll ?? "");
}

/** In a brief, <damage>, <dc> and <amount> stand for the first of each in the feature, and any other for a figure of the sheet. */
function filledIn(rehearsal: Rehearsal, feature: Feature, brief: string): string {
  const { state, hero, partner } = rehearsal;
  const steps = everyStepIn(feature);
  const amountOf = (name: string) => {
    const save = steps.find((step) => step.kind === "save");
    if (name === "dc" && save)
      return String(
        planSave(state, useOf({ name: feature.name, feature }, hero), save, partner).check.difficulty,
      );
    if (name === "amount") return /"amount":"(.*?)"/.exec(JSON.stringify(feature))?.[1];
    const damage = steps
      .map((step) => atOwnLevel(state, hero, feature, step))
      .find((step) => step.kind === "damage");
    return name === "damage" ? damage?.amount : name;
  };
  return brief.replace(/<(\w+)>/g, (_, name: string) => {
    const amount = amountOf(name) ?? "?";
    const formula = parseAmount(amount, (figure) => state.game.figureOf(hero.character, figure));
    return formula ? describeFormula(formula) : amount;
  });
}

const IRREGULAR: Record<string, string> = { has: "have", is: "are", does: "do" };

/** "It has advantage, and is immune" becomes "You have advantage, and are immune". */
function toThePlayer(text: string): string {
  const plural = (verb: string) =>
    IRREGULAR[verb] ?? verb.replace(/ies$/, "y").replace(/(?<=ss|sh|ch)es$|s$/, "");
  return text.replace(/[^.]+/g, (sentence) =>
    (/^ ?It /.test(sentence) ? sentence.replace(/(?<=and )(?:has|is)\b/g, plural) : sentence)
      .replace(
        /\b(I|i)t (\w+s|can|cannot|may)\b/g,
        (_, first, verb) => `${first === "I" ? "You" : "you"} ${plural(verb)}`,
      )
      .replace(/\bIts\b/, "Your")
      .replace(/\bits\b/g, "your")
      .replace("itself", "yourself"),
  );
}

/** Without its uses, its level and the like, which are printed before it. */
function effectOf(rehearsal: Rehearsal, feature: Feature): string {
  const { state, hero } = rehearsal;
  const { name, activity, passives, triggers, brief, note } = feature;
  if (brief) return filledIn(rehearsal, feature, brief);
  const settle = (step: Step) => atOwnLevel(state, hero, feature, step);
  const steps = describeSteps(state, activity?.steps ?? [], hero.character, { settle });
  const standing =
    (passives ?? triggers) && describeFeature(state, { name, passives, triggers }, hero.character);
  const rules = [standing, ...steps.map((step) => step.replace(/\.?$/, "."))].filter(Boolean).join(" ");
  const adds = note && (!rules || note.length < LONGEST_NOTE) ? note : "";
  const told = `${rules} ${adds}`.trim();
  const isAboutBearer = !activity && !triggers && feature.kind !== "spell" && !/\byou\b/i.test(told);
  const text = isAboutBearer && hero.character.role === "party" ? toThePlayer(told) : told;
  return text.replaceAll("By hand: ", "");
}

function printed(rehearsal: Rehearsal, character: Character, feature: Feature): PrintedFeature {
  const { name, kind, level, uses, spends, activity, concentration } = feature;
  const left = usesLeft(character, feature);
  const test = feature.brief?.includes("<dc>") ? "" : testWithTotal(rehearsal, feature);
  const effect = onOneLine(effectOf(rehearsal, feature));
  const spellLevel = kind === "spell" ? level : undefined;
  const goesWithoutSaying = !uses && !spends && (!level || (spellLevel !== undefined && !feature.atWill));
  const isOnlyText = activity?.aim === "self" && activity.steps.every((step) => step.kind === "by-hand");
  return {
    name,
    level: spellLevel,
    isSpell: kind === "spell",
    cost: isOnlyText && activity.cost === "free" ? "" : describeCost(feature),
    aim: isOnlyText ? "" : describeAim(feature),
    test,
    effect: test ? effect.replace(OPENING_ROLL, "") : effect,
    uses: goesWithoutSaying ? "" : describeUses(feature),
    concentration,
    boxes: uses && left !== undefined ? { all: uses.count, spent: uses.count - left } : undefined,
  };
}

/** What its weapons bring comes first, such as a mastery. `character` still counts what it has used. */
export function featuresIn(rehearsal: Rehearsal, character: Character): PrintedFeature[] {
  const ofWeapons = new Loose(character.sheet).list("weapons").flatMap((weapon) =>
    (featuresSchema.safeParse(weapon.at("features").value).data ?? []).map((feature) => {
      const name =
        feature.name === weapon.text("name") ? feature.name : `${feature.name} (${weapon.text("name")})`;
      return { ...printed(rehearsal, character, feature), name };
    }),
  );
  return [...ofWeapons, ...character.features.map((feature) => printed(rehearsal, character, feature))];
}
