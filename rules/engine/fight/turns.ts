import type { Play } from "../play/play";
import type { Fight } from "../records/fight";
import { rowOf, rowsIn, type State } from "../records/state";
import { rulesOn } from "../rules/rules-on";
import { type Combatant, combatantOf, combatantsIn, isOut } from "./combatant";
import { reviseConditions } from "./conditions";
import { releaseHeldEffects } from "./effects";
import { turnOrderOf, turnsOf } from "./fight";
import { beginTurn, endTurn } from "./turn-edges";

function current(play: Play, encounter: string): Fight {
  return rowOf(play.state, "fights", encounter);
}

function amend(play: Play, encounter: string, parts: Partial<Fight>): void {
  play.put("fights", [{ ...current(play, encounter), ...parts }]);
}

export function fightersIn(state: State, encounter: string): Combatant[] {
  return combatantsIn(state, encounter).filter(
    ({ token }) => token.presence !== "staged" && !token.bystander,
  );
}

/** Gives a place to each living fighter who has none, and returns those fighters. */
function admitNewcomers(play: Play, encounter: string): Combatant[] {
  const fight = current(play, encounter);
  const placed = new Set(fight.places.map(({ token }) => token));
  const newcomers = fightersIn(play.state, encounter).filter(
    ({ id, status }) => !placed.has(id) && status.posture !== "dead",
  );
  if (newcomers.length === 0) return [];
  const places = turnOrderOf(play.state).place(play, newcomers, fight);
  amend(play, encounter, { places: [...fight.places, ...places] });
  return newcomers;
}

function beginTurns(play: Play, encounter: string, tokens: string[]): void {
  for (const token of tokens) {
    if (beginTurn(play, token))
      amend(play, encounter, { acting: [...current(play, encounter).acting, token] });
    else endTurn(play, token);
  }
}

function beginRound(play: Play, encounter: string): void {
  const { round, places } = current(play, encounter);
  const living = places.filter(({ token }) => combatantOf(play.state, token).status.posture !== "dead");
  amend(play, encounter, {
    round: round + 1,
    rank: undefined,
    places: turnOrderOf(play.state).eachRound ? [] : living,
  });
  play.log({ text: `Round ${round + 1}`, heading: true });
  admitNewcomers(play, encounter);
}

/** Moves on to the next turn that someone can take. With nobody up, it rests at the start of a round. */
export function advance(play: Play, encounter: string): void {
  while (current(play, encounter).acting.length === 0) {
    releaseHeldEffects(play, encounter);
    const fight = current(play, encounter);
    const next = turnsOf(fight).find(({ rank }) => fight.rank === undefined || rank < fight.rank);
    if (next) {
      const party = next.tokens.some((token) => combatantOf(play.state, token).side === "party");
      const stage = party && turnOrderOf(play.state).declares ? "declare" : "act";
      amend(play, encounter, { rank: next.rank, stage, declarations: [] });
      beginTurns(play, encounter, next.tokens);
    } else {
      amend(play, encounter, { stage: "act" });
      beginRound(play, encounter);
      if (fightersIn(play.state, encounter).every(isOut)) return;
    }
  }
}

/** Starts the current round under the turn order now in use, with fresh places for all. */
export function arrangeRound(play: Play, encounter: string): void {
  for (const token of current(play, encounter).acting) endTurn(play, token);
  releaseHeldEffects(play, encounter);
  const waitsForSpeaker = turnOrderOf(play.state).graceSeconds && !current(play, encounter).firstSeat;
  amend(play, encounter, { places: [], rank: undefined, stage: waitsForSpeaker ? "open" : "act" });
  admitNewcomers(play, encounter);
  if (!waitsForSpeaker) advance(play, encounter);
}

export function startFight(play: Play, encounter: string): void {
  const present = new Set(rowsIn(play.state.tokens, encounter).map(({ character }) => character));
  reviseConditions(play, (condition, bearer) =>
    present.has(bearer.id) && condition.expires === "turn-end" ? undefined : condition,
  );
  play.put("fights", [
    { id: encounter, round: 1, places: [], stage: "act", acting: [], declarations: [], held: [] },
  ]);
  play.log({ text: "Round 1", heading: true });
  arrangeRound(play, encounter);
}

/** Clears stances and keeps wounds. */
export function endFight(play: Play, encounter: string): void {
  releaseHeldEffects(play, encounter);
  for (const rule of rulesOn(play.state)) rule.onFightEnd?.(play, encounter);
  const tokens = rowsIn(play.state.tokens, encounter);
  const present = new Set(tokens.map(({ character }) => character));
  reviseConditions(play, (condition, bearer) =>
    present.has(bearer.id) && condition.expires !== "never" ? undefined : condition,
  );
  const rested = tokens.map((token) => ({ ...token, spent: { actions: 0, feet: 0 } }));
  play.put("tokens", rested);
  play.remove("fights", [encounter]);
  play.log({ text: "The fight is over", heading: true });
}

function dismissLeavers(play: Play, fight: Fight): boolean {
  const fighters = new Set(fightersIn(play.state, fight.id).map(({ id }) => id));
  const leavers = new Set(fight.places.map(({ token }) => token).filter((token) => !fighters.has(token)));
  if (leavers.size === 0) return false;
  amend(play, fight.id, {
    places: fight.places.filter(({ token }) => !leavers.has(token)),
    acting: fight.acting.filter((token) => !leavers.has(token)),
    declarations: fight.declarations.filter(({ token }) => !leavers.has(token)),
  });
  // Their turns will not come up again, so whatever waits for one would never end.
  const gone = new Set([...leavers].map((token) => play.state.tokens.get(token)?.character));
  reviseConditions(play, (condition, bearer) => {
    const stranded = condition.clock ? leavers.has(condition.clock) : gone.has(bearer.id);
    return stranded && condition.expires.includes("turn") ? undefined : condition;
  });
  return true;
}

/** Whoever has come into play joins the fight, and whoever has gone leaves it, by whatever command. */
export function keepOrderCurrent(play: Play): void {
  for (const fight of play.state.fights.values()) {
    const someLeft = dismissLeavers(play, fight);
    const newcomers = new Set(admitNewcomers(play, fight.id).map(({ id }) => id));
    const { places, rank, stage } = current(play, fight.id);
    if (stage === "open" || (!someLeft && newcomers.size === 0)) continue;
    const upNow = places.filter((place) => place.rank === rank && newcomers.has(place.token));
    const tokens = upNow.map(({ token }) => token);
    beginTurns(play, fight.id, tokens);
    advance(play, fight.id);
  }
}
