import { FEET_PER_CELL, facingToward, middleOf, type Point } from "../../geometry";
import type { Condition } from "../../records/condition";
import { rowOf } from "../../records/lookup";
import type { Special, SpecialOutcome } from "../../records/special";
import { type Combatant, combatantOf } from "../core/combatant";
import type { Degree } from "../core/improvising";
import { words } from "../core/phrase";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { parseFormula } from "../dice/formula";
import { removeCondition } from "../fight/conditions";
import { inflict } from "../fight/effects";
import { conditionFrom, describeCondition, isNamed } from "./conditions";

/** One use of a special, once it is known where it falls. */
export interface Use {
  special: Special;
  /** For a hazard, the one whom it befalls first, whose side rolls its dice. */
  user: Combatant;
  /** Where pushes come from. Without it, a victim is pushed straight back. */
  origin?: Point;
  /** The save that ends its conditions, unless they name their own. */
  save?: Condition["save"];
}

/** How it went against one victim, as the user sees it. */
export interface Result {
  victim: Combatant;
  degree: Degree;
}

type Amount = Extract<SpecialOutcome, { kind: "damage" | "healing" }>;

export function happensAt({ when }: SpecialOutcome, degree: Degree): boolean {
  return { works: degree >= 0, critical: degree > 0, fails: degree < 0, fumble: degree < -1, always: true }[
    when
  ];
}

/** A push's direction and length, as `inflict` takes them. */
export function pushOf(state: State, origin: Point | undefined, victim: Combatant, feet: number) {
  const { grid } = rowOf(state, "encounters", victim.token.encounter).map;
  const middle = middleOf(grid, victim.figure);
  const { facing } = victim.token;
  const isApart = origin && (origin.x !== middle.x || origin.y !== middle.y);
  const away = isApart ? facingToward(grid, origin, middle) : { x: 0 - facing.x, y: 0 - facing.y };
  const push = feet < 0 ? { x: 0 - away.x, y: 0 - away.y } : away;
  return { push, cells: Math.ceil(Math.abs(feet) / FEET_PER_CELL) };
}

function afflict(play: Play, user: Combatant, victim: Combatant, condition: Condition): void {
  const headline = words`${victim}: ${condition.label.toLowerCase()}`;
  const text = words`${victim}: ${describeCondition(condition)}.`;
  play.log({ text, headline: condition.secret ? undefined : headline });
  inflict(play, user, { target: victim.id, condition });
}

function cure(play: Play, patient: Combatant, name: string): void {
  const cured = patient.character.conditions.find((each) => isNamed(each, name));
  if (!cured) return;
  removeCondition(play, patient, cured.id);
  play.log({ text: words`${patient} is no longer ${cured.label.toLowerCase()}.` });
}

/** Carries out the outcomes of one use. Each amount is rolled once, for all the victims. */
export class OutcomeGiver {
  readonly #play: Play;
  readonly #use: Use;
  readonly #rolled = new Map<Amount, number>();

  constructor(play: Play, use: Use) {
    this.#play = play;
    this.#use = use;
  }

  /** What the user brings on itself happens once, by the best of the results. */
  giveAll(outcomes: readonly SpecialOutcome[], results: readonly Result[]): void {
    const onTargets = outcomes.filter(({ on }) => on === "target");
    for (const result of results) this.#give(onTargets, result);
    const degree = results.length > 0 ? Math.max(...results.map((each) => each.degree)) : 0;
    const onUser = outcomes.filter(({ on }) => on === "user");
    this.#give(onUser, { victim: this.#use.user, degree });
  }

  #give(outcomes: SpecialOutcome[], { victim, degree }: Result): void {
    let criticals = Math.max(0, degree);
    // A critical's healing takes the place of the plain one, so that it is one roll.
    const healing = outcomes.findLast((each) => each.kind === "healing" && happensAt(each, degree));
    for (const outcome of outcomes.filter((each) => each.kind !== "healing" || each === healing)) {
      const now = combatantOf(this.#play.state, victim.id);
      const isHalved = outcome.kind === "damage" && outcome.half && outcome.when === "works" && degree === -1;
      if (now.status.posture === "dead" || !(isHalved || happensAt(outcome, degree))) continue;
      if (outcome.kind !== "damage") {
        this.#giveOther(outcome, now);
        continue;
      }
      const rolled = this.#roll(outcome);
      const amount = isHalved
        ? (this.#play.state.game.outcomes.halve?.(rolled) ?? Math.floor(rolled / 2))
        : rolled;
      // Only a critically failed save makes damage worse, and only once.
      const worse = this.#use.special.test === "save" && outcome.when === "works" ? criticals : 0;
      criticals -= worse;
      if (amount > 0) this.#harm(now, { amount, type: outcome.type, criticals: worse });
    }
  }

  #delivery(victim: Combatant) {
    const { special, user } = this.#use;
    return { source: special.kind === "hazard" ? undefined : user, victim };
  }

  #harm(victim: Combatant, blow: { amount: number; type: string; criticals: number }): void {
    this.#play.state.game.outcomes.harm(this.#play, this.#delivery(victim), blow);
  }

  #roll(outcome: Amount): number {
    const { special, user } = this.#use;
    const formula = parseFormula(outcome.dice) ?? { terms: [], bonus: 0 };
    const prompt = `${special.kind === "hazard" ? special.name : user.name}: ${outcome.kind}`;
    const rolled =
      this.#rolled.get(outcome) ??
      this.#play.decide(() => this.#play.rollFormula(formula, prompt, user.side));
    this.#rolled.set(outcome, rolled);
    return rolled;
  }

  #giveOther(outcome: SpecialOutcome, victim: Combatant): void {
    const play = this.#play;
    const { special, user, origin, save } = this.#use;
    const { outcomes } = play.state.game;
    const target = victim.id;
    switch (outcome.kind) {
      case "healing": {
        const isMagic = special.kind === "spell" || special.kind === "item";
        const kind = outcome.type || (isMagic ? outcomes.magicalHealing : undefined);
        inflict(play, user, { target, healing: Math.max(1, this.#roll(outcome)), kind });
        break;
      }
      case "condition":
        afflict(play, user, victim, conditionFrom(play.state, outcome, save));
        break;
      case "prone":
        if (victim.status.posture === "standing") afflict(play, user, victim, outcomes.prone);
        break;
      case "light": {
        const light = { bright: outcome.bright, dim: Math.max(outcome.bright, outcome.dim) };
        afflict(play, user, victim, { id: "lit", label: "Light", icon: "sparkles", expires: "rest", light });
        break;
      }
      case "push":
        inflict(play, user, { target, ...pushOf(play.state, origin, victim, outcome.feet) });
        break;
      case "disarm":
        inflict(play, user, { target, disarm: true });
        break;
      case "cure":
        cure(play, victim, outcome.name);
        break;
      case "restore":
        play.aside(() => outcomes.restore(play, this.#delivery(victim)));
        break;
    }
  }
}
