import { getOrCreate } from "../../basics/get-or-create";
import type { Cell, Point, Template } from "../../geometry";
import type { Condition, Origin } from "../../records/condition";
import type { Feature, Step } from "../../records/features/feature";
import type { Reshaping } from "../../records/features/passives";
import type { Harm } from "../../records/harm";
import { rollWithLowDice } from "../combat/low-dice";
import type { Intent } from "../core/action";
import type { Holder } from "../core/borne";
import { type Combatant, combatantOf } from "../core/combatant";
import type { DamagePart, FightEvent } from "../core/events";
import type { Degree } from "../core/modifiers";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { addFormulas, readAmount } from "../dice/amount";
import type { Formula } from "../dice/formula";
import { type Circumstance, figuresIn } from "../passives/circumstance";
import { hasKnack } from "../passives/passives";

/** A step that has an amount. */
interface Amounted {
  amount?: string;
  higher?: string;
  every?: number;
  upTo?: number;
  cantrip?: boolean;
}

/** One use of a feature, or one answer of a trigger, once it is known where it falls. */
export interface Use {
  feature: Feature;
  /** For a hazard, the one whom it befalls first, whose side rolls its dice. */
  user: Combatant;
  /** What its conditions and zones remember of it. What a condition brings inherits that condition's. */
  origin: Origin;
  condition?: Condition;
  event?: FightEvent;
  /** What the GM has set on its card, which bears on its first roll. */
  card?: Intent;
  /** The choices on its card, which its later steps see too. */
  picks?: Intent["choices"];
  /** Where pushes come from. Without it, a victim is pushed straight back. */
  from?: Point;
  /** Where its zones lie. */
  cells?: Cell[];
  /** The area that those cells are of. */
  template?: Template;
  /** What was ticked on its card to change it. */
  reshapedBy?: { name: string; how: Reshaping }[];
  /** By token: those who need not roll its save, and the one who first rolls it with disadvantage. */
  guarded?: string[];
  hindered?: string;
  /** How the low dice of its first roll of damage are rolled again. */
  rerolls?: DamagePart["low"];
}

export const isReshaped = ({ reshapedBy }: Partial<Use>, wanted: Reshaping) =>
  reshapedBy?.find(({ how }) => how === wanted);

/** A use as it is played out. A branch gets a copy, with what is known of the roll that led to it. */
export interface Run extends Use {
  play: Play;
  /** Plays steps. It is handed down, since the steps that hold others cannot import it. */
  steps(run: Run, steps: readonly Step[], targets: readonly Combatant[]): void;
  /** Each amount is rolled once for all its victims. */
  rolled: Map<Amounted, number>;
  /** What serves only once, and so is shared by every branch: its rerolls, and the bonuses that have been added. */
  once: { rerolls?: DamagePart["low"]; bonuses: Set<string> };
  /** By token: those who were immune to a condition that the later ones hang on. */
  unaffected: Set<string>;
  /** The damage that was last dealt or taken, whether the last weapon attack hit, and whether its walk was stopped. */
  latest: { harm?: Harm; hit?: boolean; stopped?: boolean };
  /** By token: those whom an attack that leaps has left behind. */
  leftBehind?: string[];
  save?: { stat: string; difficulty: number };
  /** It plays what a critical adds, or the half of the damage that is left when it is avoided. */
  branch?: "critical" | "half";
  /** By token, as the user sees it. */
  results?: Map<string, { degree: Degree; failedBy?: number; takesHalf?: boolean }>;
}

export function useOf({ name, feature, condition }: Holder, user: Combatant, slot?: number): Use {
  const own: Origin = {
    token: user.id,
    feature: name,
    ...(slot !== undefined && { slot, above: slot - (feature?.level ?? slot) }),
    ...(feature?.magical && { magical: true }),
    ...(feature?.concentration &&
      (slot ?? 0) <= (feature.concentrationUpTo ?? Infinity) && { concentration: true }),
  };
  return { feature: feature ?? { name }, user, condition, origin: condition?.origin ?? own };
}

