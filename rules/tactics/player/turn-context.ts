import { actionsLeft, costIfOpen, type Offer, offersFor } from "../../engine/actions/offers";
import { type Combatant, combatantsIn, isOut } from "../../engine/core/combatant";
import { type PositionHints, positionHintsOf } from "../../engine/core/rules-on";
import type { State } from "../../engine/core/state";
import { CONCENTRATING } from "../../engine/features/concentration";
import { boardOf } from "../../engine/fight/board";
import { conditionOn } from "../../engine/fight/conditions";
import { allowanceOf, STEP_FEET } from "../../engine/fight/movement";
import {
  areFoes,
  type Board,
  type Cell,
  cellNumber,
  cellsOf,
  distance,
  FEET_PER_CELL,
  type Figure,
  type Survey,
  seeingInTheOpen,
  strikesFromWithin,
  surveyOf,
} from "../../geometry";
import { HIDING, lightingOf } from "../../perception/light";
import { darkSightOf } from "../../perception/senses";
import { found, rowOf } from "../../records/lookup";
import type { Skill, Temperament } from "../../records/temperament";
import type { ActionOption } from "../appraisal/action-option";
import type { ActionValueCache } from "../appraisal/action-value-cache";
import { FARTHEST_FEET } from "../appraisal/duel";
import type { Kind } from "../appraisal/kind";
import { isBeyondReach, isStilledForGood } from "../appraisal/sidelined";
import type { Way } from "../appraisal/ways";
import { intentOf } from "../intent";
import { keyOf, type TurnSoFar } from "./step";
import { WEIGHTS, type Weights } from "./weights";

/** Within this many feet a foe is found without being seen. */
const CLOSE_BY = 10;

/** Within this many feet of any of a side, a foe who is not lying low is heard. */
const EARSHOT = 60;

/** In a great battle, nobody minds more than the nearest few of the other side. */
const MOST_HEEDED = 12;

type Walks = ReturnType<Survey["walks"]>;

/** A place where the actor could end a walk. */
export interface Position {
  figure: Figure;
  feet: number;
  /** Kept here once it has been worked out. */
  danger: number | undefined;
}

const liesLow = ({ token, character }: Combatant) =>
  token.presence === "hidden" || character.conditions.some(({ id }) => id === HIDING);

/** Whether a foe's magic has turned one of the actor's own side against it. */
export const isTurnedFriend = (actor: Combatant, other: Combatant) =>
  other.side !== other.character.side && other.character.side === actor.side;

/** The fight as one combatant finds it at one moment. Every candidate starts from this, and from nothing else. */
export class TurnContext {
  readonly actor: Combatant;
  readonly kind: Kind;
  readonly board: Board;
  readonly survey: Survey;
  readonly temperament: Temperament;
  readonly weights: Weights;
  readonly actions: number;
  /** How far it may walk, and is willing to. */
  readonly feet: number;
  /** Everyone on the map who is not dead. */
  readonly living: Combatant[];
  /** The others of its side, down or not. */
  readonly friends: Combatant[];
  readonly here: Position;
  readonly #noticed: Set<string>;
  readonly #refused: readonly string[];
  readonly #costs = new Map<string, number | undefined>();
  /** Most steps ask for only a few of these, so each is worked out when it is first wanted. */
  #enemies: Combatant[] | undefined;
  #foes: Combatant[] | undefined;
  #sought: Combatant[] | undefined;
  #walks: Walks | undefined;
  #places: Map<number, Position> | undefined;
  #taken: Set<number> | undefined;
  #prefersRange: boolean | undefined;
  #isEngaged: boolean | undefined;

  constructor(
    readonly values: ActionValueCache,
    readonly state: State,
    id: string,
    skill: Skill,
    { noticed = new Set(), refused = [] }: Partial<TurnSoFar> = {},
  ) {
    this.#noticed = noticed;
    this.#refused = refused;
    const cast = combatantsIn(state, rowOf(state, "tokens", id).encounter);
    // The actor is one of the very same objects as the others, so that they can be told apart with `===`.
    const actor = found(cast.find((each) => each.id === id));
    this.actor = actor;
    this.kind = values.kindOf(actor);
    this.board = boardOf(state, actor.token.encounter);
    this.survey = surveyOf(this.board.terrain);
    this.temperament = actor.token.temperament ?? {};
    this.weights = WEIGHTS[this.temperament.skill ?? skill];
    this.actions = actionsLeft(actor);
    this.feet = this.temperament.holdsGround ? 0 : (allowanceOf(state, actor)?.feet ?? 0);
    this.living = cast.filter(
      ({ token, status }) => token.presence !== "staged" && status.posture !== "dead",
    );
    this.friends = this.living.filter((each) => each.side === actor.side && each.id !== id);
    this.here = { figure: actor.figure, feet: 0, danger: undefined };
  }

