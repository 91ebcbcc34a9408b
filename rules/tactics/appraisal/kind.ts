import { getOrCreate } from "../../basics/get-or-create";
import { lazy } from "../../basics/lazy";
import { costIfOpen, offersFor } from "../../engine/actions/offers";
import type { Action } from "../../engine/core/action";
import { statusOf } from "../../engine/core/combatant";
import { Play } from "../../engine/core/play";
import type { State } from "../../engine/core/state";
import { STOCK } from "../../engine/features/actions";
import { isLimited } from "../../engine/features/resources";
import { FEET_PER_CELL } from "../../geometry";
import type { Character } from "../../records/character";
import type { Condition } from "../../records/condition";
import { isPartlyByHand } from "../../records/features/nesting";
import { applyChanges } from "../../records/tables";
import { listedWeapons } from "../../supplements/gear/weapons-in-hand";
import { marginOf } from "./chances";
import { ACTOR, duelOf, partsOf, TARGET } from "./duel";
import { evenDice, POOR_LUCK } from "./even-dice";
import { repertoireOf } from "./repertoire";
import { picksOf, planIn, type Way } from "./ways";

/** What a condition does to an attack. */
export interface Bearing {
  shift: number;
  /** Picks on the attack's card that it rules out, as "weapon weapon-1". */
  closes: string[];
}

const MOST_FOLLOW_UPS = 8;

/** A stock stunt needs a GM to judge whether a wolf can throw sand, and a free feature that is partly by hand has terms to check. */
function isForGm({ id, feature }: Action): boolean {
  return id.startsWith(`${STOCK}:`) || (feature?.activity?.cost === "free" && isPartlyByHand(feature));
}

const descriptions = new WeakMap<Condition, string>();

const describe = (condition: Condition) =>
  descriptions.get(condition) ??
  getOrCreate(descriptions, condition, () => {
    const { id, label, value, about, details, passives } = condition;
    return `|${id} ${label} ${value} ${about !== undefined} ${details || passives ? JSON.stringify([details, passives]) : ""}`;
  });

const bearingsByDistance = () => ({ near: new Map<string, Bearing>(), far: new Map<string, Bearing>() });

/** Characters whose sheets are alike, with what holds for them whomever they face. That is found against a twin. */
export class Kind {
  readonly #duels = new Map<number, State>();
  readonly #bearings = new Map<string, Bearing>();
  readonly #singleBearings = { own: bearingsByDistance(), other: bearingsByDistance() };
  readonly #followUps = new Map<string, Way[]>();
  readonly #rooted = new Map<string, boolean>();

  constructor(
    readonly field: State,
    readonly character: Character,
  ) {}

  readonly status = lazy(() => statusOf(this.field, this.character));

  /** The nearest distance at which it shoots and does not strike. */
  readonly farFeet = lazy(() => Math.max(15, this.status().reach + FEET_PER_CELL));

  /** Whether anything on its sheet asks for a friend nearby, as Pack Tactics does. */
  readonly mindsFriends = lazy(() => JSON.stringify(this.character).includes('"friend-near"'));

  readonly hasOnlyFangsAndClaws = lazy(() => {
    const weapons = listedWeapons(this.character);
    return weapons.length > 0 && weapons.every((each) => "natural" in each && each.natural);
  });

  readonly castsSpells = lazy(() =>
    this.character.features.some((each) => each.kind === "spell" && isLimited(each)),
  );

  /** Its own powers of healing another, which a potion is not. */
  readonly cures = lazy(() =>
    this.actions().flatMap(({ target, feature }) => {
      const heals = feature?.activity?.steps.some(({ kind }) => kind === "heal");
      return feature && heals && target === "ally" && feature.kind !== "item" && isLimited(feature)
        ? feature
        : [];
    }),
  );

  /** All that it could do on its own turn, now or later in a fight. */
  readonly actions = lazy(() => {
    const duel = this.duelAt(FEET_PER_CELL);
    return offersFor(duel, partsOf(duel).actor)
      .filter(({ action, barred }) => (!barred || action.feature) && !action.reaction && !action.anytime)
      .map(({ action }) => action)
      .filter((action) => !isForGm(action));
  });

