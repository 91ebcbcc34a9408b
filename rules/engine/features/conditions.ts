import { z } from "zod";
import { words } from "../../engine/core/phrase";
import { type Condition, conditionSchema } from "../../records/condition";
import type { ConditionStep, Effects, StepOf } from "../../records/features/feature";
import { flattened } from "../../records/features/nesting";
import { countedGear } from "../../records/gear";
import { statAmong } from "../combat/checks";
import { stockEffectsOf } from "../core/borne";
import { type Combatant, combatantOf } from "../core/combatant";
import type { Play } from "../core/play";
import type { Mark } from "../core/rule";
import { marksOn } from "../core/rules-on";
import type { State } from "../core/state";
import { addCondition, conditionOn, isNamed, outlastsFight, removeCondition } from "../fight/conditions";
import { recount } from "../fight/gear";
import { sourceOf } from "../passives/circumstance";
import { activePassives } from "../passives/passives";
import { CONCENTRATING, endConcentration } from "./concentration";
import { describeBearing, describeDetails, describeStay } from "./condition-words";

export function stockCondition(state: State, name: string): Mark | undefined {
  return marksOn(state).find(({ condition }) => isNamed(condition, name));
}

const hurtsEachTurn = ({ triggers = [] }: Effects = {}) =>
  triggers.some(
    ({ event, watch, steps }) =>
      event.startsWith("turn") && !watch && flattened(steps).some(({ kind }) => kind === "damage"),
  );

/** Whether it goes on harming its bearer, turn after turn. */
export function isHurting(state: State, condition: Condition): boolean {
  return hurtsEachTurn(condition) || hurtsEachTurn(stockEffectsOf(state, condition.id));
}

function iconFor(step: ConditionStep): string {
  const [first] = step.passives ?? [];
  if (hurtsEachTurn(step)) return "bleeding-wound";
  if (first?.kind === "prevents") return "knocked-out-stars";
  if (first?.kind === "figure" && first.figure === "speed")
    return first.add?.startsWith("-") || (first.times ?? 1) < 1 ? "snail" : "sprint";
  const isBad = first?.kind === "disadvantage" || (first?.kind === "bonus" && /^[-−]/.test(first.amount));
  if (first?.kind === "bonus" && first.to.includes("defense")) return isBad ? "broken-shield" : "shield";
  return isBad ? "star-swirl" : "sparkles";
}

/** What the use that brings a condition knows. The GM's own hand knows none of it. */
export interface Cause {
  origin?: Condition["origin"];
  save?: Condition["save"];
}

/** One that is borne with two ends is two conditions, so that the shorter does not cure the longer. */
function variantOf({ saveEnds, rounds, ends }: ConditionStep, { origin }: Cause): string | undefined {
  if (origin?.concentration) return origin.token;
  return (saveEnds && "save") || (rounds && "rounds") || ends;
}

export function conditionFrom(state: State, step: ConditionStep, cause: Cause = {}): Condition {
  const { saves, usualDifficulty } = state.game.checks;
  const { name, icon, ends, rounds, passives, triggers, grants, value = 1 } = step;
  const { origin } = cause;
  const stock = stockCondition(state, name);
  // Standing up is what ends it, whatever brought it.
  const isPlain = !(rounds ?? step.saveEnds ?? passives ?? triggers) && ends !== "rest" && ends !== "never";
  if (stock?.condition.id === state.game.combat.prone.id && isPlain) return stock.condition;
  const own = {
    id: `own:${name.toLowerCase().slice(0, 90)}`,
    label: name,
    ...(!step.quiet && { icon: icon ?? iconFor(step) }),
  };
  const difficulty = step.difficulty ?? cause.save?.difficulty ?? origin?.difficulty ?? usualDifficulty;
  const variant = variantOf(step, cause);
  const isForGood = stock?.condition.expires === "never" && !rounds && !step.saveEnds;
  return {
    ...(stock?.condition ?? own),
    expires: ends ?? (isForGood ? "never" : "fight-end"),
    ...(variant && { variant }),
    ...((stock?.max || step.value) && { value: Math.min(value, stock?.max ?? value) }),
    ...(rounds && { rounds }),
    ...(step.until && { until: step.until }),
    ...(step.saveEnds && { save: { stat: statAmong(saves, step.save, cause.save?.stat).value, difficulty } }),
    ...(step.escape?.length && { escape: { stats: step.escape, difficulty } }),
    ...(origin && { origin }),
    ...(origin && step.usersTurn && { clock: origin.token }),
    ...(origin && step.hold && { about: origin.token, hold: true }),
    ...(step.together && { together: step.together }),
    ...(step.alone && { alone: true }),
    ...(step.rousable && { rousable: true }),
    ...(origin && step.controls && { side: combatantOf(state, origin.token).side }),
    ...(passives?.length && { passives }),
    ...(triggers?.length && { triggers }),
    ...(grants?.length && { grants }),
  };
}

