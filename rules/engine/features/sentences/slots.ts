import { DIFFICULTY, FEET, ROUNDS } from "../../../records/features/terms";
import { rulesOn } from "../../core/rules-on";
import type { Option } from "../../dice/questions";
import type { Item } from "../../forms/form-values";
import { isDeed, isState } from "./names";
import type { Choice, Choices, Context, Family, Slot } from "./words";

type More = Pick<Slot, "start" | "always" | "empty" | "needs" | "read" | "write">;
type Range = { min: number; max: number; signed?: boolean; decimal?: boolean };
type Nesting = Pick<Extract<Slot, { kind: "nested" }>, "within" | "join" | "shortcuts">;

export const number = (label: string, range: Range, more?: More): Slot => ({
  kind: "number",
  label,
  ...range,
  ...more,
});
export const amount = (label: string, more?: More & { signed?: boolean }): Slot => ({
  kind: "amount",
  label,
  ...more,
});
export const text = (label: string, more?: More & { long?: boolean }): Slot => ({
  kind: "text",
  label,
  ...more,
});
export const flag = (label: string, more?: More): Slot => ({ kind: "flag", label, start: true, ...more });
export function one(label: string, options: Choices, more?: More & { open?: boolean }): Slot {
  return { kind: "one", label, options, ...more };
}
export function allOf(label: string, options: Choices, more?: More & { open?: boolean }): Slot {
  return { kind: "several", join: "and", label, options, ...more };
}
export function anyOf(label: string, options: Choices, more?: More): Slot {
  return { kind: "several", join: "or", open: true, label, options, ...more };
}
export function nested(label: string, family: Family, more?: More & Nesting): Slot {
  return { kind: "nested", label, family, start: [], ...more };
}

/** The key "" stands for leaving the field out. */
export function choices<Value extends string>(
  labels: Record<Value, string | Omit<Choice, "value">>,
): Choice[] {
  return Object.entries<string | Omit<Choice, "value">>(labels).map(([value, label]) => ({
    value: value || undefined,
    ...(typeof label === "string" ? { label } : label),
  }));
}

/** For a flag that is worded both ways, such as `not`. */
export const either = (label: string, off: string, on: string) =>
  one(label, [
    { value: undefined, label: off },
    { value: true, label: on },
  ]);

const inLowerCase = (options: Option[]) =>
  options.map(({ value, label }) => ({ value, label: label.toLowerCase() }));

export const withArticle = (noun: string) => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;

export const terms = (values: readonly string[]) => values.map((value) => ({ value, label: value }));
export const defense = ({ state }: Context) => state.game.terms.defense;
export const stats = ({ state }: Context) => state.game.checks.stats;
export const saves = ({ state }: Context) =>
  state.game.checks.saves.map(({ value, label }) => ({ value, label: label.replace(/ save$/i, "") }));
export function statsAndSaves(context: Context): Choice[] {
  const others = saves(context).filter(({ value }) => !stats(context).some((stat) => stat.value === value));
  return [...stats(context), ...others];
}
export const damageTypes = ({ state }: Context) => inLowerCase(state.game.damageKinds(state));
const IS_NO_NOUN = /^(?:tiny|small|medium|large|huge|gargantuan|undead|fey)$/;

/** "large", "undead" and "a fiend". */
export const creatures = ({ state }: Context): Choice[] =>
  state.game.terms.creatures.map((value) => ({
    value,
    label: IS_NO_NOUN.test(value) ? value : withArticle(value),
  }));
export const healingKinds = ({ state }: Context) => inLowerCase(state.game.healingKinds(state));

export function conditions({ state }: Context): Choice[] {
  const labels = rulesOn(state).flatMap(({ marks = [] }) => marks.map(({ condition }) => condition.label));
  return terms([...new Set(labels.map((label) => label.toLowerCase()))].sort());
}

export const isStock = (name: unknown, context: Context) =>
  conditions(context).some(({ value }) => value === String(name).trim().toLowerCase());

/** Someone is "Blessed" or "prone", but has "Guiding Bolt" or "exhaustion". */
export function isAdjective(name: string, context: Context): boolean {
  if (isStock(name, context)) return !/(ion|torch)$/.test(name);
  return !isDeed(name) && isState(name);
}

/** Once a sentence has named the target, "it" is the target. */
export function afterNaming({ on }: Item, { self, target }: Context): Partial<Context> {
  return on || self === target ? {} : { target: "it", self: self === "it" ? "the user" : self };
}

export const WHEN_NAMED = nested("Only if…", "requirement", { within: afterNaming });

const parties = ({ self, target }: Context) => choices({ self, target });

function bearers({ self, target, inCondition }: Context): Choice[] {
  return [...choices({ "": target, self }), ...(inCondition ? choices({ source: "whoever caused it" }) : [])];
}

export const WHOM = { friends: "friends", foes: "foes", anyone: "all others" };

/** The slots that mean the same in every word that has them. */
export const SHARED_SLOTS: Record<string, Slot> = {
  on: one("Who", bearers),
  of: one("Who", parties),
  not: either("Is or is not", "is", "is not"),
  when: nested("Only if…", "requirement"),
  steps: nested("What happens", "step", { always: true }),
  amount: amount("Amount"),
  higher: amount("More with a higher slot", { start: "1d6", needs: "spell-slots" }),
  every: number("Only for every few levels", { min: 2, max: 4 }, { start: 2, needs: "spell-slots" }),
  cantrip: flag("Grows as a cantrip", { needs: "spell-slots" }),
  feet: number("Feet", FEET),
  rounds: number("Rounds", ROUNDS, { start: 1 }),
  least: number("At least", { min: 1, max: DIFFICULTY.max }),
  save: one("Save", saves),
};

export const UNTIL = one("A state that ends it", terms(["unconscious", "incapacitated"]));
