// Uses, shared pools and spell slots. A character counts what it has spent of each under `used`.
import { RecentMemo } from "../../basics/recent-memo";
import { words } from "../../engine/core/phrase";
import type { Character } from "../../records/character";
import { isDormant } from "../../records/features/attunement";
import type { Feature, Refill } from "../../records/features/feature";
import { rowOf } from "../../records/lookup";
import { borneBy } from "../core/borne";
import { type Combatant, isOut } from "../core/combatant";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { dice } from "../dice/dice";

/** So many uses of a feature, or so many slots of one level. */
export interface Pool {
  /** Its key in `used`. */
  id: string;
  feature: Feature;
  most: number;
  left: number;
  refill: Refill;
  /** The level of its slots. */
  level?: number;
}

const SLOT_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The key in `used` of the slots that were made beyond a pool's number. A night's rest takes them away. */
const madeKey = (pool: string) => `${pool} made`;

export function makeSlots(play: Play, { id }: Character, pool: string, count: number): void {
  const character = rowOf(play.state, "characters", id);
  const made = (character.used?.[madeKey(pool)] ?? 0) + count;
  play.put("characters", [{ ...character, used: { ...character.used, [madeKey(pool)]: made } }]);
}

function poolsIn({ used = {} }: Character, feature: Feature): Pool[] {
  const { name, uses, slots } = feature;
  const pool = (id: string, most: number, refill: Refill, level?: number): Pool => {
    const spent = Object.hasOwn(used, id) ? (used[id] ?? 0) : 0;
    return { id, feature, most, left: Math.max(0, most - spent), refill, level };
  };
  const ofSlots =
    slots &&
    SLOT_LEVELS.map((level) => {
      const id = `${name} ${level}`;
      return pool(id, (slots.counts[level - 1] ?? 0) + (used[madeKey(id)] ?? 0), slots.refill, level);
    }).filter(({ most }) => most > 0);
  return [...(uses ? [pool(name, uses.count, uses.refill)] : []), ...(ofSlots ?? [])];
}

const knownPools = new RecentMemo<readonly Pool[]>();

export function poolsOf(state: State, character: Character): readonly Pool[] {
  const { id, used } = character;
  const { features } = borneBy(state, character);
  const known = knownPools.get(id, features, used);
  if (known) return known;
  const limited = features.filter(({ feature }) => feature.uses || feature.slots);
  const pools = limited.flatMap(({ feature }) => poolsIn(character, feature));
  return knownPools.keep(pools, id, features, used);
}

/** How many of its own uses are left, or undefined if it has no limit of its own. */
export function usesLeft(character: Character, feature: Feature): number | undefined {
  return feature.uses && poolsIn(character, feature)[0]?.left;
}

/** The character's own feature, where this one may be a copy that metamagic or the like has changed. */
function onSheet({ features }: Character, feature: Feature): Feature | undefined {
  if (features.includes(feature)) return feature;
  return features.find(({ name, uses }) => name === feature.name && uses?.refill === feature.uses?.refill);
}

/** What is used up for good, such as a potion, is counted on the feature itself. */
export function setLeft(play: Play, { id: owner }: Character, pool: Pool, left: number): void {
  const { used: { [pool.id]: _, ...others } = {}, ...character } = rowOf(play.state, "characters", owner);
  const spent = pool.most - Math.max(0, left);
  const counted = pool.refill === "never" && !pool.level ? onSheet(character, pool.feature) : undefined;
  const used = spent > 0 && !counted ? { ...others, [pool.id]: spent } : others;
  const uses = { count: Math.max(0, left), refill: pool.refill };
  const features = counted
    ? character.features.map((each) => (each === counted ? { ...each, uses } : each))
    : character.features;
  play.put("characters", [{ ...character, features, ...(Object.keys(used).length > 0 && { used }) }]);
}

export function needsSlot({ level = 0, uses, spends, atWill, activity }: Feature): boolean {
  return level > 0 && !uses && !atWill && (!spends || activity?.cost === "legendary");
}

