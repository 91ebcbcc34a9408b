import { getOrCreate } from "../../basics/get-or-create";
import { lazy } from "../../basics/lazy";
import type { Action, Plan } from "../../engine/core/action";
import type { State } from "../../engine/core/state";
import { sum } from "../../engine/dice/dice";
import { areaFor } from "../../engine/features/aim";
import { SLOT } from "../../engine/features/plan";
import { isLimited } from "../../engine/features/resources";
import { FEET_PER_CELL } from "../../geometry";
import type { Feature } from "../../records/features/feature";
import { everyStepIn } from "../../records/features/nesting";
import { ActionOption } from "./action-option";
import { duelOf, partsOf, withFriend } from "./duel";
import { estimateAttack, type Scene } from "./estimates";
import type { Kind } from "./kind";
import { ConditionScales, type Duellist } from "./lasting";
import { estimateAftermath, estimateManoeuvre } from "./manoeuvres";
import { allOf, type Estimate, worthOfDamage } from "./outlook";
import { estimateWay, picksOf, planIn, type Way, waysOf } from "./ways";

/** A pick is changed only for one that is clearly better. */
const WORTH_THE_BOTHER = 1.04;

/** How many of the picks that beat a weapon's plain use are kept, in case the best would be wasted. */
const KEPT_PICKS = 2;

/** A weapon that does less than this share of the best one's damage is used only plainly. */
const LESSER_WEAPON = 0.6;

/** A manoeuvre that is worth less than this share of an attack is never weighed in a fight. */
const POOR_MANOEUVRE = 0.6;

/** Nor is one that is worth next to nothing, though there be no attack that hurts this foe. */
const LEAST_MANOEUVRE = 0.005;

/** What each action after a turn's first adds, in a game that has several. */
const FURTHER_ACTION = 0.35;

const isWeaponAttack = (feature: Feature) =>
  everyStepIn(feature).some(({ kind }) => kind === "weapon-attack");

