import { areFoes, distance, figuresNear, inReach } from "../../geometry";
import type { Condition } from "../../records/condition";
import type { Nearby } from "../../records/features/passives";
import type { Requirement } from "../../records/features/requirements";
import { amountOf } from "../../records/harm";
import type { Holder } from "../core/borne";
import { type Combatant, combatantOf, combatantsIn, findCombatant, isOut } from "../core/combatant";
import type { Status } from "../core/game";
import type { State } from "../core/state";
import { parseAmount, readAmount } from "../dice/amount";
import { boardOf } from "../fight/board";
import { isNamed } from "../fight/conditions";
import { isActing } from "../fight/fight";
import { type Circumstance, figuresIn, isOnMap } from "./circumstance";

type Owner = Pick<Holder, "condition">;

const HEALTH: Record<Extract<Requirement, { kind: "health" }>["is"], (status: Status) => boolean> = {
  unhurt: ({ hp, maxHp }) => hp >= maxHp,
  hurt: ({ hp, maxHp }) => hp < maxHp,
  half: ({ hp, maxHp }) => 2 * hp <= maxHp,
  "under-half": ({ hp, maxHp }) => 2 * hp < maxHp,
  up: ({ hp }) => hp > 0,
  down: ({ hp }) => hp === 0,
  dead: ({ posture }) => posture === "dead",
};

/** "with blindsight". */
const sensesOf = ({ senses = {} }: Status) =>
  Object.entries(senses).flatMap(([name, feet]) => (feet ? `with ${name}` : []));

export const canAct = (one: Combatant): boolean => !isOut(one) && !one.status.prevented.action;

export const isConscious = (one: Combatant): boolean =>
  !isOut(one) && one.character.conditions.every(({ id }) => id !== "unconscious" && id !== "petrified");

/** Whether the other is among those whom an aura, a watch or a burst of this one's takes in. */
export function isNearby(state: State, centre: Combatant, other: Combatant, { whom, feet }: Nearby): boolean {
  if (other.id === centre.id) return whom === "friends";
  if (whom === "friends" ? other.side !== centre.side : whom === "foes" && !areFoes(centre, other))
    return false;
  return inReach(boardOf(state, centre.token.encounter), centre.figure, other.figure, feet);
}

function hasFriendNear(state: State, bearer: Combatant, subject: Combatant, feet: number): boolean {
  const board = boardOf(state, subject.token.encounter);
  return figuresNear(board, subject.figure, feet).some(
    (figure) =>
      figure.side === bearer.side &&
      figure.id !== bearer.id &&
      inReach(board, figure, subject.figure, feet) &&
      canAct(combatantOf(state, figure.id)),
  );
}

function feetCharged(state: State, { figure, token }: Combatant, target: Combatant): number {
  if (!token.spent.from) return 0;
  const board = boardOf(state, token.encounter);
  const before = distance(board, { ...figure, at: token.spent.from }, target.figure);
  return before - distance(board, figure, target.figure);
}

const causeOf = ({ origin, about }: Condition) => origin?.token ?? about;

function countHeld(state: State, { id, token }: Combatant, feature?: string): number {
  const isHold = ({ hold, about, origin }: Condition) =>
    hold && about === id && (!feature || origin?.feature === feature);
  return combatantsIn(state, token.encounter).filter(({ character }) => character.conditions.some(isHold))
    .length;
}

function holdsOnMap(requirement: Requirement, state: State, self: Combatant, target?: Combatant): boolean {
  if (requirement.kind === "own-turn") return isActing(state, self);
  if (requirement.kind === "holds") return countHeld(state, self, requirement.feature) >= requirement.least;
  if (requirement.kind === "bright-light") return state.game.isInBrightLight?.(state, self) ?? true;
  if (requirement.kind === "moved") return self.token.spent.feet > requirement.feet;
  if (requirement.kind === "in-fight") return state.fights.has(self.token.encounter);
  if (requirement.kind === "friend-near") {
    const subject = requirement.of === "self" ? self : target;
    return subject !== undefined && hasFriendNear(state, self, subject, requirement.feet);
  }
  if (!target) return false;
  switch (requirement.kind) {
    case "friend":
      return target.side === self.side;
    case "within":
      return distance(boardOf(state, self.token.encounter), self.figure, target.figure) <= requirement.feet;
    case "sees": {
      const [viewer, seen] = requirement.of === "self" ? [self, target] : [target, self];
      const isLurking = seen.token.presence === "hidden" && seen.side !== viewer.side;
      return !isLurking && state.game.canSee(state, viewer, seen);
    }
    case "yet-to-act": {
      const fight = state.fights.get(self.token.encounter);
      return fight?.round === 1 && !fight.turns[target.id];
    }
    case "charged":
      return feetCharged(state, self, target) >= requirement.feet;
    default:
      return false;
  }
}

function holds(requirement: Requirement, circumstance: Circumstance, owner: Owner): boolean {
  const { state, self, target, tags = [], harm, failedBy = 0 } = circumstance;
  const subject = "of" in requirement && requirement.of === "target" ? target : self;
  const isAmong = (wanted: string[], had: readonly string[]) =>
    wanted.some((each) => had.includes(each.toLowerCase()));
  const figure = (amount: string) => readAmount(amount, figuresIn(circumstance, owner)).bonus;
  const source = () => findCombatant(state, owner.condition && causeOf(owner.condition));
  switch (requirement.kind) {
    case "any":
      return requirement.of.some((each) => meets([each], circumstance, owner));
    case "involves":
      return isAmong(requirement.any, tags);
    case "condition": {
      const counts = (condition: Condition) =>
        requirement.any.some((name) => isNamed(condition, name)) &&
        (!requirement.mine || (isOnMap(self) && causeOf(condition) === self.id)) &&
        (!requirement.theirs || causeOf(condition) === target?.id);
      return subject?.character.conditions.some(counts) ?? false;
    }
    case "creature":
      return (
        subject !== undefined &&
        isAmong(requirement.any, [
          ...state.game.tagsOf(subject.character),
          ...sensesOf(subject.status),
          ...(isOnMap(subject) && subject.token.height > 0 ? ["in the air"] : []),
        ])
      );
    case "health":
      return subject !== undefined && HEALTH[requirement.is](subject.status);
    case "hp-at-most":
      return subject !== undefined && subject.status.hp <= figure(requirement.amount);
    case "source":
      return (
        target !== undefined &&
        (requirement.side ? target.side === source()?.side : target.id === source()?.id)
      );
    case "at-most": {
      const figures = subject && figuresIn({ ...circumstance, self: subject }, owner);
      const value = figures && parseAmount(requirement.figure, figures);
      return value !== undefined && value.bonus <= figure(requirement.amount);
    }
    case "sees":
      // What the GM has put on by hand has no source, and holds as if that were in sight.
      if (requirement.source && !owner.condition?.origin) return true;
      return isOnMap(self) && holdsOnMap(requirement, state, self, requirement.source ? source() : target);
    case "grade":
      return (owner.condition?.value ?? 1) >= requirement.least;
    case "damage-at-most":
      return harm !== undefined && amountOf(harm) <= figure(requirement.amount);
    case "failed-by":
      return failedBy >= requirement.least;
    default:
      return (
        isOnMap(self) &&
        holdsOnMap(
          requirement,
          state,
          self,
          "source" in requirement && requirement.source ? source() : target,
        )
      );
  }
}

export function meets(
  requirements: readonly Requirement[] | undefined,
  circumstance: Circumstance,
  owner: Owner = {},
): boolean {
  return (
    !requirements || requirements.every((each) => holds(each, circumstance, owner) !== (each.not ?? false))
  );
}
