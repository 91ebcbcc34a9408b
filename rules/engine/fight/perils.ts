/** Bleeding and dying go by turns. When turns are no longer counted, the GM says how they end. */

import { listed } from "../../basics/words";
import type { Character } from "../../records/character";
import { tokenDefaults } from "../../records/encounter";
import { campaignOf, partyOf } from "../../records/lookup";
import { combatantOf, combatantsIn } from "../core/combatant";
import { words } from "../core/phrase";
import type { Play } from "../core/play";
import type { Peril } from "../core/rule";
import { rulesOn, rulesWith } from "../core/rules-on";
import type { State } from "../core/state";

/** After so many rounds the GM is asked again, since some harm has no end of its own. */
const ROUNDS_AT_A_TIME = 10;

const OUTCOMES = [
  { value: "helped", label: "Help comes in time", note: "It stops, and does no more harm." },
  { value: "rolled", label: "Roll it out", note: "Round by round, with no help. It can kill." },
];

function perilsOf(state: State, token: string): Peril[] {
  const bearer = combatantOf(state, token);
  if (bearer.status.posture === "dead") return [];
  return rulesWith(state, "perils").flatMap((rule) => rule.perils(state, bearer));
}

function rollOut(play: Play, token: string): void {
  const rules = rulesOn(play.state);
  for (let round = 0; round < ROUNDS_AT_A_TIME && perilsOf(play.state, token).length > 0; round++) {
    for (const rule of rules) rule.onTurnStart?.(play, combatantOf(play.state, token));
    for (const rule of rules) rule.onTurnEnd?.(play, combatantOf(play.state, token));
  }
}

function help(play: Play, token: string): void {
  for (const { stop } of perilsOf(play.state, token)) stop(play);
  play.log({ text: words`Help reaches ${combatantOf(play.state, token)} in time.` });
}

/** One question for all of these. */
function settle(play: Play, tokens: string[]): void {
  const troubled = tokens.filter((token) => perilsOf(play.state, token).length > 0);
  if (troubled.length === 0) return;
  const names = troubled.map((token) => combatantOf(play.state, token).name);
  const labels = troubled.flatMap((token) => perilsOf(play.state, token).map(({ label }) => label));
  const prompt = `${listed(names)}: ${listed([...new Set(labels)])}. How does it end?`;
  const isHelped = play.choose(prompt, OUTCOMES, "helped") === "helped";
  for (const token of troubled) (isHelped ? help : rollOut)(play, token);
  if (!isHelped) settle(play, troubled);
}

/** Asks about each hero, and then about everyone else at once. */
export function settlePerilsIn(play: Play, encounter: string): void {
  const inPlay = combatantsIn(play.state, encounter);
  const groups = Map.groupBy(inPlay, ({ id, character }) => (character.role === "party" ? id : "others"));
  for (const group of groups.values()) {
    const tokens = group.map(({ id }) => id);
    settle(play, tokens);
  }
}

/** The rules of harm work on tokens, so a hero who is on no map is given one for as long as it takes. */
function settleOffTheMap(play: Play, { id }: Character): void {
  const standIn = {
    id: `stand-in-${id}`,
    encounter: campaignOf(play.state).encounter,
    character: id,
    at: { x: 0, y: 0 },
    facing: { x: 1, y: 0 },
    ...tokenDefaults(),
    presence: "staged" as const,
    bystander: true,
  };
  play.put("tokens", [standIn]);
  settle(play, [standIn.id]);
  play.remove("tokens", [standIn.id]);
}

export function settlePartyPerils(play: Play): void {
  const here = combatantsIn(play.state, campaignOf(play.state).encounter);
  for (const hero of partyOf(play.state)) {
    const token = here.find(({ character }) => character.id === hero.id);
    if (token) settle(play, [token.id]);
    else settleOffTheMap(play, hero);
  }
}