  hints(): PositionHints {
    return positionHintsOf(this.state);
  }

  /** What is open to it now, or only what serves one end. */
  offers(end?: Offer["action"]["serves"]): Offer[] {
    return offersFor(this.state, this.actor, end).filter(({ barred }) => !barred);
  }

  /** Nearest first, and only those who are still in the fight. A turned friend is fought only when no other is left. */
  #enemiesByDistance(): Combatant[] {
    if (this.#enemies) return this.#enemies;
    const all = this.living
      .filter((each) => areFoes(this.actor, each) && !each.token.bystander && !isBeyondReach(each))
      .filter((each) => isOut(each) || !isStilledForGood(each));
    const willing = all.filter((each) => !isTurnedFriend(this.actor, each));
    this.#enemies = (willing.every(isOut) ? all : willing)
      .map((foe) => ({ foe, feet: this.feetTo(foe) }))
      .sort((a, b) => a.feet - b.feet)
      .map(({ foe }) => foe);
    return this.#enemies;
  }

  /** Whether this holds for the actor, or for a friend who could call out to it. */
  #anyLookout(test: (lookout: Combatant) => boolean): boolean {
    return (
      test(this.actor) ||
      this.friends.some((each) => !isOut(each) && this.feetTo(each) <= 2 * EARSHOT && test(each))
    );
  }

  /** The nearest foes who are up, and whom its side can point to. */
  foes(): Combatant[] {
    this.#foes ??= this.#nearest(8, (foe) => !isOut(foe) && this.perceives(foe));
    return this.#foes;
  }

  fallen(): Combatant[] {
    return this.#nearest(2, (foe) => isOut(foe) && this.perceives(foe));
  }

  /** Whom it would go looking for. The party came here to find its foes, and so pushes on in silence too. */
  sought(): Combatant[] {
    const isHeard = (foe: Combatant) =>
      this.actor.side === "party" || this.#anyLookout((each) => this.feetTo(foe, each.figure) <= EARSHOT);
    this.#sought ??= this.#nearest(
      3,
      (foe) => !isOut(foe) && (this.perceives(foe) || (!liesLow(foe) && isHeard(foe))),
    );
    return this.#sought;
  }

  feetTo(other: Combatant, from: Figure = this.actor.figure): number {
    return distance(this.board, from, other.figure);
  }

  perceives(foe: Combatant): boolean {
    if (foe.token.presence === "hidden") return false;
    if (this.#noticed.has(foe.id)) return true;
    const notices = (lookout: Combatant) => {
      const { figure } = lookout;
      const feet = this.feetTo(foe, figure);
      if (feet > FARTHEST_FEET || this.survey.cover(figure, foe.figure) === "full") return false;
      if (feet <= CLOSE_BY) return true;
      if (liesLow(foe)) return false;
      const lighting = lightingOf(this.state, foe.token.encounter);
      return seeingInTheOpen(lighting, figure, foe.figure, darkSightOf(lookout)) !== "no";
    };
    // Whoever stands beside a foe is asked first, which spares most lines of sight.
    const isBeside = (friend: Combatant) =>
      !isOut(friend) && this.feetTo(foe, friend.figure) <= FEET_PER_CELL && notices(friend);
    const isNoticed = this.friends.some(isBeside) || this.#anyLookout(notices);
    if (isNoticed) this.#noticed.add(foe.id);
    return isNoticed;
  }

  /** The place, if it is free and the terrain lets the actor get there. Foes may yet bar the way. */
  placeAt(at: Cell): Position | undefined {
    const key = cellNumber(at);
    this.#places ??= new Map();
    const known = this.#places.get(key);
    if (known) return known;
    const walk = this.walks().get(key);
    if (!walk || walk.feet === 0 || walk.feet > this.feet || this.#takenCells().has(key)) return undefined;
    const figure = { ...this.actor.figure };
    figure.at = at;
    const isTaken = (cell: Cell) => this.#takenCells().has(cellNumber(cell));
    if (figure.size > 1 && cellsOf(this.board.terrain.grid, figure).some(isTaken)) return undefined;
    const place = { figure, feet: walk.feet, danger: undefined };
    this.#places.set(key, place);
    return place;
  }

  walks(): Walks {
    this.#walks ??= this.survey.walks(this.actor.figure, this.feet);
    return this.#walks;
  }

  /** What the option costs now, or nothing if it is closed. */
  costOf({ action, cost }: Pick<ActionOption, "action" | "cost">): number | undefined {
    if (!this.#costs.has(action.id)) {
      // An attack, or a feature that is part of a multiattack, may come free.
      const mayBeFree = action.feature
        ? action.feature.kind !== "spell"
        : action.id === this.state.game.attackAction;
      const isUnpaid = !mayBeFree && action.cost > this.actions;
      this.#costs.set(action.id, isUnpaid ? undefined : costIfOpen(this.state, this.actor, action.id));
    }
    const usual = this.#costs.get(action.id);
    return usual === undefined ? undefined : (cost ?? usual);
  }

  /** Whether the rules have refused this use in this turn, as they do a tail that is holding someone else. */
  wasRefused({ action, choices }: Way, target: Combatant): boolean {
    if (this.#refused.length === 0) return false;
    const intent = intentOf(this.actor.id, action.id, { target: target.id, choices });
    return this.#refused.includes(keyOf({ intent }));
  }

  /** Whether it could do anything more in this turn than walk. */
  canAct(): boolean {
    if (this.actions > 0 || this.actor.character.conditions.some(({ grants }) => grants)) return true;
    return this.kind.extras().some((action) => this.costOf({ action }) !== undefined);
  }

  /** Whether the option is still open after a walk. */
  allows(option: Pick<ActionOption, "action" | "cost">, feet: number): boolean {
    if ((this.costOf(option) ?? Infinity) > this.actionsAfter(feet)) return false;
    return this.actor.token.spent.feet + feet <= STEP_FEET || !this.kind.isRooted(option.action);
  }

  /** Whether it does better from afar than hand to hand. */
  prefersRange(): boolean {
    if (this.#prefersRange === undefined) {
      const foe = this.#enemiesByDistance().find((each) => !isOut(each));
      this.#prefersRange =
        foe !== undefined && !this.hasAura() && this.values.matchup(this.actor, foe).shootsBest();
    }
    return this.#prefersRange;
  }

  /** Whether a foe who is up stands within its reach, or it within theirs. */
  isEngaged(): boolean {
    this.#isEngaged ??= this.living.some(
      (foe) =>
        areFoes(this.actor, foe) &&
        !isOut(foe) &&
        this.feetTo(foe) <= Math.max(foe.status.reach, FEET_PER_CELL) &&
        this.perceives(foe),
    );
    return this.#isEngaged;
  }

  isConcentrating(): boolean {
    return conditionOn(this.actor, CONCENTRATING) !== undefined;
  }

  /** Whether it keeps up a spell that goes with it and harms the foes round it. */
  hasAura(): boolean {
    const { zones } = this.state;
    return (
      zones.size > 0 &&
      [...zones.values()].some(
        (zone) => zone.follows && zone.origin?.token === this.actor.id && zone.affects === "foes",
      )
    );
  }

  /** How many actions are left after a walk, where walking costs them. */
  actionsAfter(feet: number): number {
    const { speed } = this.actor.status;
    if (feet === 0 || !this.state.game.payForMove) return this.actions;
    const left = this.state.game.movementLeft(this.state, this.actor) - feet;
    return Math.min(this.actions, Math.floor(left / Math.max(1, speed)));
  }

  #takenCells(): Set<number> {
    if (this.#taken) return this.#taken;
    this.#taken = new Set();
    for (const figure of strikesFromWithin(this.actor.figure) ? [] : this.board.figures) {
      if (figure.id === this.actor.id) continue;
      for (const cell of cellsOf(this.board.terrain.grid, figure)) this.#taken.add(cellNumber(cell));
    }
    return this.#taken;
  }

  #nearest(most: number, isWanted: (foe: Combatant) => boolean): Combatant[] {
    const found: Combatant[] = [];
    let upright = 0;
    for (const foe of this.#enemiesByDistance()) {
      if (!isOut(foe) && ++upright > MOST_HEEDED) break;
      if (isWanted(foe) && found.push(foe) === most) break;
    }
    return found;
  }
}
