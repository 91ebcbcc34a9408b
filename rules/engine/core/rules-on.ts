import { getOrCreate } from "../../basics/get-or-create";
import { memoByKey } from "../../basics/memo-by-identity";
import type { Campaign } from "../../records/campaign";
import { campaignOf } from "../../records/lookup";
import type { Combatant } from "./combatant";
import type { Mark, PositionHint, Rule } from "./rule";
import type { State } from "./state";

const known = memoByKey<State, Rule[]>();

/** The rule that is switched on in place of this one. */
export function replacementOf(state: State, { yieldsTo = [] }: Rule): Rule | undefined {
  const { rules } = campaignOf(state);
  return state.game.rules.find(({ id }) => yieldsTo.includes(id) && rules.includes(id));
}

/** The core rules and those switched on, less any that are replaced, in the game's own order. */
export function rulesOn(state: State): readonly Rule[] {
  return known(state.campaign, state, listRules);
}

function listRules(state: State): Rule[] {
  const switchedOn = campaignOf(state).rules;
  return state.game.rules.filter(
    (rule) => (rule.core || switchedOn.includes(rule.id)) && !replacementOf(state, rule),
  );
}

/** A rule that is known to have this hook. */
type RuleWith<Some extends Rule, Hook extends keyof Some> = Some & Required<Pick<Some, Hook>>;

const handlers = memoByKey<undefined, Map<PropertyKey, Rule[]>>();
const newTable = () => new Map<PropertyKey, Rule[]>();

/** Those of a list of rules that have a hook. The table is made once, so that no event has to ask every rule. */
export function withHook<Some extends Rule, Hook extends keyof Some>(
  rules: readonly Some[],
  hook: Hook,
): readonly RuleWith<Some, Hook>[] {
  const table = handlers(rules, undefined, newTable);
  const having = table.get(hook) ?? getOrCreate(table, hook, () => rules.filter((rule) => rule[hook]));
  return having as RuleWith<Some, Hook>[];
}

export function rulesWith<Hook extends keyof Rule>(state: State, hook: Hook) {
  return withHook(rulesOn(state), hook);
}

/** What the first rule with something to say says. */
export function firstAnswer<Some, Answer>(
  rules: readonly Some[],
  ask: (rule: Some) => Answer | undefined,
): Answer | undefined {
  for (const rule of rules) {
    const answer = ask(rule);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

/** All that the rules have to say, in their order. `flatMap` costs several times as much, on every attack. */
export function allAnswers<Some, Answer>(
  rules: readonly Some[],
  ask: (rule: Some) => readonly Answer[],
): Answer[] {
  const answers: Answer[] = [];
  for (const rule of rules) for (const answer of ask(rule)) answers.push(answer);
  return answers;
}

export function marksOn(state: State): Mark[] {
  return rulesWith(state, "marks").flatMap(({ marks }) => marks);
}

const knownIds = memoByKey<State, Set<string>>();
const idsOn = (state: State) => new Set(rulesOn(state).map(({ id }) => id));

export function isOn(state: State, ruleId: string): boolean {
  return knownIds(state.campaign, state, idsOn).has(ruleId);
}

export function unplayedBy(state: State, combatant: Combatant): string[] {
  return rulesOn(state).flatMap((rule) => rule.unplayed?.(combatant) ?? []);
}

export type PositionHints = Partial<Record<PositionHint["fact"], PositionHint>>;

const knownHints = new WeakMap<Campaign, PositionHints>();

/** The facts that the rules in use care about. */
export function positionHintsOf(state: State): PositionHints {
  return getOrCreate(knownHints, campaignOf(state), () => {
    const hints = rulesOn(state).flatMap((rule) => rule.positionHint?.(state) ?? []);
    return Object.fromEntries(hints.map((hint) => [hint.fact, hint]));
  });
}
