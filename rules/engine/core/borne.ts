// What a character bears, from its sheet, its conditions and the rules, sorted once for the pipeline to read.
import { getOrCreate } from "../../basics/get-or-create";
import type { Campaign } from "../../records/campaign";
import type { Character } from "../../records/character";
import type { Condition } from "../../records/condition";
import type { Effects, Feature, Trigger } from "../../records/features/feature";
import type { Passive } from "../../records/features/passives";
import { campaignOf } from "../../records/lookup";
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

export interface Borne {
  features: (Holder & { feature: Feature })[];
  passives: BornePassive[];
  triggers: BorneTrigger[];
  /** Whether it has an aura, or a trigger that watches others. */
  reachesOthers: boolean;
}

const NOTHING: Borne = { features: [], passives: [], triggers: [], reachesOthers: false };

function fromEffects({ passives = [], triggers = [] }: Effects, holder: Holder): Borne {
  if (passives.length + triggers.length === 0) return NOTHING;
  return {
    features: [],
    passives: passives.map((passive, index) => ({ ...holder, passive, index })),
    triggers: triggers.map((trigger) => ({ ...holder, trigger })),
    reachesOthers:
      passives.some(({ aura }) => aura) || triggers.some(({ watch, ofSource }) => watch || ofSource),
  };
}

function joined(parts: Borne[]): Borne {
  const some = parts.filter((part) => part !== NOTHING);
  if (some.length <= 1) return some[0] ?? NOTHING;
  return {
    features: some.flatMap(({ features }) => features),
    passives: some.flatMap(({ passives }) => passives),
    triggers: some.flatMap(({ triggers }) => triggers),
    reachesOthers: some.some(({ reachesOthers }) => reachesOthers),
  };
}

function fromFeatures(features: readonly Feature[], condition?: Condition): Borne {
  return joined(
    features.map((feature) => {
      const holder = { name: feature.name, feature, condition };
      return { ...fromEffects(feature, holder), features: [holder] };
    }),
  );
}

const byList = new WeakMap<readonly Feature[], Borne>();

/** What a list of features brings, such as a weapon's. */
export function borneIn(features: readonly Feature[] | undefined): Borne {
  if (!features?.length) return NOTHING;
  return getOrCreate(byList, features, () => fromFeatures(features));
}

interface Known {
  stock: Map<string, Effects | undefined>;
  conditions: WeakMap<Condition, Borne>;
  characters: WeakMap<Character, Borne>;
}

const byCampaign = new WeakMap<Campaign, Known>();

function knownIn(state: State): Known {
  return getOrCreate(byCampaign, campaignOf(state), () => ({
    stock: new Map(marksOn(state).map(({ condition, effects }) => [condition.id, effects])),
    conditions: new WeakMap(),
    characters: new WeakMap(),
  }));
}

/** What the rules make of a stock condition. */
export function stockEffectsOf(state: State, id: string): Effects | undefined {
  return knownIn(state).stock.get(id);
}

function fromCondition({ stock, conditions }: Known, condition: Condition): Borne {
  const { id, label, passives = [], triggers = [], grants = [] } = condition;
  const usual = stock.get(id);
  if (!usual && passives.length + triggers.length + grants.length === 0) return NOTHING;
  return getOrCreate(conditions, condition, () => {
    const effects = {
      passives: [...(usual?.passives ?? []), ...passives],
      triggers: [...(usual?.triggers ?? []), ...triggers],
    };
    return joined([fromEffects(effects, { name: label, condition }), fromFeatures(grants, condition)]);
  });
}

export function borneBy(state: State, character: Character): Borne {
  const known = knownIn(state);
  let borne = known.characters.get(character);
  if (!borne) {
    const implied = rulesWith(state, "impliedConditions").flatMap((rule) =>
      rule.impliedConditions(character),
    );
    const conditions = [...character.conditions, ...implied].map((each) => fromCondition(known, each));
    borne = joined([borneIn(character.features), ...conditions]);
    known.characters.set(character, borne);
  }
  return borne;
}
