// Conditions that their bearer can struggle out of, and those that last only while someone holds on.

import { words } from "../../engine/core/phrase";
import { FEET_PER_CELL, inReach } from "../../geometry";
import type { Condition } from "../../records/condition";
import { sizeRankOf } from "../../records/sizes";
import { logCheck, makeCheck, planCheck, statAmong } from "../combat/checks";
import type { Action, Plan, Situation } from "../core/action";
import { type Combatant, combatantOf, combatantsIn, findCombatant, isOut } from "../core/combatant";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { tell } from "../core/tell";
import { boardOf } from "../fight/board";
import { addCondition, anyoneBears, removeCondition } from "../fight/conditions";
import { canAct } from "../passives/requirements";
import { endCondition } from "./conditions";
import { bringBeside } from "./moving";

const escapableOn = ({ character }: Combatant) => character.conditions.find(({ escape: wayOut }) => wayOut);

/** What every rule's way out of a hold has in common. */
export const ESCAPE = {
  title: "Escape",
  serves: "recovery",
  icon: "breaking-chain",
  pressing: true,
  cost: 1,
} as const;

export const breakFree: Action = {
  ...ESCAPE,
  id: "break-free",
  summary: "Spend an action on a check, to get free of what holds you.",
  suits: (_, actor) => escapableOn(actor) !== undefined,
  plan: (situation) => planEscape(situation, situation.actor, escapableOn(situation.actor)),
};

/** The actor makes the best of the checks that end a condition, its own or a friend's. */
function planEscape(
  { state, intent, actor }: Situation,
  bearer: Combatant,
  bond: Condition | undefined,
): Plan {
  const { stats = [""], difficulty = 0 } = bond?.escape ?? {};
  const ways = stats.map((name) => {
    const stat = statAmong(state.game.checks.stats, name).value;
    return planCheck(state, { roller: actor, stat, kind: "check", difficulty, tags: ["escape"] }, intent);
  });
  const best = ways.reduce((one, other) => (other.check.bonus > one.check.bonus ? other : one));
  return {
    check: best.check,
    resolve(play) {
      const result = makeCheck(play, best);
      const isFree = result.degree >= 0;
      if (bearer.id === actor.id) logCheck(play, result, isFree ? "breaks free" : "fails to break free");
      else logCheck(play, result, words`${isFree ? "frees" : "fails to free"} ${bearer}`);
      if (bond && isFree) endCondition(play, bearer, bond);
    },
  };
}

const rousableOn = ({ character }: Combatant) => character.conditions.find(({ rousable }) => rousable);

export const rouse: Action = {
  id: "rouse",
  title: "Rouse",
  summary: "Shake someone beside you out of a magical sleep, or free them from what holds them.",
  icon: "hand",
  cost: 1,
  target: "ally",
  serves: "rousing",
  suits: (state, actor) =>
    combatantsIn(state, actor.token.encounter).some((each) => each.side === actor.side && rousableOn(each)),
  plan(situation) {
    const { board, actor, target } = situation;
    const slumber = rousableOn(target);
    const tooFar = inReach(board, actor.figure, target.figure, FEET_PER_CELL)
      ? undefined
      : `${target.name} is out of reach.`;
    if (slumber?.escape) return { ...planEscape(situation, target, slumber), objection: tooFar };
    return {
      objection: slumber ? tooFar : `${target.name} needs no rousing.`,
      resolve(play) {
        // Waking does not cure the poison that brought the sleep.
        if (slumber?.id === "unconscious")
          removeCondition(play, target, ({ id, rousable }) => id === slumber.id && rousable === true);
        else if (slumber) endCondition(play, target, slumber);
        tell(play, actor, words`${slumber?.hold ? "frees" : "rouses"} ${target}`);
      },
    };
  },
};

function stillHolds(state: State, holder: Combatant, held: Combatant): boolean {
  if (!canAct(holder) || holder.token.presence === "staged") return false;
  const reach = Math.max(FEET_PER_CELL, holder.status.reach);
  return inReach(boardOf(state, held.token.encounter), holder.figure, held.figure, reach);
}

/** Brings along the one who is carried or who clings. Only death or leaving parts the two. */
function keepTogether(play: Play, holder: Combatant, held: Combatant, bond: Condition | undefined): boolean {
  if (!bond || isOut(holder) || holder.token.presence === "staged") return false;
  if (inReach(boardOf(play.state, held.token.encounter), holder.figure, held.figure, FEET_PER_CELL))
    return true;
  return bond.together === "carried" ? bringBeside(play, held, holder) : bringBeside(play, holder, held);
}

/** Marks a hold whose bearer hangs in the air by it. */
export const isLiftedBy = ({ hold, details }: Condition): boolean =>
  hold === true && details?.lifted === true;

/** A holder who flies up or down takes along whoever it holds, unless that one is larger. */
function liftWithHolder(play: Play, before: State, held: Combatant, bond: Condition): void {
  const [was, now] = [before, play.state].map(({ tokens }) => tokens.get(bond.about ?? ""));
  if (!was || !now || was.height === now.height || bond.together === "clings") return;
  const holder = combatantOf(play.state, now.id);
  if (isOut(holder) || sizeRankOf(held.character) > sizeRankOf(holder.character)) return;
  const height = Math.max(0, held.token.height + now.height - was.height);
  play.put("tokens", [{ ...held.token, height }]);
  addCondition(play, held, { ...bond, details: { ...bond.details, lifted: height > 0 } });
}

export function endBrokenHolds(play: Play, before: State): void {
  if (!anyoneBears(play.state, ({ hold }) => hold)) return;
  for (const { id, character } of play.state.tokens.values()) {
    if (!play.state.characters.get(character)?.conditions.some(({ hold }) => hold)) continue;
    const holds = combatantOf(play.state, id).character.conditions.filter(({ hold }) => hold);
    for (const [about, [first]] of Map.groupBy(holds, (each) => each.about ?? "")) {
      if (first) liftWithHolder(play, before, combatantOf(play.state, id), first);
      const held = combatantOf(play.state, id);
      const holder = findCombatant(play.state, about);
      if (!first || !holder || stillHolds(play.state, holder, held)) continue;
      if (
        keepTogether(
          play,
          holder,
          held,
          holds.find((each) => each.about === about && each.together),
        )
      )
        continue;
      for (const each of holds) if (each.about === about) endCondition(play, held, each);
      play.log({ text: words`${holder} no longer holds ${held}.` });
    }
  }
}
