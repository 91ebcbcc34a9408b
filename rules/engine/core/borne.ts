// What a character bears, from its sheet, its conditions and the rules, sorted once for the pipeline to read.

import { getOrCreate } from "../../basics/get-or-create";
import { memoByKey } from "../../basics/memo-by-identity";
import { RecentMemo } from "../../basics/recent-memo";
import type { Character } from "../../records/character";
import type { Condition } from "../../records/condition";
import { isDormant } from "../../records/features/attunement";
import type { Effects, Feature, Trigger } from "../../records/features/feature";
import type { Passive } from "../../records/features/passives";
import type { Rule } from "./rule";
import { marksOn, rulesWith } from "./rules-on";
import type { State } from "./state";

/** Where a passive, a trigger or an activity comes from. A feature that a condition grants has both. */
export interface Holder {
  name: string;
  feature?: Feature;
  condition?: Condition;
}

export interface BornePassive<Kind extends Passive["kind"] = Passive["kind"]> extends Holder {
  passive: Extract<Passive, { kind: Kind }>;
  /** Its place among its holder's. Of those with one name and one place, only the strongest counts. */
  index: number;
}

export interface BorneTrigger extends Holder {
  trigger: Trigger;
}

interface Parts {
  features: (Holder & { feature: Feature })[];
  passives: BornePassive[];
  triggers: BorneTrigger[];
}

export interface Borne extends Parts {
  /** The passives that work on the bearer alone, by kind. */
  ownPassives: Map<string, BornePassive[]>;
  /** The triggers that wait for the bearer's own events, by event. */
  ownTriggers: Map<string, BorneTrigger[]>;
  /** The kinds of its auras, and the events that it watches others for. */
  reach: string[];
}

const watchesOthers = ({ trigger }: BorneTrigger) => Boolean(trigger.watch || trigger.ofSource);

function indexed({ features, passives, triggers }: Parts): Borne {
  const own = {
    passives: passives.filter(({ passive }) => !passive.aura),
    triggers: triggers.filter((each) => !watchesOthers(each)),
  };
  return {
    features,
    passives,
    triggers,
    ownPassives: Map.groupBy(own.passives, ({ passive }) => passive.kind),
    ownTriggers: Map.groupBy(own.triggers, ({ trigger }) => trigger.event),
    reach: [
      ...passives.filter(({ passive }) => passive.aura).map(({ passive }) => passive.kind),
      ...triggers.filter(watchesOthers).map(({ trigger }) => trigger.event),
    ],
  };
}

const NO_PARTS: Parts = { features: [], passives: [], triggers: [] };
const NOTHING = indexed(NO_PARTS);

function fromEffects({ passives = [], triggers = [] }: Effects, holder: Holder): Parts {
  if (passives.length + triggers.length === 0) return NO_PARTS;
  const { name, feature, condition } = holder;
  return {
    features: [],
    passives: passives.map((passive, index) => ({ name, feature, condition, passive, index })),
    triggers: triggers.map((trigger) => ({ name, feature, condition, trigger })),
  };
}

function joined(parts: Parts[]): Parts {
  const some = parts.filter((part) => part !== NO_PARTS);
  if (some.length <= 1) return some[0] ?? NO_PARTS;
  const all: Parts = { features: [], passives: [], triggers: [] };
  for (const { features, passives, triggers } of some) {
    all.features.push(...features);
    all.passives.push(...passives);
    all.triggers.push(...triggers);
  }
  return all;
}

function fromFeatures(features: readonly Feature[], condition?: Condition): Parts {
  return joined(
    features.map((feature) => {
      const holder = { name: feature.name, feature, condition };
      return {
        ...(isDormant(feature, features) ? NO_PARTS : fromEffects(feature, holder)),
        features: [holder],
      };
    }),
  );
}

const byList = new WeakMap<readonly Feature[], Borne>();

/** What a list of features brings, such as a weapon's. */
export function borneIn(features: readonly Feature[] | undefined): Borne {
  if (!features?.length) return NOTHING;
  return byList.get(features) ?? getOrCreate(byList, features, () => indexed(fromFeatures(features)));
}

interface ConditionTables {
  stock: Map<string, Effects | undefined>;
  stances: Map<string, Feature>;
  conditions: WeakMap<Condition, Parts>;
  implying: NonNullable<Rule["impliedConditions"]>[];
}

const byCampaign = memoByKey<State, ConditionTables>();

const newConditionTables = (state: State): ConditionTables => ({
  stock: new Map(marksOn(state).map(({ condition, effects }) => [condition.id, effects])),
  stances: new Map(rulesWith(state, "stances").flatMap((rule) => Object.entries(rule.stances(state)))),
  conditions: new WeakMap(),
  implying: rulesWith(state, "impliedConditions").map((rule) => rule.impliedConditions),
});

const conditionTablesOf = (state: State) => byCampaign(state.campaign, state, newConditionTables);

/** What the rules make of a stock condition. */
export function stockEffectsOf(state: State, id: string): Effects | undefined {
  return conditionTablesOf(state).stock.get(id);
}

const hurtsAtTurnEnd = ({ event, steps }: Trigger) => event === "turn-end" && steps[0]?.kind === "damage";

function fromCondition({ stock, stances, conditions }: ConditionTables, condition: Condition): Parts {
  const feature = stances.get(condition.id);
  const usual = feature ?? stock.get(condition.id);
  if (!usual && !condition.passives && !condition.triggers && !condition.grants) return NO_PARTS;
  return getOrCreate(conditions, condition, () => {
    const { label, passives = [], triggers = [], grants = [] } = condition;
    // Burning for 2d6 is in place of the stock condition's own damage.
    const kept = usual?.triggers?.filter((each) => !(hurtsAtTurnEnd(each) && triggers.some(hurtsAtTurnEnd)));
    const effects = {
      passives: [...(usual?.passives ?? []), ...passives],
      triggers: [...(kept ?? []), ...triggers],
    };
    const holder = { name: feature?.name ?? label, feature, condition };
    return joined([fromEffects(effects, holder), fromFeatures(grants, condition)]);
  });
}

/** A condition does nothing for as long as another makes its bearer immune to it. */
export function isSuppressed({ conditions }: Character, id: string): boolean {
  return conditions.some(({ passives }) =>
    passives?.some((each) => each.kind === "immunity" && !each.when && each.conditions.includes(id)),
  );
}

const byCharacter = new RecentMemo<{ parts: Parts[]; borne: Borne }>();

export function borneBy(state: State, character: Character): Borne {
  const { id } = character;
  const known = byCharacter.get(id, character, state.campaign);
  if (known) return known.borne;
  const parts = partsOf(conditionTablesOf(state), character);
  // Most changes to a character leave what it bears as it was.
  const before = byCharacter.latest(id);
  const isAsBefore =
    before?.parts.length === parts.length && parts.every((part, at) => part === before.parts[at]);
  const entry = isAsBefore
    ? before
    : { parts, borne: parts.length === 1 ? borneIn(character.features) : indexed(joined(parts)) };
  return byCharacter.keep(entry, id, character, state.campaign).borne;
}

function partsOf(known: ConditionTables, character: Character): Parts[] {
  const parts: Parts[] = [borneIn(character.features)];
  for (const condition of character.conditions) {
    const part = fromCondition(known, condition);
    if (part !== NO_PARTS && !isSuppressed(character, condition.id)) parts.push(part);
  }
  for (const imply of known.implying) {
    for (const condition of imply(character)) parts.push(fromCondition(known, condition));
  }
  return parts;
}