  /** Those that may need no action: the attack, for its follow-ups, and features that are free or part of a multiattack. */
  readonly extras = lazy(() =>
    this.actions().filter(
      (action) =>
        action === this.attack() ||
        (action.id.startsWith("feature:") && (action.cost === 0 || action.feature?.kind !== "spell")),
    ),
  );

  readonly repertoire = lazy(() => repertoireOf(this));

  readonly attack = lazy(() => this.actions().find(({ id }) => id === this.field.game.attackAction));

  duelAt(feet: number): State {
    return getOrCreate(this.#duels, feet, () => duelOf(this.field, this.character, this.character, feet));
  }

  readonly #onTheMove = lazy(() => {
    const duel = this.duelAt(FEET_PER_CELL);
    const after = { ...partsOf(duel).actor.token, spent: { actions: 0, feet: 2 * FEET_PER_CELL } };
    return applyChanges(duel, [{ table: "tokens", id: ACTOR, after }]);
  });

  /** Whether the action leaves no more than a step. */
  isRooted({ id }: Action): boolean {
    const isOpenIn = (state: State) => costIfOpen(state, partsOf(state).actor, id) !== undefined;
    return getOrCreate(
      this.#rooted,
      id,
      () => isOpenIn(this.duelAt(FEET_PER_CELL)) && !isOpenIn(this.#onTheMove()),
    );
  }

  /** The attacks that come free after this one, as in a multiattack. */
  followUps({ action, choices: { weapon } }: Way, feet: number): Way[] {
    if (action.id !== this.field.game.attackAction || this.status().actions > 1) return [];
    return getOrCreate(this.#followUps, `${weapon} ${feet}`, () => {
      const play = new Play(this.duelAt(feet), evenDice(POOR_LUCK), true);
      const made: Way[] = [];
      const isFree = () => costIfOpen(play.state, partsOf(play.state).actor, action.id) === 0;
      while (made.length === 0 || (made.length <= MOST_FOLLOW_UPS && isFree())) {
        const plan = planIn(play.state, { action, choices: weapon ? { weapon } : {} });
        if (plan.objection) break;
        made.push({ action, choices: picksOf(plan) });
        plan.resolve(play);
      }
      return made.slice(1);
    });
  }

  /** As `bearingOf`, and quicker. */
  bearingOfOne(condition: Condition, bearer: string, isMissile: boolean): Bearing {
    const known = this.#singleBearings[bearer === ACTOR ? "own" : "other"][isMissile ? "far" : "near"];
    const key = describe(condition);
    return known.get(key) ?? getOrCreate(known, key, () => this.bearingOf([condition], bearer, isMissile));
  }

  /** How conditions on it, or on its target, bear on its attacks. One that is about someone is about the other of the two. */
  bearingOf(conditions: readonly Condition[], bearer: string, isMissile: boolean): Bearing {
    const key = conditions.reduce((words, each) => words + describe(each), `${bearer}${isMissile}`);
    return (
      this.#bearings.get(key) ??
      getOrCreate(this.#bearings, key, () => this.#measure(conditions, bearer, isMissile))
    );
  }

  #measure(conditions: readonly Condition[], bearer: string, isMissile: boolean): Bearing {
    const action = this.attack();
    if (!action) return { shift: 0, closes: [] };
    const duel = this.duelAt(isMissile ? this.farFeet() : FEET_PER_CELL);
    const other = bearer === ACTOR ? TARGET : ACTOR;
    const cast = conditions.map(({ origin, clock, encounter, about, ...rest }) => ({
      ...rest,
      about: about && other,
    }));
    const after = { ...this.character, id: bearer, conditions: cast };
    const { check, choices = [] } = planIn(applyChanges(duel, [{ table: "characters", id: bearer, after }]), {
      action,
      choices: {},
    });
    // An attack that needs no roll is as good as any bonus.
    const margin = check ? marginOf(check) : 2 * duel.game.checks.dice.sides;
    const closes = choices.flatMap(({ id, options = [] }) =>
      options.flatMap(({ value, closed }) => (closed ? `${id} ${value}` : [])),
    );
    if (conditions.length === 0) return { shift: margin, closes };
    const plain = this.bearingOf([], bearer, isMissile);
    return { shift: margin - plain.shift, closes: closes.filter((pick) => !plain.closes.includes(pick)) };
  }
}
