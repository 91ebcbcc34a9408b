import { isJson, type Json, listIn, mapField, objectIn } from "../json";
import type { Migration } from "../migration";
import { conditionStepFrom, effectsFrom, specialAsFeature } from "./special-as-feature";

const USED = "special-used";

function condition({ changes, ...older }: Json, game: string): Json {
  const id = older.id === "special-tried" ? "feature-tried" : older.id;
  // The engine now ends a broken grapple, which it knows by this mark.
  const hold = older.rule === "d20-grapple" && { hold: true };
  return { ...older, id, ...hold, ...effectsFrom(objectIn(changes), older.id, game) };
}

function character({ specials, ...older }: Json, game: string): Json {
  const { quickDeeds = [], ...sheet } = objectIn(older.sheet);
  const passives = [{ kind: "bonus-action", actions: quickDeeds }];
  const quick =
    Array.isArray(quickDeeds) && quickDeeds.length > 0 ? [{ name: "Quick actions", passives }] : [];
  const features = [...listIn(specials).map((each) => specialAsFeature(each, game)), ...quick];
  const newer = {
    ...older,
    ...(older.sheet ? { sheet } : {}),
    ...(specials || quick.length > 0 ? { features: [...listIn(older.features), ...features] } : {}),
  };
  if (!older.conditions) return newer;
  const spent = listIn(older.conditions).filter(({ id }) => id === USED);
  const conditions = listIn(older.conditions).filter(({ id }) => id !== USED);
  return {
    ...newer,
    conditions: conditions.map((each) => condition(each, game)),
    ...(spent.length > 0 && {
      used: Object.fromEntries(spent.map(({ variant, value }) => [variant, value])),
    }),
  };
}

function martialHarm({ amount, type = "", extras, magical, critical, ...rest }: Json): Json {
  const others = listIn(extras);
  const main = others.reduce((left, each) => left - Number(each.amount), Number(amount));
  return {
    ...rest,
    portions: [{ type, amount: main }, ...others],
    ...(magical ? { tags: ["magical"] } : {}),
    ...(critical ? { criticals: 1 } : {}),
  };
}

/** A wound kept only its largest type and how much of it impairs, so the rest is given a type that does the same. */
function dynamicHarm({ amount, diverted, healing, type, spares, critical, traded }: Json): Json {
  const [impairing, wounding] = [Number(diverted), Number(amount) - Number(diverted)];
  const other = spares ? "subdual" : "bludgeoning";
  const portions = [
    { type: wounding >= impairing ? type : other, amount: wounding },
    { type: wounding >= impairing ? "mental" : type, amount: impairing },
    { type: "positive", amount: Number(healing ?? 0) },
  ].filter((portion, index) => portion.amount > 0 || (index === 0 && amount === 0));
  const { increments = 1, deadly } = objectIn(traded);
  const { count, sides, bonus } = objectIn(deadly);
  const dice = deadly ? { deadly: `${count}d${sides}${Number(bonus) < 0 ? "" : "+"}${bonus}` } : {};
  return { portions, ...(critical ? { criticals: increments } : {}), ...(traded ? { traded: dice } : {}) };
}

export const specialsBecomeFeatures: Migration = {
  character,
  rows: {
    campaign: (campaign, game) => ({
      ...campaign,
      stunts: listIn(campaign.stunts).map((each) => specialAsFeature(each, game)),
      conditions: listIn(campaign.conditions).map((each) => conditionStepFrom(each, game)),
    }),
    zones: ({ special, ...zone }, game) =>
      isJson(special) ? { ...zone, feature: specialAsFeature({ ...special, kind: "hazard" }, game) } : zone,
  },
  heldEffect({ heals, ...effect }, game) {
    const newer = mapField(effect, "condition", (each) => condition(each, game));
    return mapField(newer, "harm", game === "dynamic" ? dynamicHarm : martialHarm);
  },
  intent(intent, { game }) {
    const action = String(intent.action).replace(/^special:/, "feature:");
    return mapField({ ...intent, action }, "stunt", (stunt) => specialAsFeature(stunt, game));
  },
};
