import { memoByKey } from "../../basics/memo-by-identity";
import { Refusal } from "../../basics/refusal";
import type { Fight, InitiativeSlot } from "../../records/fight";
import { rowOf } from "../../records/lookup";
import { type Combatant, combatantOf, isOut } from "../core/combatant";
import type { Play } from "../core/play";
import { rulesWith } from "../core/rules-on";
import type { State } from "../core/state";
import type { TurnOrder } from "../core/turn-order";

interface Turn {
  rank: number;
  label: string;
  tokens: string[];
}

const cachedTurns = memoByKey<InitiativeSlot[], Turn[]>();

const cachedSlots = memoByKey<InitiativeSlot[], Map<string, InitiativeSlot>>();

/** The first of each token's slots. */
const byToken = (slots: InitiativeSlot[]) => new Map(slots.toReversed().map((slot) => [slot.token, slot]));

export const slotsByToken = ({ places }: Fight) => cachedSlots(places, places, byToken);

export function placeOf(fight: Fight, token: string): InitiativeSlot | undefined {
  return slotsByToken(fight).get(token);
}

export function amendFight(play: Play, encounter: string, parts: Partial<Fight>): void {
  play.put("fights", [{ ...rowOf(play.state, "fights", encounter), ...parts }]);
}

/** The fight that this combatant takes turns in, if any. */
export function fightOf(state: State, { id, token }: Combatant): Fight | undefined {
  const fight = state.fights.get(token.encounter);
  return fight && placeOf(fight, id) ? fight : undefined;
}

export const isFighting = (state: State, one: Combatant) => fightOf(state, one) !== undefined;

export function turnOrderOf(state: State): TurnOrder {
  const order = rulesWith(state, "turnOrder")[0]?.turnOrder;
  if (!order) throw new Refusal("Pick a turn order on the Rules screen.");
  return order;
}

/** Whether a fight is on and it is this combatant's turn. */
export function isActing(state: State, combatant: Combatant): boolean {
  return fightOf(state, combatant)?.acting.includes(combatant.id) ?? false;
}

export function turnObjection(state: State, combatant: Combatant): string | undefined {
  if (!fightOf(state, combatant) || isActing(state, combatant)) return undefined;
  return `It is not ${combatant.name}’s turn.`;
}

/** The places in the order of play, with those who share a turn together. */
export const turnsOf = ({ places }: Fight): readonly Turn[] => cachedTurns(places, places, groupByRank);

function groupByRank(slots: InitiativeSlot[]): Turn[] {
  const byRank = [...Map.groupBy(slots, ({ rank }) => rank)].sort(([a], [b]) => b - a);
  return byRank.map(([rank, places]) => ({
    rank,
    label: places[0]?.label ?? "",
    tokens: places.map(({ token }) => token),
  }));
}

/** How long the seat whose turn it is has to speak. There is no more counting once it has moved or acted. */
export function secondsToDeclare(state: State, { stage, rank, places, acting }: Fight): number | undefined {
  const seated = places.filter((place) => place.rank === rank && state.tokens.has(place.token));
  const hasBegun = seated.some(({ token }) => {
    const combatant = combatantOf(state, token);
    const { actions, feet } = combatant.token.spent;
    return acting.includes(token) ? actions + feet > 0 : !isOut(combatant);
  });
  return stage === "act" && !hasBegun ? turnOrderOf(state).graceSeconds?.(state) : undefined;
}
