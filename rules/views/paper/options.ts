import { counted } from "../../basics/words";
import { offersFor } from "../../engine/actions/offers";
import { type Action, intentSchema } from "../../engine/core/action";
import { totalOf } from "../../engine/core/modifiers";
import { rulesOn } from "../../engine/core/rules-on";
import { describeDice } from "../../engine/dice/dice";
import { boardOf } from "../../engine/fight/board";
import { actionFrom } from "../../engine/specials/actions";
import {
  describeAim,
  describeCost,
  describeOutcomes,
  describeTest,
  describeUses,
} from "../../engine/specials/describe";
import { saveAgainst, testOf } from "../../engine/specials/rolls";
import { usesLeft } from "../../engine/specials/uses";
import type { Character } from "../../records/character";
import { campaignOf } from "../../records/lookup";
import type { Special } from "../../records/special";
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

export interface PrintedSpecial {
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

export function costOf({ cost, reaction, special }: Action): string | undefined {
  if (special && special.cost !== "actions") return describeCost(special).toLowerCase();
  if (reaction) return "reaction";
  return cost === 1 ? undefined : counted(cost, "action").replace("0 actions", "no action");
}

/** What the rules in use and the house rules offer in a fight, but for the plain attack and what needs no turn. */
export function actionsIn({ state, hero }: Rehearsal): Action[] {
  const ofRules = rulesOn(state).flatMap(({ actions = [] }) => actions);
  const { stunts } = campaignOf(state);
  return offersFor(state, hero)
    .map(({ action }) => action)
    .filter((action) => ofRules.includes(action) || stunts.some((stunt) => stunt === action.special))
    .filter(({ id, anytime }) => id !== state.game.attackAction && !anytime);
}

function effectOf({ state, hero }: Rehearsal, action: Action): string {
  const { special, summary } = action;
  // A house rule's note is the GM's.
  const plain = special?.note ? summary.slice(0, -special.note.trimEnd().length).trim() : summary;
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

function testWithTotal(rehearsal: Rehearsal, special: Special): string {
  const { state, hero } = rehearsal;
  if (testOf(special) === "save") {
    const { difficulty } = saveAgainst(state, special, hero);
    return describeTest(state, { ...special, test: "save", difficulty });
  }
  if (special.test === "none") return "";
  const roll = rollFor(rehearsal, actionFrom({ ...special, aim: "foe" }, { id: "special", summary: "" }));
  return [roll, special.test === "attack" ? "to hit" : describeTest(state, special)]
    .filter(Boolean)
    .join(" ");
}

/** `character` still has the conditions that count its uses. */
export function specialsIn(rehearsal: Rehearsal, character: Character): PrintedSpecial[] {
  return character.specials.map((special) => {
    const left = usesLeft({ character }, special);
    const all = special.uses === "recharge" ? 1 : special.count;
    const outcomes = describeOutcomes(rehearsal.state, special).map((outcome) => `${outcome}.`);
    return {
      name: special.name,
      cost: describeCost(special),
      aim: describeAim(special),
      test: testWithTotal(rehearsal, special),
      effect: [...outcomes, special.note].join(" ").trim(),
      uses: describeUses(special),
      boxes: left === undefined ? undefined : { all, spent: all - left },
    };
  });
}
