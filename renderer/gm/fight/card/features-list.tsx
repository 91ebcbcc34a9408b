import { Hand } from "lucide-preact";
import { useState } from "preact/hooks";
import { memoByIdentity } from "../../../../rules/basics/memo-by-identity";
import type { Action } from "../../../../rules/engine/core/action";
import type { Combatant } from "../../../../rules/engine/core/combatant";
import { isLimited, type Pool, poolsOf } from "../../../../rules/engine/features/resources";
import { describeFeature, describeUses } from "../../../../rules/engine/features/sentences";
import { attunedAmong, MOST_ATTUNED } from "../../../../rules/records/features/attunement";
import type { Feature, Trigger } from "../../../../rules/records/features/feature";
import { isPartlyByHand } from "../../../../rules/records/features/nesting";
import { GameIcon } from "../../../shared/game-icon";
import { campaign, send, state } from "../../store";
import { likelyFeaturesOf, offersOf } from "../on-offer";
import { card } from ".";
import { Count } from "./count";
import { arm } from "./picking";

const MOST_SHOWN = 6;
const OFFERS = ["ask", "always", "never"] as const;
const OFFER_LABELS = { ask: "Ask", always: "Always", never: "Never" };

interface Owned {
  of: Combatant;
  feature: Feature;
}

const cachedTooltip = memoByIdentity<string>();

function tooltipOf(feature: Feature, { character }: Combatant): string {
  return cachedTooltip(feature, [character, campaign.value], () =>
    describeFeature(state.value, feature, character),
  );
}

function PoolCount({ of, pool, name }: { of: Combatant; pool: Pool; name: string }) {
  const recount = (left: number) =>
    void send({ type: "setUses", character: of.character.id, pool: pool.id, left });
  return (
    <Count
      name={name}
      count={pool.left}
      most={pool.refill === "never" ? undefined : pool.most}
      onChange={recount}
    />
  );
}

function Slots({ of, pools }: { of: Combatant; pools: Pool[] }) {
  return [...Map.groupBy(pools, ({ feature }) => feature.name)].map(([name, levels]) => (
    <li key={name} class="modifier slots" aria-label={name} title={name}>
      <small>Slots</small>
      {levels.map((pool) => (
        <span key={pool.id} class="row">
          <small>{pool.level}</small>
          <PoolCount of={of} pool={pool} name={`Level ${pool.level} slot`} />
        </span>
      ))}
    </li>
  ));
}

const canAsk = (feature: Feature) => (trigger: Trigger) =>
  Boolean(trigger.cost || trigger.offer || isLimited(feature));
const asks = (feature: Feature) => feature.triggers?.some(canAsk(feature)) ?? false;

/** Whether a reaction, or anything else that costs something, is asked about. */
function OfferSetting({ of: { character }, feature }: Owned) {
  const asking = feature.triggers?.filter(canAsk(feature)) ?? [];
  if (asking.length === 0 || !character.features.includes(feature)) return null;

  function set(offer: Trigger["offer"]): void {
    const triggers = feature.triggers?.map((each) => (asking.includes(each) ? { ...each, offer } : each));
    const features = character.features.map((each) => (each === feature ? { ...each, triggers } : each));
    void send({ type: "editCharacter", character: character.id, changes: { features } });
  }

  return (
    <select
      aria-label={`When to use ${feature.name}`}
      value={asking[0]?.offer ?? "ask"}
      onChange={({ currentTarget }) => {
        set(OFFERS[currentTarget.selectedIndex]);
        // The keys of the fight must not go on to change it.
        currentTarget.blur();
      }}
    >
      {OFFERS.map((offer) => (
        <option key={offer} value={offer}>
          {OFFER_LABELS[offer]}
        </option>
      ))}
    </select>
  );
}