/** The slots that could pay for it, one pool for each level: the lowest first, and of a level the soonest refilled. */
export function slotsFor(state: State, character: Character, { level = 0 }: Feature): Pool[] {
  const open = poolsOf(state, character)
    .filter((pool) => pool.left > 0 && (pool.level ?? -1) >= level)
    .sort(
      (a, b) => (a.level ?? 0) - (b.level ?? 0) || Number(a.refill === "day") - Number(b.refill === "day"),
    );
  return open.filter((pool, index) => pool.level !== open[index - 1]?.level);
}

export function poolNamed(state: State, character: Character, name: string): Pool | undefined {
  return poolsOf(state, character).find(({ id }) => id.toLowerCase() === name.toLowerCase());
}

export function isLimited(feature: Feature): boolean {
  return feature.uses !== undefined || feature.spends !== undefined || needsSlot(feature);
}

export function whyUnaffordable(state: State, character: Character, feature: Feature): string | undefined {
  const { name, uses, spends } = feature;
  if (isDormant(feature, character.features)) return `${character.name} is not attuned to ${name}.`;
  if (usesLeft(character, feature) === 0) {
    if (uses?.refill === "never") return `No ${name} is left.`;
    return uses?.refill === "day" || uses?.refill === "short-rest"
      ? `${name} is used up until a rest.`
      : `${name} has not come back yet.`;
  }
  if (spends && (poolNamed(state, character, spends.pool)?.left ?? 0) < spends.count)
    return `${name} takes ${spends.count} of ${spends.pool}, and too few are left.`;
  return needsSlot(feature) && slotsFor(state, character, feature).length === 0
    ? `No slot of level ${feature.level} or higher is left.`
    : undefined;
}

/** Spends whatever one use of it costs. `slot` is the level picked, for a feature that needs one. */
export function pay(play: Play, { id }: Character, feature: Feature, slot?: number): void {
  const now = () => rowOf(play.state, "characters", id);
  const spend = (pool: Pool | undefined, count = 1) => pool && setLeft(play, now(), pool, pool.left - count);
  if (feature.uses) spend(poolsIn(now(), feature)[0]);
  if (feature.spends) spend(poolNamed(play.state, now(), feature.spends.pool), feature.spends.count);
  if (needsSlot(feature)) spend(slotsFor(play.state, now(), feature).find(({ level }) => level === slot));
}

export function regainSlot(play: Play, { id }: Character, level: number | undefined): void {
  const character = rowOf(play.state, "characters", id);
  const pool = poolsOf(play.state, character).find((each) => each.level === level && each.left < each.most);
  if (pool) setLeft(play, character, pool, pool.left + 1);
}

/** Fills the pools that refill in one of these ways. */
export function refill(play: Play, character: Character, ways: readonly Refill[]): void {
  if (!character.used) return;
  for (const pool of poolsOf(play.state, character)) {
    if (pool.left < pool.most && ways.includes(pool.refill)) setLeft(play, character, pool, pool.most);
  }
}

/** A night's rest fills everything, the pools of weapons and of features that are gone included. */
export function refillAll(play: Play, { id }: Character): void {
  const { used, ...rested } = rowOf(play.state, "characters", id);
  if (used) play.put("characters", [rested]);
}

export function rollRecharges(play: Play, owner: Combatant): void {
  if (!owner.character.used || isOut(owner)) return;
  for (const pool of poolsOf(play.state, owner.character)) {
    if (pool.refill !== "recharge" || pool.left > 0) continue;
    const { name, uses: { rechargeOn = 5 } = {} } = pool.feature;
    const prompt = `${owner.name}: ${name} comes back on ${rechargeOn} or more`;
    const isBack = play.roll(dice(1, 6), prompt, owner).total >= rechargeOn;
    if (isBack) setLeft(play, owner.character, pool, pool.most);
    play.log({ text: words`${owner} ${isBack ? "regains" : "does not yet regain"} ${name}.` });
  }
}