const knownTags = new WeakMap<Feature, string[]>();

/** Its kind and its name, whether it is magic, and what its activity costs: "action", "bonus", "free" or "reaction". */
export function tagsOfFeature(feature: Feature): readonly string[] {
  return getOrCreate(knownTags, feature, () => listTags(feature));
}

function listTags({ name, kind = "ability", level, magical, school, activity }: Feature): string[] {
  return [
    kind,
    name.toLowerCase(),
    // "Magic Missile (scroll)" is still Magic Missile.
    ...(kind === "spell" && name.endsWith(")") ? [name.toLowerCase().replace(/ \(.*/, "")] : []),
    ...(magical || kind === "spell" || kind === "item" ? ["magical"] : []),
    ...(school ? [school] : []),
    ...(level === 0 ? ["cantrip"] : []),
    ...(activity ? [activity.cost ?? "action"] : []),
  ];
}

export function tagsOfUse({ feature, origin }: Pick<Use, "feature" | "origin">): string[] {
  const tags = tagsOfFeature(feature);
  return origin.slot === undefined || tags.includes("magical") ? [...tags] : [...tags, "magical"];
}

export function circumstanceOf(state: State, use: Use & Partial<Run>, target?: Combatant): Circumstance {
  const { user, event, origin, latest, results } = use;
  return {
    state,
    self: combatantOf(state, user.id),
    target,
    tags: latest?.hit ? [...tagsOfUse(use), "hit"] : (event?.tags ?? tagsOfUse(use)),
    harm: latest?.harm ?? event?.harm,
    failedBy: target && results?.get(target.id)?.failedBy,
    slot: origin.slot,
    spellLevel: event?.slot,
    roll: event?.roll,
  };
}

/** Whether someone is banished, sealed off or warded, so that this use of another's passes them by. */
export function isOutOfReach(state: State, use: Use, self: Combatant): boolean {
  const { user: target, feature } = use;
  if (target.id === self.id && feature.kind !== "hazard") return false;
  return hasKnack({ state, self, target, tags: tagsOfUse(use), spellLevel: feature.level }, "out-of-reach");
}

const CANTRIP_LEVELS = [5, 11, 17];

/** How many times a cantrip has grown for this user. */
export function cantripGrowth(state: State, { user }: Use): number {
  const level = state.game.figureOf(user.character, "caster level") ?? 0;
  return CANTRIP_LEVELS.filter((each) => level >= each).length;
}

/** A step's amount, with its figures looked up, and grown by a higher slot or the user's level. */
export function formulaOf(
  state: State,
  use: Use & Partial<Run>,
  { amount = "0", higher, every = 1, upTo = Infinity, cantrip }: Amounted,
): Formula {
  const figures = figuresIn(circumstanceOf(state, use), use);
  const plain = readAmount(amount, figures);
  const grown = cantrip ? addFormulas(plain, { ...plain, bonus: 0 }, cantripGrowth(state, use)) : plain;
  const { above = 0, slot = 0 } = use.origin;
  const levels = above - Math.max(0, slot - upTo);
  return higher ? addFormulas(grown, readAmount(higher, figures), Math.floor(levels / every)) : grown;
}

/** Rolls a step's amount, or gives what it came to for an earlier victim. */
export function rollOnce(run: Run, step: Amounted, purpose: string, more?: Formula): number {
  const { play, feature, user, rolled } = run;
  let total = rolled.get(step);
  if (total === undefined) {
    const own = formulaOf(play.state, run, step);
    const formula = more ? addFormulas(own, more) : own;
    const prompt = `${feature.kind === "hazard" ? feature.name : user.name}: ${purpose}`;
    const [dice, ...others] = formula.terms;
    const low = purpose === "damage" ? run.once.rerolls : undefined;
    if (low && dice && others.length === 0) {
      run.once.rerolls = undefined;
      total = formula.bonus + rollWithLowDice(play, dice, { ...formula, low }, prompt, user);
    } else total = play.decide(() => play.rollFormula(formula, prompt, user));
    rolled.set(step, total);
  }
  return total;
}
