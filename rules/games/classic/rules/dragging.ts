// The grappler's side of a grapple, whether it came of the action or of a hit.

import type { Action } from "../../../engine/core/action";
import { type Combatant, combatantOf, combatantsIn } from "../../../engine/core/combatant";
import type { Play } from "../../../engine/core/play";
import { isOn } from "../../../engine/core/rules-on";
import type { State } from "../../../engine/core/state";
import { tell } from "../../../engine/core/tell";
import { endCondition } from "../../../engine/features/conditions";
import { bringBeside } from "../../../engine/features/moving";
import { boardOf } from "../../../engine/fight/board";
import { addCondition, conditionOn, removeCondition } from "../../../engine/fight/conditions";
import { hasKnack } from "../../../engine/passives/passives";
import { FEET_PER_CELL, inReach } from "../../../geometry";
import type { Condition } from "../../../records/condition";
import { sizeRankOf } from "../../../records/sizes";
import type { AttackMode } from "../../../supplements/martial-realism/attack-modes";
import { classicSheetOf } from "../sheet";

/** Bookkeeping, with no badge. Its value is 1 while the load slows its bearer. */
const GRAPPLING: Condition = {
  id: "grappler",
  rule: "d20-grapple",
  label: "Grappling",
  expires: "fight-end",
};

const isGrapple = ({ id, hold, together }: Condition) => id === "grappled" && hold && !together;

const gripsOn = ({ character }: Combatant, grappler: Combatant) =>
  character.conditions.filter((each) => isGrapple(each) && each.about === grappler.id);

function heldBy(state: State, grappler: Combatant): Combatant[] {
  return combatantsIn(state, grappler.token.encounter).filter((each) => gripsOn(each, grappler).length > 0);
}

/** Keeps each grappler's condition in step with those whom it holds. */
export function noteGrapplers(play: Play, before: State): void {
  if (play.state.characters === before.characters || !isOn(play.state, "d20-grapple")) return;
  const involved = new Set<string>();
  for (const { id, character } of play.state.tokens.values()) {
    for (const condition of play.state.characters.get(character)?.conditions ?? []) {
      if (condition.id === GRAPPLING.id) involved.add(id);
      else if (isGrapple(condition) && condition.about) involved.add(condition.about);
    }
  }
  for (const id of involved) {
    if (!play.state.tokens.has(id)) continue;
    const grappler = combatantOf(play.state, id);
    const held = heldBy(play.state, grappler);
    const value = Number(
      !hasKnack({ state: play.state, self: grappler }, "drags-freely") &&
        held.some(({ character }) => sizeRankOf(character) > sizeRankOf(grappler.character) - 2),
    );
    const passives: Condition["passives"] = value ? [{ kind: "figure", figure: "speed", times: 0.5 }] : [];
    const hands = held.filter((each) =>
      gripsOn(each, grappler).some(({ rule }) => rule === GRAPPLING.rule),
    ).length;
    const noted = conditionOn(grappler, GRAPPLING.id);
    if (held.length === 0) {
      if (noted) removeCondition(play, grappler, GRAPPLING.id);
    } else if (noted?.value !== value || noted.details?.hands !== hands) {
      addCondition(play, grappler, {
        ...GRAPPLING,
        value,
        passives,
        details: { hands },
        encounter: grappler.token.encounter,
      });
    }
  }
}

const handsOf = (one: Combatant) => (classicSheetOf(one).shield ? 1 : 2);

/** A weapon is put away for nothing, so only a shield and other grapples fill the hands. */
export const hasFreeHand = (state: State, grappler: Combatant): boolean =>
  heldBy(state, grappler).length < handsOf(grappler);

/** A monster's own grip may be its jaws, so only the action counts. */
export const handsGrappling = (one: Combatant): number =>
  Number(conditionOn(one, GRAPPLING.id)?.details?.hands ?? 0);

export function whyHandsFull(actor: Combatant, { weapon }: AttackMode): string | undefined {
  const busy = handsGrappling(actor);
  if (busy === 0 || !weapon || weapon.natural) return undefined;
  return handsOf(actor) - busy < (weapon.twoHanded ? 2 : 1) ? "A hand is grappling" : undefined;
}

export function dragAlong(play: Play, mover: Combatant): void {
  if (!conditionOn(mover, GRAPPLING.id)) return;
  const reach = Math.max(FEET_PER_CELL, mover.status.reach);
  for (const held of heldBy(play.state, mover)) {
    const board = boardOf(play.state, mover.token.encounter);
    if (!inReach(board, mover.figure, held.figure, reach)) bringBeside(play, held, mover);
  }
}

export const letGo: Action = {
  id: "release",
  title: "Let go",
  summary: "End your grapple. It costs no action.",
  icon: "hand",
  serves: "releasing",
  cost: 0,
  anytime: true,
  suits: (_, actor) => conditionOn(actor, GRAPPLING.id) !== undefined,
  plan: ({ state, actor }) => ({
    resolve(play) {
      for (const held of heldBy(state, actor)) {
        for (const grip of gripsOn(held, actor)) endCondition(play, held, grip);
      }
      tell(play, actor, "lets go");
    },
  }),
};
