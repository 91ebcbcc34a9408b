import type { Combatant } from "../../../engine/core/combatant";
import type { Play } from "../../../engine/core/play";
import { addCondition, conditionOn, removeCondition } from "../../../engine/fight/conditions";
import { spending } from "../../../engine/fight/economy";
import { fightOf } from "../../../engine/fight/fight";
import { changedFigure } from "../../../engine/passives/figures";
import { attack as attackAction } from "../../../supplements/martial-realism/actions";
import { planWeaponAttack } from "../../../supplements/martial-realism/attack";
import type { AttackMode } from "../../../supplements/martial-realism/attack-modes";
import {
  type MartialAttack,
  type MartialRule,
  martialRules,
} from "../../../supplements/martial-realism/rule";
import { TURN } from "../bonus-actions";
import { CLASSIC_BOUNDS, classicSheetOf, ownSheet } from "../sheet";
import { FIGHTING } from "../terms";
import { weaponOf } from "./attacks";
import { ATTACKS_LEFT, attacksLeft, countFeature, followRoutine, hasRoomFor } from "./multiattack";

const ID = TURN;

/** A weapon counts as one, whether it is swung or thrown. */
const keyOf = (mode: AttackMode) => `used:${mode.weapon?.name ?? mode.id}`;

function timesAllowed(mode: AttackMode): number {
  return mode.kind === "spell" ? 0 : (weaponOf(mode)?.timesInAction ?? Infinity);
}

function timesUsed(actor: Combatant, mode: AttackMode): number {
  return Number(conditionOn(actor, ATTACKS_LEFT)?.details?.[keyOf(mode)] ?? 0);
}

function countAttack(play: Play, { state, intent, actor, mode }: MartialAttack): void {
  const isOwedByAnother = martialRules(state, "owesFollowUp").some(
    (rule) => rule.id !== ID && rule.owesFollowUp(actor),
  );
  if (intent.action !== attackAction.id || isOwedByAnother || !fightOf(state, actor)) return;
  if (classicSheetOf(actor).routine) {
    followRoutine(play, actor, mode.weapon?.name ?? mode.name, !conditionOn(actor, ATTACKS_LEFT));
    return;
  }
  const owed = conditionOn(actor, ATTACKS_LEFT);
  const value =
    (owed?.value ?? changedFigure({ state, self: actor }, "attacks", classicSheetOf(actor).multiattack)) - 1;
  removeCondition(play, actor, ATTACKS_LEFT);
  if (value <= 0 || timesAllowed(mode) === 0) return;
  const details = { ...owed?.details, [keyOf(mode)]: timesUsed(actor, mode) + 1 };
  addCondition(play, actor, { ...attacksLeft(value), details });
}

const bonusAttack = spending("bonus", {
  id: "bonus-attack",
  title: "Bonus attack",
  summary: "Attack with the off hand, or whatever else takes a bonus action.",
  icon: "daggers",
  key: "v",
  cost: 0,
  target: "foe",
  suits: (_, actor) => classicSheetOf(actor).weapons.some(({ bonusAction }) => bonusAction),
  plan: (situation) => planWeaponAttack(situation, (mode) => weaponOf(mode)?.bonusAction === true),
});

export const turn: MartialRule = {
  id: ID,
  title: "A turn",
  group: FIGHTING,
  core: true,
  yieldsTo: ["one-action"],
  explanation: "A turn is a move, an action and a bonus action, and an action may hold several attacks.",
  rulings: [
    "Movement may be split around and between the attacks, and each may have its own target.",
    "You have one reaction, which comes back as your turn starts.",
  ],
  form: {
    attacks: [
      { kind: "number", key: "multiattack", label: "Attacks in one action", ...CLASSIC_BOUNDS.attacks },
      {
        kind: "text",
        key: "routine",
        label: "Or as a routine",
        hint: "Roar, Bite or Tail, 2 Claw; 2 Sling",
      },
    ],
    weapon: [
      {
        kind: "number",
        key: "timesInAction",
        label: "Most in one action",
        hint: "Empty for any. At 0 it is used alone.",
        optional: true,
        ...CLASSIC_BOUNDS.timesInAction,
      },
      { kind: "toggle", key: "bonusAction", label: "Bonus action" },
    ],
  },
  paper(_, sheet) {
    const { multiattack, routine } = ownSheet(sheet);
    const count = multiattack > 1 ? [`Makes ${multiattack} attacks in one action`] : [];
    return {
      turn: `Move up to ${sheet.speed} ft, and take one action and one bonus action.`,
      hpNotes: routine ? [`In one action: ${routine.replaceAll(";", "; or")}`] : count,
    };
  },
  actions: [bonusAttack],
  owesFollowUp: (actor) => conditionOn(actor, ATTACKS_LEFT) !== undefined,
  whyUnavailable(actor, mode) {
    if (!conditionOn(actor, ATTACKS_LEFT) || weaponOf(mode)?.bonusAction) return undefined;
    if (classicSheetOf(actor).routine)
      return hasRoomFor(actor, mode.weapon?.name ?? mode.name) ? undefined : "No room in the multiattack";
    if (timesAllowed(mode) === 0) return "Takes an action by itself";
    return timesUsed(actor, mode) >= timesAllowed(mode) ? "Already used" : undefined;
  },
  afterAttack: countAttack,
  hasRoomFor,
  afterAction: countFeature,
};