/** All that one kind of combatant could do about one kind of foe. */
export class Matchup {
  readonly #duels = new Map<number, State>();
  readonly #features = new WeakMap<Feature, ActionOption[]>();
  readonly #withSlots = new WeakMap<ActionOption, Map<number, ActionOption>>();
  readonly #scales = new ConditionScales(
    () => this.duellist(),
    () => this.reverse().duellist(),
  );

  /** With `hasFriend`, one of the actor's side stands beside the foe. */
  constructor(
    readonly kind: Kind,
    private readonly foe: Kind,
    private readonly reverse: () => Matchup,
    private readonly hasFriend = false,
  ) {}

  #duelAt(feet: number): State {
    return getOrCreate(this.#duels, feet, () => {
      const duel = duelOf(this.kind.field, this.kind.character, this.foe.character, feet);
      return this.hasFriend ? withFriend(duel) : duel;
    });
  }

  #sceneAt(feet: number): Scene {
    const state = this.#duelAt(feet);
    return { state, target: partsOf(state).target, judge: this.#scales.judge };
  }

  #worthAtBest(option: ActionOption): number {
    const { actor, target } = partsOf(this.#duelAt(option.feet));
    return option.worth(actor, target);
  }

  #feetFor({ feature }: Action): number {
    const range = feature?.activity?.range ?? 0;
    return feature && range >= this.kind.farFeet() && !isWeaponAttack(feature)
      ? this.kind.farFeet()
      : FEET_PER_CELL;
  }

  /** The plain attack near and far, and the features that it can aim at a foe all day, each with a turn's worth of damage. */
  readonly #staples = lazy(() => {
    const { kind } = this;
    const { range, actions } = kind.status();
    const uses = kind.actions().flatMap((action) => {
      if (action === kind.attack())
        return [FEET_PER_CELL, ...(range > 0 ? [kind.farFeet()] : [])].map((feet) => ({ action, feet }));
      const isStaple =
        action.target === "foe" && action.feature && action.cost > 0 && !isLimited(action.feature);
      return isStaple ? { action, feet: this.#feetFor(action) } : [];
    });
    return uses.flatMap(({ action, feet }) => {
      const duel = this.#duelAt(feet);
      const plan = planIn(duel, { action, choices: {} });
      if (plan.objection) return [];
      const usual = { action, choices: picksOf(plan) };
      const { target } = partsOf(duel);
      const all = [usual, ...kind.followUps(usual, feet)].map((way) =>
        estimateWay({ state: duel, target }, way)(0),
      );
      const times = 1 + FURTHER_ACTION * Math.max(0, actions - action.cost);
      const threat = times * sum(all.map((outlook) => worthOfDamage(outlook, target.status.maxHp)));
      return { duel, usual, threat, isShot: feet > FEET_PER_CELL && !plan.missile?.thrown };
    });
  });

  readonly duellist: () => Duellist = lazy(
    () =>
      this.#staples().toSorted((a, b) => b.threat - a.threat)[0] ?? {
        duel: this.#duelAt(FEET_PER_CELL),
        threat: 0,
      },
  );

  /** What a turn of its blows is worth, and a turn of its shots. */
  readonly threats = lazy(() => {
    const bestOf = (isShot: boolean) =>
      Math.max(0, ...this.#staples().flatMap((each) => (each.isShot === isShot ? each.threat : [])));
    return { blows: bestOf(false), shots: bestOf(true) };
  });

  /** What each of its areas is worth for each foe whom it catches. */
  readonly areaThreats = lazy(() =>
    this.areas().map((option) => ({ feature: option.action.feature, threat: this.#worthAtBest(option) })),
  );

  /** Whether its shots and spells are nearly a match for its blows, or its throws better than them. */
  readonly shootsBest = lazy(() => {
    const { threat: best, duel } = this.duellist();
    const isFarBest = best > 0 && duel !== this.#duelAt(FEET_PER_CELL);
    return isFarBest || this.#staples().some(({ isShot, threat }) => isShot && threat >= 0.8 * best);
  });

  /** What a careless creature does: the attack as its card proposes it, a cantrip, or a feature that stands for several. */
  readonly plainAttacks = lazy(() => {
    const { kind } = this;
    const attack = kind.attack();
    const distances = [FEET_PER_CELL, ...(kind.status().range > 0 ? [kind.farFeet()] : [])];
    const own = distances.flatMap((feet) =>
      attack ? this.#optionAt(feet, { action: attack, choices: {} }) : [],
    );
    const isUnarmed = attack?.isLastResort?.(kind.field, partsOf(this.#duelAt(FEET_PER_CELL)).actor);
    const features = kind
      .actions()
      .filter(({ target, feature }) => target === "foe" && feature && !isLimited(feature))
      .filter(({ feature }) => feature && (isUnarmed || feature.kind === "spell" || isWeaponAttack(feature)));
    return [...own.map(({ option }) => option), ...features.flatMap((action) => this.optionsOf(action))];
  });

  /** Whatever it can aim at the foe, less the manoeuvres that it is bad at. */
  readonly attacks = lazy(() => {
    const least = Math.max(
      LEAST_MANOEUVRE,
      (POOR_MANOEUVRE * this.duellist().threat) / this.kind.status().actions,
    );
    return this.kind
      .actions()
      .filter(({ target, serves }) => target === "foe" && !serves)
      .flatMap((action) => (action.feature ? this.optionsOf(action) : this.#optionsOfRule(action)))
      .filter((option) => {
        // A wolf locks nobody's arm.
        if (option.isContest && this.kind.hasOnlyFangsAndClaws()) return option.push();
        const isManoeuvre = option.isContest || option.isStance;
        return this.#worthAtBest(option) > (isManoeuvre ? least : 0) || option.push() || option.preparation();
      });
  });

  readonly areas = lazy(() =>
    this.kind
      .actions()
      .filter(({ feature }) => areaFor(feature?.activity))
      .flatMap((action) => this.optionsOf(action))
      .filter((option) => this.#worthAtBest(option) > 0),
  );

  /** What it can do for itself against this foe, such as raise a shield or fly into a rage. */
  readonly boons = lazy(() =>
    this.kind
      .actions()
      .filter(
        ({ target = "ally", serves, feature }) => target === "ally" && !serves && !areaFor(feature?.activity),
      )
      .flatMap((action) => (action.feature ? this.optionsOf(action) : this.#optionsOfRule(action)))
      .filter(
        (option) =>
          this.#worthAtBest(option) > 0 || (option.action.target && option.outlook().effects.length > 0),
      ),
  );

  /** For a feature, which may be one that a condition grants, or a friend's that is used on this one. */
  optionsOf(action: Action): ActionOption[] {
    const { feature } = action;
    if (!feature?.activity) return [];
    const { aim, affects } = feature.activity;
    return getOrCreate(this.#features, feature, () => {
      const isBoon = aim === "self" || aim === "ally" || affects === "friends";
      if (affects === "friends") return [];
      const feet = aim === "foe" ? this.#feetFor(action) : FEET_PER_CELL;
      const scene = this.#sceneAt(feet);
      const target = isBoon ? partsOf(scene.state).actor : scene.target;
      return waysOf(action).map((way) => {
        const plan = aim === "foe" ? planIn(scene.state, way) : undefined;
        return new ActionOption(this.kind, way, feet, plan, () => estimateWay({ ...scene, target }, way));
      });
    });
  }

  /** The same use of a spell, with a slot of this level. */
  withSlot(option: ActionOption, level: number): ActionOption {
    const known = getOrCreate(this.#withSlots, option, () => new Map<number, ActionOption>());
    return getOrCreate(known, level, () => {
      const { action, choices, feet } = option;
      const way = { action, choices: { ...choices, [SLOT]: String(level) } };
      return new ActionOption(this.kind, way, feet, undefined, () => estimateWay(this.#sceneAt(feet), way));
    });
  }

  /** `isVariant` is for an attack with more picked than its weapon. */
  #optionAt(feet: number, given: Way, isVariant = false): { option: ActionOption; plan: Plan }[] {
    const scene = this.#sceneAt(feet);
    const plan = planIn(scene.state, given, { isWatched: given.choices.weapon === undefined });
    // The rules let anyone throw whatever lies about, which is for a GM to think of.
    if (plan.objection || feet > FEET_PER_CELL !== (plan.missile !== undefined)) return [];
    const way = { action: given.action, choices: picksOf(plan) };
    const estimate = (): Estimate => {
      const retort = this.foe.attack();
      if (!plan.planned)
        return estimateManoeuvre(
          this.kind,
          scene.state,
          plan,
          this.#scales,
          retort && { action: retort, choices: {} },
        );
      const parts = [estimateAttack(scene, plan)];
      if (isVariant && !plan.planned.attack.technique)
        parts.push(estimateAftermath(scene.state, plan, this.#scales));
      return (shift) => allOf(parts.map((part) => part(shift)));
    };
    return [{ option: new ActionOption(this.kind, way, feet, plan, estimate, isVariant), plan }];
  }

  /** Each option of the card's first choice, such as each weapon, and the best that the other choices make of it. */
  #optionsOfRule(action: Action): ActionOption[] {
    const { kind } = this;
    const isAttack = action === kind.attack();
    const distances = isAttack && kind.status().range > 0 ? [FEET_PER_CELL, kind.farFeet()] : [FEET_PER_CELL];
    return distances.flatMap((feet) => {
      const [first] = this.#optionAt(feet, { action, choices: {} });
      if (!first) return [];
      const [lead] = first.plan.choices ?? [];
      if (!lead || (isAttack && lead.id !== "weapon")) return [first.option, ...this.#betterPicks(first)];
      // One who has fangs or claws does not punch.
      const hasClaws = isAttack && !first.plan.planned?.attack.weaponName;
      const others = (lead.options ?? [])
        .filter(({ value }) => !(hasClaws && value === "unarmed"))
        .filter(({ value, closed }) => !closed && value !== lead.value && !value.startsWith("improvised"))
        .flatMap(({ value }) => this.#optionAt(feet, { action, choices: { [lead.id]: value } }));
      const all = [first, ...others];
      const best = Math.max(...all.map(({ option }) => option.outlook().mean));
      const isMain = ({ option }: typeof first) => best > 0 && option.outlook().mean >= LESSER_WEAPON * best;
      return [
        ...all.map(({ option }) => option),
        ...all.filter(isMain).flatMap((each) => this.#betterPicks(each)),
      ];
    });
  }

  #betterPicks({ option: plain, plan }: { option: ActionOption; plan: Plan }): ActionOption[] {
    const { action, feet } = plain;
    const least = this.#worthAtBest(plain) * WORTH_THE_BOTHER;
    const tried = (plan.choices ?? [])
      .filter(({ id }) => id !== "weapon")
      .flatMap(({ id, value: picked, options = [] }) =>
        options
          .filter(({ value, closed }) => !closed && value !== picked)
          .flatMap(({ value }) =>
            this.#optionAt(feet, { action, choices: { ...plain.choices, [id]: value } }, true),
          ),
      )
      .map(({ option }) => ({ option, worth: this.#worthAtBest(option) }))
      .sort((a, b) => b.worth - a.worth);
    const pushing = tried.find(({ option }) => option.push());
    return tried
      .filter((each, rank) => each === pushing || (rank < KEPT_PICKS && each.worth > least))
      .map(({ option }) => option);
  }
}