/** Puts a condition on by hand, and not by a feature. */
export function markWith(play: Play, bearer: Combatant, condition: Condition): void {
  const { deed, spends } = stockCondition(play.state, condition.id) ?? {};
  const { gear } = bearer.character;
  const { name, count } = (spends && !conditionOn(bearer, condition.id) && countedGear(gear, spends)) || {};
  if (name && count) recount(play, bearer, { name, count }, count - 1);
  addCondition(play, bearer, condition);
  const what = deed ?? describeBearing(condition) + describeDetails(play.state, condition);
  play.log({ text: words`${bearer} ${what}${count ? `, and has ${count - 1} left` : ""}.` });
}

/** By its sheet or by a feature. */
export function isImmune(
  state: State,
  bearer: Combatant,
  condition: Condition,
  tags?: string[],
  from?: Combatant,
): boolean {
  if (state.game.tagsOf(bearer.character).includes(`immune to ${condition.id}`)) return true;
  return activePassives({ state, self: bearer, target: from, tags }, "immunity").some(({ passive }) =>
    passive.conditions.some((name) => isNamed(condition, name)),
  );
}

export function logImmunity(play: Play, bearer: Combatant, { label }: Condition): void {
  play.log({ text: words`${bearer} is immune to being ${label.toLowerCase()}.` });
}

/** What a use adds to one of these holds only while that does, as in "paralyzed while poisoned". */
export const carriesOthers = ({ id }: Condition) => ["poisoned", "charmed", "grappled"].includes(id);

export const hangsOnOthers = ({ alone, name }: StepOf<"condition">) => !alone && name !== "prone";

/** Why an effort to bring this condition about is in vain. */
export function whyImmune(state: State, bearer: Combatant, condition: Condition): string | undefined {
  return isImmune(state, bearer, condition)
    ? `${bearer.name} cannot be ${condition.label.toLowerCase()}.`
    : undefined;
}

/** Ends a condition, and those that the same use put on the same bearer. A save leaves those that were to outlast it. */
export function endCondition(play: Play, bearer: Pick<Combatant, "character">, ended: Condition): void {
  const isSame = ({ id, variant, about }: Condition) =>
    id === ended.id && variant === ended.variant && about === ended.about;
  const cameWithIt = ({ origin, alone }: Condition) =>
    origin !== undefined &&
    !alone &&
    !ended.alone &&
    origin.token === ended.origin?.token &&
    origin.feature === ended.origin.feature;
  const outlastsIt = (each: Condition) =>
    ended.save !== undefined && each.expires !== ended.expires && outlastsFight(each);
  removeCondition(play, bearer, (each) => isSame(each) || (cameWithIt(each) && !outlastsIt(each)));
}

/** Takes one grade off a condition, which ends with its last. */
export function loseGrade(play: Play, bearer: Pick<Combatant, "character">, condition: Condition): void {
  const value = (condition.value ?? 1) - 1;
  if (value > 0) addCondition(play, bearer, { ...condition, value });
  else endCondition(play, bearer, condition);
}

/** Ends those of these names, and says so. */
export function cure(
  play: Play,
  { id }: Combatant,
  names: readonly string[],
  { oneGrade, causedBy }: Pick<StepOf<"end">, "oneGrade" | "causedBy"> = {},
): void {
  const patient = combatantOf(play.state, id);
  function yields(condition: Condition): boolean {
    const source = sourceOf(play.state, condition);
    return !causedBy || !source || play.state.game.tagsOf(source).some((kind) => causedBy.includes(kind));
  }
  for (const name of names) {
    const cured = patient.character.conditions.find((each) => isNamed(each, name) && yields(each));
    if (!cured) continue;
    if (cured.id === CONCENTRATING) {
      endConcentration(play, patient);
      continue;
    }
    if (oneGrade && (cured.value ?? 1) > 1) {
      loseGrade(play, patient, cured);
      play.log({ text: words`${patient} has one grade less of ${cured.label.toLowerCase()}.` });
      continue;
    }
    removeCondition(play, patient, (each) => each.id === cured.id && yields(each));
    if (cured.icon && !cured.trueForm) play.log({ text: words`${patient} ${describeStay(cured, false)}.` });
  }
}

const stockSchema = conditionSchema
  .pick({ id: true, label: true, icon: true, moveLimit: true, passives: true, triggers: true })
  .extend({ expires: conditionSchema.shape.expires.default("fight-end"), max: z.int().optional() });

/** A game's stock conditions, from their data. A condition on a token holds none of its effects, but only its id. */
export function marksFrom(data: unknown[]): Mark[] {
  return data.map((each) => {
    const { max, passives, triggers, ...condition } = stockSchema.parse(each);
    return { condition, max, effects: { passives, triggers } };
  });
}
