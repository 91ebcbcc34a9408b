import { counted } from "../../basics/words";
import { offersFor } from "../../engine/actions/offers";
import { type Action, intentSchema } from "../../engine/core/action";
import { totalOf } from "../../engine/core/modifiers";
import { rulesOn } from "../../engine/core/rules-on";
import { describeDice } from "../../engine/dice/dice";
import { actionFrom } from "../../engine/features/actions";
import { leadOf } from "../../engine/features/plan";
import { usesLeft } from "../../engine/features/resources";
import { planSave } from "../../engine/features/rolls";
import {
  describeAim,
  describeCost,
  describeFeature,
  describeSteps,
  describeUses,
} from "../../engine/features/sentences";
import { useOf } from "../../engine/features/use";
import { boardOf } from "../../engine/fight/board";
import type { Character } from "../../records/character";
import type { Feature } from "../../records/features/feature";
import { isPartlyByHand, withoutByHand } from "../../records/features/nesting";
import { campaignOf } from "../../records/lookup";
import type { Rehearsal } from "./rehearsal";

/** Something to do on a turn. */
export interface TurnOption {
  name: string;
  icon: string;
  /** Only where it is not one action. */
  cost?: string;
  /** "2d6+1". */
  roll?: string;
  effect: string;
}

export interface PrintedFeature {
  name: string;
  cost: string;
  aim: string;
  test: string;
  effect: string;
  uses: string;
  /** A box for each use. */
  boxes?: { all: number; spent: number };
}

/** With what the sheet adds, and nothing that depends on the moment. */
function rollFor({ state, hero, partner }: Rehearsal, action: Action): string | undefined {
  const intent = intentSchema.parse({ actor: hero.id, action: "rehearsed", target: partner.id });
  const board = boardOf(state, hero.token.encounter);
  const { check, isSave } = action.plan({ state, board, intent, actor: hero, target: partner });
  if (!check || isSave) return undefined;
  return describeDice(state.game.checks.dice, totalOf(check.modifiers.filter(({ base }) => base)));
}

export function costOf({ cost, reaction, feature }: Action): string | undefined {
  if (feature?.activity?.cost) return describeCost(feature).toLowerCase();
  if (reaction) return "reaction";
  return cost === 1 ? undefined : counted(cost, "action").replace("0 actions", "no action");
}

/** What the rules in use and the house rules offer in a fight, but for the plain attack and what needs no turn. */
export function actionsIn({ state, hero }: Rehearsal): Action[] {
  const ofRules = rulesOn(state).flatMap(({ actions = [] }) => actions);
  const { stunts } = campaignOf(state);
  return offersFor(state, hero)
    .map(({ action }) => action)
    .filter((action) => ofRules.includes(action) || stunts.some((stunt) => stunt === action.feature))
    .filter(({ id, anytime }) => id !== state.game.attackAction && !anytime);
}

function effectOf({ state, hero }: Rehearsal, action: Action): string {
  const { feature, summary } = action;
  // What a house rule leaves to the GM is the GM's own.
  const plain = feature && isPartlyByHand(feature) ? describeFeature(state, withoutByHand(feature)) : summary;
  return action.onPaper?.(state, hero) ?? plain;
}

export function optionsIn(rehearsal: Rehearsal): TurnOption[] {
  return actionsIn(rehearsal).map((action) => ({
    name: action.title,
    icon: action.icon,
    cost: costOf(action),
    // A free attack may be with any weapon, and the table of weapons has those.
    roll: action.cost > 0 ? rollFor(rehearsal, action) : undefined,
    effect: effectOf(rehearsal, action),
  }));
}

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
  const roll = rollFor(rehearsal, actionFrom(aimed, { id: "feature", summary: "" }));
  return roll && lead.kind !== "check" ? `${roll} to hit` : (roll ?? "");
}

/** A sentence that says no more than the roll which is printed before it. */
const OPENING_ROLL = /^(?:DC \d+ \w+ save|The user makes an attack on the target)\. /;

/** `character` still counts what it has used. */
export function featuresIn(rehearsal: Rehearsal, character: Character): PrintedFeature[] {
  const { state } = rehearsal;
  return character.features.map((feature) => {
    const { name, activity, uses } = feature;
    const left = usesLeft(character, feature);
    const steps =
      activity && describeSteps(state, activity.steps, character).map((step) => step.replace(/\.?$/, "."));
    const test = testWithTotal(rehearsal, feature);
    const effect = steps
      ? [...steps, feature.note].join(" ").trim()
      : describeFeature(state, feature, character);
    return {
      name,
      cost: describeCost(feature),
      aim: describeAim(feature),
      test,
      effect: test ? effect.replace(OPENING_ROLL, "") : effect,
      uses: describeUses(feature),
      boxes: uses && left !== undefined ? { all: uses.count, spent: uses.count - left } : undefined,
    };
  });
}
