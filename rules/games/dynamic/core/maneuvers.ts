import { dealDamage } from "../../../engine/combat/damage";
import type { Action, Plan, Situation } from "../../../engine/core/action";
import { type Combatant, combatantOf, isOut } from "../../../engine/core/combatant";
import type { Degree, Modifier } from "../../../engine/core/modifiers";
import { type Phrase, words } from "../../../engine/core/phrase";
import type { Play } from "../../../engine/core/play";
import type { State } from "../../../engine/core/state";
import { whyImmune } from "../../../engine/features/conditions";
import { ESCAPE } from "../../../engine/features/holds";
import { boardOf } from "../../../engine/fight/board";
import { conditionOn, removeCondition } from "../../../engine/fight/conditions";
import { isFighting } from "../../../engine/fight/fight";
import { FEET_PER_CELL, inReach } from "../../../geometry";
import type { Condition } from "../../../records/condition";
import { labelOf, type Save } from "../terms";
import { partOf } from "./blow";
import { afflict, condition } from "./condition-list";
import { multipleAttackPenalty, recordAttack } from "./multiple-attacks";
import { statDc } from "./numbers";
import type { DynamicRule } from "./rule";
import { attempt, skillCheck } from "./skill-check";
import { isUnarmed, weaponsOf } from "./weapons";

/** For a hold that the GM set by hand. */
const ESCAPE_DC = 15;

function grabbedBy({ id }: Combatant): Condition {
  return { ...condition("grabbed"), about: id, clock: id, expires: "next-turn-end" };
}

/** It takes a hand, or a creature's own jaws or claws: a weapon's reach does not count. */
function canLayHands(state: State, actor: Combatant, target: Combatant): boolean {
  const limbs = weaponsOf(actor.character).filter(isUnarmed);
  const reach = Math.max(FEET_PER_CELL, ...limbs.map((limb) => limb.reach));
  return inReach(boardOf(state, actor.token.encounter), actor.figure, target.figure, reach);
}

/** Two sizes larger is too large to trip, hold, push or pull. */
function isTooLargeFor(actor: Combatant, target: Combatant): boolean {
  return target.character.size > actor.character.size + 1;
}

function objectionTo({ state, actor, target }: Situation, brings: string): string | undefined {
  if (!canLayHands(state, actor, target)) return `${target.name} is out of reach.`;
  return isTooLargeFor(actor, target)
    ? `${target.name} is too large.`
    : whyImmune(state, target, condition(brings));
}

type Consequence = (play: Play, degree: Degree) => void;

function maneuver(situation: Situation, deed: Phrase, dc: Modifier[] | number, follow: Consequence): Plan {
  const planned = skillCheck(situation, "athletics", dc, multipleAttackPenalty(situation.actor, false));
  return {
    check: planned.check,
    resolve(play) {
      const degree = attempt(play, situation, deed, planned);
      removeCondition(play, situation.actor, "taking-cover");
      recordAttack(play, situation.actor, { missed: degree < 0 });
      follow(play, degree);
    },
  };
}

function againstSave(
  situation: Situation,
  verb: string,
  save: Save,
  brings: string,
  follow: Consequence,
): Plan {
  const { state, target } = situation;
  return {
    ...maneuver(situation, words`${verb} ${target}`, statDc(state, target.character, save), follow),
    notes: [`Athletics against ${labelOf(save)} DC`],
    objection: objectionTo(situation, brings),
  };
}

const trip: Action = {
  id: "trip",
  title: "Trip",
  summary: "Athletics against Reflex DC, to knock a foe prone.",
  icon: "foot-trip",
  key: "p",
  cost: 1,
  target: "foe",
  suits: isFighting,
  plan(situation) {
    const { actor, target } = situation;
    return againstSave(situation, "trip", "reflex", "prone", (play, degree) => {
      if (degree !== -1) afflict(play, actor, degree >= 0 ? target : actor, condition("prone"));
      if (degree <= 0) return;
      const victim = combatantOf(play.state, target.id);
      dealDamage(play, {
        source: actor,
        victim,
        parts: [partOf({ count: 1, sides: 6, bonus: 0 }, "bludgeoning")],
      });
    });
  },
};

const grapple: Action = {
  id: "grapple",
  title: "Grapple",
  summary: "Athletics against Fortitude DC, to hold a foe until the end of your next turn.",
  icon: "grab",
  key: "g",
  cost: 1,
  target: "foe",
  suits: isFighting,
  plan(situation) {
    const { actor, target } = situation;
    return againstSave(situation, "grab", "fortitude", "grabbed", (play, degree) => {
      if (degree >= 0) afflict(play, actor, target, grabbedBy(actor));
      else removeCondition(play, target, ({ id, about }) => id === "grabbed" && about === actor.id);
      if (degree < -1) afflict(play, actor, actor, condition("prone"));
    });
  },
};

const breakFree: Action = {
  ...ESCAPE,
  id: "escape",
  summary: "Athletics against the holder’s Athletics DC, to break free.",
  key: "x",
  suits: (_, actor) => conditionOn(actor, "grabbed") !== undefined,
  plan(situation) {
    const { state, actor } = situation;
    const holder = conditionOn(actor, "grabbed")?.about;
    const dc = holder ? statDc(state, combatantOf(state, holder).character, "athletics") : ESCAPE_DC;
    return maneuver(situation, "break free", dc, (play, degree) => {
      if (degree >= 0) removeCondition(play, actor, ({ id, about }) => id === "grabbed" && about === holder);
    });
  },
};

function releaseBrokenHolds(play: Play): void {
  for (const { id, character } of play.state.tokens.values()) {
    if (!play.state.characters.get(character)?.conditions.some((each) => each.id === "grabbed")) continue;
    const held = combatantOf(play.state, id);
    removeCondition(play, held, (each) => {
      if (each.id !== "grabbed" || !each.about) return false;
      const holder = combatantOf(play.state, each.about);
      const sameMap = holder.token.encounter === held.token.encounter;
      return isOut(holder) || (sameMap && !canLayHands(play.state, holder, held));
    });
  }
}

export const maneuvers: DynamicRule = {
  id: "maneuvers",
  title: "Trip, Grapple and Escape",
  group: "Actions",
  core: true,
  explanation: "Athletics can knock a foe down, hold it fast, or break a hold.",
  rulings: [
    "Trip is against Reflex DC, and a critical also does 1d6 bludgeoning. Grapple is against Fortitude DC. Neither works on a creature two sizes larger.",
    "Critically failing either leaves you prone.",
    "A hold lasts until the holder’s next turn ends. It breaks sooner if the holder falls, is out of reach, or fails to renew it.",
    `Escape is against the holder’s Athletics DC, or DC ${ESCAPE_DC} when there is no holder.`,
  ],
  actions: [trip, grapple, breakFree],
  afterCommand: releaseBrokenHolds,
};
