import { counted } from "../../basics/words";
import { offersFor } from "../../engine/actions/offers";
import { type Action, intentSchema } from "../../engine/core/action";
import { sheetBonusOf } from "../../engine/core/modifiers";
import { rulesOn } from "../../engine/core/rules-on";
import { describeDice } from "../../engine/dice/dice";
import { summaryOf } from "../../engine/features/actions";

import { describeCost, describeFeature } from "../../engine/features/sentences";

import { boardOf } from "../../engine/fight/board";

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

/** With what the sheet adds, and nothing that depends on the moment. */
export function rollFor({ state, hero, partner }: Rehearsal, action: Action): string | undefined {
  const intent = intentSchema.parse({ actor: hero.id, action: "rehearsed", target: partner.id });
  const board = boardOf(state, hero.token.encounter);
  const { check, isSave } = action.plan({ state, board, intent, actor: hero, target: partner });
  if (!check || isSave) return undefined;
  return describeDice(state.game.checks.dice, sheetBonusOf(check.modifiers));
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
  const { feature } = action;
  // What a house rule leaves to the GM is the GM's own.
  const plain =
    feature && isPartlyByHand(feature)
      ? describeFeature(state, withoutByHand(feature))
      : summaryOf(state, action);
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
