// One feature may change its bearer's others, as metamagic does a spell. What is free is always applied, and what is
// offered is a tick box on the card of each feature that it fits.

import { memoByIdentity } from "../../basics/memo-by-identity";
import { listed } from "../../basics/words";
import type { Activity, Feature } from "../../records/features/feature";
import type { Choice, Situation } from "../core/action";
import type { Combatant } from "../core/combatant";
import { words } from "../core/phrase";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { readAmount } from "../dice/amount";
import { sum } from "../dice/dice";
import { NO_OR_YES } from "../dice/questions";
import { spendExtra, whySpent } from "../fight/economy";
import { type Circumstance, figuresIn } from "../passives/circumstance";
import { type Present, passivesOn, preventedBy } from "../passives/passives";
import { meets } from "../passives/requirements";
import { UNNOTICED } from "./declaring";
import { copyOf, RESHAPERS } from "./reshapers";
import { pay, whyUnaffordable } from "./resources";
import { poolAfter } from "./sentences/names";
import { tagsOfFeature, type Use } from "./use";

type ReshapingPassive = Present<"reshapes">;
type Active = Feature & { activity: Activity };

function reshapingsThatFit(
  ways: ReshapingPassive[],
  state: State,
  self: Combatant,
  feature: Active,
  slot = feature.level,
): ReshapingPassive[] {
  const circumstance = { state, self, tags: tagsOfFeature(feature), spellLevel: slot };
  const above = (slot ?? 0) - (feature.level ?? 0);
  return ways.filter(
    ({ passive }) =>
      meets(passive.when, circumstance) && RESHAPERS[passive.how].fits(feature.activity, above),
  );
}

function changedBy(ways: ReshapingPassive[], feature: Active): Active {
  if (ways.length === 0) return feature;
  const activity = copyOf(feature.activity);
  for (const { passive } of ways) RESHAPERS[passive.how].change?.(activity, passive.amount);
  return { ...feature, activity };
}

const isActive = (feature: Feature): feature is Active => feature.activity !== undefined;
const cached = memoByIdentity<readonly Feature[]>();

/** A combatant's features, with all that changes them for free. */
export function reshapedFeatures(state: State, self: Combatant): readonly Feature[] {
  const { features } = self.character;
  const free = passivesOn({ state, self }, "reshapes").filter(({ passive }) => !passive.offered);
  if (free.length === 0) return features;
  return cached(features, [free.length, ...free.map(({ passive }) => passive)], () =>
    features.map((each) =>
      isActive(each) ? changedBy(reshapingsThatFit(free, state, self, each), each) : each,
    ),
  );
}

/** A feature as the tick boxes of its card leave it. */
export interface Reshaped {
  feature: Active;
  choices: Choice[];
  /** What the ticked ones change in the use itself. */
  use: Pick<Use, "reshapedBy" | "rerolls">;
  /** It takes the bonus action, though its action says otherwise. */
  isQuickened: boolean;
  objection?: string;
  pay(play: Play): void;
}

/** The feature that pays for a way, with its price at this level. */
function priceOf({ name, feature = { name } }: ReshapingPassive, slot = 0): Feature {
  const { spends } = feature;
  return spends?.perLevel
    ? { ...feature, spends: { ...spends, count: spends.count * Math.max(1, slot) } }
    : feature;
}

function whyNotTogether(
  { state, actor }: Situation,
  ticked: ReshapingPassive[],
  prices: Feature[],
): string | undefined {
  const rivals = ticked.filter(({ passive }) => passive.offered === "alone").map(({ name }) => name);
  if (rivals.length > 1) return `Only one of ${listed(rivals)} can be used at once.`;
  for (const [pool, alike] of Map.groupBy(prices, ({ spends }) => spends?.pool)) {
    const count = sum(alike.map(({ spends }) => spends?.count ?? 0));
    const both = pool && { name: "Together, that", spends: { pool, count } };
    const objection = both && whyUnaffordable(state, actor.character, both);
    if (objection) return objection;
  }
  return undefined;
}

function whyNotQuickened(
  circumstance: Circumstance & { self: Combatant },
  feature: Feature,
): string | undefined {
  const cause = preventedBy({ ...circumstance, tags: tagsOfFeature(feature) }, [feature.kind ?? "ability"]);
  return whySpent(circumstance.self, "bonus") ?? (cause && `${cause}.`);
}

/** What lets a spell be cast where it could not be otherwise, as a subtle one can in a silence. */
export function reshapingPastSilence(
  state: State,
  self: Combatant,
  feature: Feature,
): ReshapingPassive | undefined {
  const way = passivesOn({ state, self }, "reshapes").find(({ passive }) => passive.how === UNNOTICED);
  if (!way || feature.kind !== "spell" || whyUnaffordable(state, self.character, priceOf(way)))
    return undefined;
  const isPrevented = (...more: string[]) =>
    preventedBy({ state, self, tags: [...tagsOfFeature(feature), ...more] }, ["spell"]);
  return isPrevented() && !isPrevented(UNNOTICED) ? way : undefined;
}

export function payForReshaping(play: Play, self: Combatant, price: Feature, changed: Feature): void {
  pay(play, self.character, price);
  play.log({ text: words`${self} changes ${changed.name} with ${price.name}.` });
}

const idOf = ({ name }: ReshapingPassive) => `with ${name.toLowerCase()}`;

/** Nothing, for the many who have no such offers. */
export function reshapedOnCard(situation: Situation, plain: Active, slot?: number): Reshaped | undefined {
  const { state, intent, actor: self, unwatched } = situation;
  const needed = reshapingPastSilence(state, self, plain);
  const isTicked = (way: ReshapingPassive) =>
    intent.choices[idOf(way)] === "yes" || way.passive === needed?.passive;
  const offered = passivesOn({ state, self }, "reshapes").filter(
    (way) => way.passive.offered && (!unwatched || isTicked(way)),
  );
  if (offered.length === 0) return undefined;
  const open = reshapingsThatFit(offered, state, self, plain, slot).filter(
    (way) => isTicked(way) || !whyUnaffordable(state, self.character, priceOf(way, slot)),
  );
  const ticked = open.filter(isTicked);
  const prices = ticked.map((way) => priceOf(way, slot));
  const feature = changedBy(ticked, plain);
  const isQuickened = feature.activity.cost !== plain.activity.cost;
  const rerolling = ticked.find(({ passive }) => passive.how === "low-dice-again");

  function choiceOf(way: ReshapingPassive): Choice {
    const { spends } = priceOf(way, slot);
    const label = spends ? `${way.name} (${spends.count} ${poolAfter(spends.count, spends.pool)})` : way.name;
    return { id: idOf(way), label, value: isTicked(way) ? "yes" : "no", options: NO_OR_YES };
  }

  return {
    feature,
    choices: open.map(choiceOf),
    use: {
      reshapedBy: ticked.map(({ name, passive }) => ({ name, how: passive.how })),
      rerolls: rerolling && {
        most: readAmount(rerolling.passive.amount ?? "1", figuresIn({ state, self }, {})).bonus,
        pay: (play) => payForReshaping(play, self, priceOf(rerolling, slot), plain),
      },
    },
    isQuickened,
    objection:
      prices.map((price) => whyUnaffordable(state, self.character, price)).find(Boolean) ??
      whyNotTogether(situation, ticked, prices) ??
      (isQuickened ? whyNotQuickened({ state, self }, feature) : undefined),
    pay(play) {
      if (isQuickened) spendExtra(play, self, "bonus");
      for (const way of ticked) if (way !== rerolling) payForReshaping(play, self, priceOf(way, slot), plain);
    },
  };
}
