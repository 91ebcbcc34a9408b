import { memoByIdentity, memoOfLast } from "../../basics/memo-by-identity";
import type { Knack, Passive } from "../../records/features/passives";
import { type BornePassive, borneBy, borneIn } from "../core/borne";
import { type Combatant, combatantsIn } from "../core/combatant";
import type { State } from "../core/state";
import { type Bearer, type Circumstance, isOnMap } from "./circumstance";
import { canAct, isNearby, meets } from "./requirements";

const cachedReaching = memoByIdentity<Combatant[]>();
const hasReaching = memoOfLast<boolean>();
const NOBODY: Combatant[] = [];

function anyReachesOthers(state: State): boolean {
  for (const character of state.characters.values()) if (borneBy(state, character).reachesOthers) return true;
  return false;
}

/** Those in play who have an aura, or a trigger that watches others. Most fights have none. */
export function reachingOthers(state: State, encounter: string): Combatant[] {
  if (!hasReaching(state.characters, state.campaign, () => anyReachesOthers(state))) return NOBODY;
  const all = combatantsIn(state, encounter);
  return cachedReaching(all, [], () =>
    all.filter(
      ({ token, character }) => token.presence !== "staged" && borneBy(state, character).reachesOthers,
    ),
  );
}

/** A passive with whoever brings it, whose figures it uses. */
export type Present<Kind extends Passive["kind"]> = BornePassive<Kind> & { owner: Bearer };

/** The passives of one kind that bear on someone, whether or not their requirements hold. */
export function passivesOn<Kind extends Passive["kind"]>(
  { state, self, wielded }: Circumstance,
  kind: Kind,
): Present<Kind>[] {
  const found: Present<Kind>[] = [];
  const isWanted = (each: BornePassive): each is BornePassive & BornePassive<Kind> =>
    each.passive.kind === kind;
  for (const list of [borneBy(state, self.character).passives, borneIn(wielded).passives]) {
    for (const each of list) if (isWanted(each) && !each.passive.aura) found.push({ ...each, owner: self });
  }
  if (!isOnMap(self)) return found;
  for (const owner of reachingOthers(state, self.token.encounter)) {
    for (const each of borneBy(state, owner.character).passives) {
      const { aura } = each.passive;
      if (aura && isWanted(each) && canAct(owner) && isNearby(state, owner, self, aura))
        found.push({ ...each, owner });
    }
  }
  return found;
}

/** The passives of one kind that work on someone at this moment. */
export function activePassives<Kind extends Passive["kind"]>(
  circumstance: Circumstance,
  kind: Kind,
): Present<Kind>[] {
  const present = passivesOn(circumstance, kind);
  return present.length === 0
    ? present
    : present.filter((each) => meets(each.passive.when, circumstance, each));
}

export function hasKnack(circumstance: Circumstance, knack: Knack): boolean {
  return activePassives(circumstance, "has").some(({ passive }) => passive.knack === knack);
}

/** The name of whatever keeps someone from doing one of these. */
export function preventedBy(circumstance: Circumstance, what: readonly string[]): string | undefined {
  return activePassives(circumstance, "prevents").find(({ passive }) =>
    passive.what.some((each) => what.includes(each)),
  )?.name;
}

/** The name of whatever lets someone ignore this. */
export function ignoredBy(circumstance: Circumstance, what: string): string | undefined {
  return activePassives(circumstance, "ignores").find(({ passive }) => passive.what.includes(what))?.name;
}