function Attunement({ of: { character }, feature }: Owned) {
  if (feature.attuned === undefined) return null;
  const isFull = !feature.attuned && attunedAmong(character.features).length >= MOST_ATTUNED;

  function set(attuned: boolean): void {
    const features = character.features.map((each) =>
      each.name === feature.name ? { ...each, attuned } : each,
    );
    void send({ type: "editCharacter", character: character.id, changes: { features } });
  }

  return (
    <label
      class="row"
      title={
        isFull
          ? `${character.name} is attuned to ${MOST_ATTUNED} other items.`
          : "Attuning takes a short rest."
      }
    >
      <input
        type="checkbox"
        aria-label={`Attuned to ${feature.name}`}
        checked={feature.attuned}
        disabled={isFull}
        onChange={() => set(!feature.attuned)}
      />
      <small>{feature.attuned ? "Attuned" : "Attune, in a short rest"}</small>
    </label>
  );
}

function FeatureLine({ of, feature, action, pool }: Owned & { action?: Action; pool?: Pool }) {
  const barred = action?.barred?.(state.value, of);
  const title = [barred, tooltipOf(feature, of)].filter(Boolean).join("\n");
  const isPaidFor = !pool && isLimited(feature);
  return (
    <li class="modifier row" data-applies={!barred}>
      {action ? (
        <button
          type="button"
          class="grow row"
          title={title}
          onClick={() => arm(card, action.id, { actor: of.id })}
        >
          <GameIcon name={action.icon} size={14} />
          <span class="clip">{feature.name}</span>
          {isPartlyByHand(feature) && <Hand size={12} class="muted" role="img" aria-label="Partly by hand" />}
        </button>
      ) : (
        <span class="grow clip" title={title}>
          {feature.name}
        </span>
      )}
      {isPaidFor && <small>{describeUses(feature)}</small>}
      {pool && <PoolCount of={of} pool={pool} name={feature.name} />}
      <OfferSetting of={of} feature={feature} />
      <Attunement of={of} feature={feature} />
    </li>
  );
}

/** What just works, by name. */
function Traits({ of, features }: { of: Combatant; features: Feature[] }) {
  if (features.length === 0) return null;
  return (
    <li class="muted traits">
      {features.map((feature) => (
        <span title={tooltipOf(feature, of)}>{feature.name}</span>
      ))}
    </li>
  );
}

/** Its slots, its reactions and pools, what it can use with the likeliest first, and its traits. */
export function FeaturesList({ of }: { of: Combatant }) {
  const [isWhole, setWhole] = useState(false);
  const offers = offersOf(state.value, of);
  const kept = offers.filter(({ action: { feature } }) => feature && campaign.value.stunts.includes(feature));
  const actions = [...likelyFeaturesOf(state.value, of), ...kept].map(({ action }) => action);
  const pools = poolsOf(state.value, of.character);
  // A reshaped feature is a copy, which shares only its name with the one on the sheet.
  const poolOf = (feature: Feature) => {
    const own = pools.filter((pool) => !pool.level && pool.feature.name === feature.name);
    return own.find((pool) => pool.feature === feature) ?? own[0];
  };
  const others = of.character.features.filter(({ activity, slots }) => !activity && !slots);
  const counted = others.filter(
    (feature) => asks(feature) || poolOf(feature) || feature.attuned !== undefined,
  );
  const shown = isWhole || actions.length <= MOST_SHOWN + 1 ? actions : actions.slice(0, MOST_SHOWN);
  if (actions.length + of.character.features.length === 0) return null;
  return (
    <ul class="glance-list" aria-label="Features">
      <Slots of={of} pools={pools.filter(({ level }) => level)} />
      {counted.map((feature) => (
        <FeatureLine key={feature.name} of={of} feature={feature} pool={poolOf(feature)} />
      ))}
      {shown.map(
        (action) =>
          action.feature && (
            <FeatureLine
              key={action.id}
              of={of}
              feature={action.feature}
              action={action}
              pool={poolOf(action.feature)}
            />
          ),
      )}
      {shown.length < actions.length && (
        <li class="modifier row">
          <button type="button" class="grow muted" onClick={() => setWhole(true)}>
            {actions.length - shown.length} more…
          </button>
        </li>
      )}
      <Traits of={of} features={others.filter((feature) => !counted.includes(feature))} />
    </ul>
  );
}
