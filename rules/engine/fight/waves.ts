import { listed } from "../../basics/words";
import { canStand, nearestFreeCells } from "../../geometry";
import type { Token, Wave } from "../../records/encounter";
import { rowOf, rowsIn } from "../../records/lookup";
import { combatantOf } from "../core/combatant";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { boardOf } from "./board";

/** The waves that are still to come: those with a round first, in that order. */
export function wavesIn(state: State, encounter: string): (Wave & { tokens: string[] })[] {
  const staged = rowsIn(state.tokens, encounter).filter(({ presence }) => presence === "staged");
  const waves = [...Map.groupBy(staged, ({ wave }) => wave?.name).values()].flatMap((tokens) => {
    const wave = tokens[0]?.wave;
    return wave ? [{ ...wave, tokens: tokens.map(({ id }) => id) }] : [];
  });
  return waves.sort((a, b) => (a.round ?? Number.MAX_VALUE) - (b.round ?? Number.MAX_VALUE));
}

/** Those who come into play as the fight starts: staged in no wave, and not because they fled from the last. */
export function waitingForFight(state: State, encounter: string): Token[] {
  if (state.fights.has(encounter)) return [];
  return rowsIn(state.tokens, encounter).filter(
    ({ presence, wave, beaten }) => presence === "staged" && !wave && !beaten,
  );
}

/** Brings a staged token into play. If someone has taken its place since, it stands as near as there is room. */
export function enterPlay(play: Play, id: string, presence: Token["presence"]): void {
  const { token, figure } = combatantOf(play.state, id);
  const { wave, ...entering } = token;
  const board = boardOf(play.state, token.encounter);
  const isCrowdedOut = !token.mount && !canStand(board, figure, token.at);
  const [at = token.at] = isCrowdedOut ? nearestFreeCells(board, figure.size, token.at, 1) : [];
  play.put("tokens", [{ ...entering, presence, at }]);
}

export function revealWave(play: Play, tokens: string[]): void {
  for (const id of tokens) enterPlay(play, id, "shown");
  // The wave's name is the GM's own note, so the players do not hear it.
  const names = listed(tokens.map((id) => combatantOf(play.state, id).name));
  play.log({ text: `More join the fight: ${names}.`, headline: "More join the fight", tokens });
}

export function bringWavesDue(play: Play, encounter: string): void {
  const fight = rowOf(play.state, "fights", encounter);
  for (const { round = Infinity, tokens } of wavesIn(play.state, encounter)) {
    if (round <= fight.round) revealWave(play, tokens);
  }
}
