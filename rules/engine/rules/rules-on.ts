import type { Campaign } from "../records/campaign";
import { campaignOf, type State } from "../records/state";
import type { Price, Rule } from "./rule";

const known = new WeakMap<Campaign, Rule[]>();

/** The core rules and those switched on, in the game's own order. */
export function rulesOn(state: State): readonly Rule[] {
  const campaign = campaignOf(state);
  const rules =
    known.get(campaign) ?? state.game.rules.filter(({ id, core }) => core || campaign.rules.includes(id));
  known.set(campaign, rules);
  return rules;
}

export function isOn(state: State, ruleId: string): boolean {
  return rulesOn(state).some(({ id }) => id === ruleId);
}

export type Prices = Partial<Record<Price["fact"], Price>>;

/** The facts that the rules in use care about. */
export function pricesOf(state: State): Prices {
  const prices = rulesOn(state).flatMap((rule) => rule.price?.(state) ?? []);
  return Object.fromEntries(prices.map((price) => [price.fact, price]));
}
