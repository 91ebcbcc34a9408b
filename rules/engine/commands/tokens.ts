import { z } from "zod";
import { combatantOf } from "../fight/combatant";
import { reviseConditions } from "../fight/conditions";
import type { Play } from "../play/play";
import { type Token, tokenSchema } from "../records/encounter";
import { idSchema } from "../records/shapes";
import { rowOf, type State } from "../records/state";
import { counted } from "../words";
import { checked } from "./checked";
import { command } from "./command";

export const MOST_TOKENS = 1_000;

export const tokensSchema = z.array(idSchema).min(1).max(MOST_TOKENS);

export function nameAll(state: State, tokens: string[]): string {
  const [only] = tokens;
  return only && tokens.length === 1 ? combatantOf(state, only).name : counted(tokens.length, "token");
}

/** Takes tokens off the map, with their extras and whatever conditions concerned them. */
export function removeTokens(play: Play, tokens: readonly Token[]): void {
  const ids = new Set(tokens.map(({ id }) => id));
  const characters = tokens.map(({ character }) => character);
  const extras = characters.filter((id) => rowOf(play.state, "characters", id).role === "extra");
  play.remove("tokens", [...ids]);
  play.remove("characters", extras);
  reviseConditions(play, (condition) =>
    ids.has(condition.about ?? "") || ids.has(condition.clock ?? "") ? undefined : condition,
  );
}

export const tokenCommands = {
  editTokens: command(
    z.object({
      tokens: tokensSchema,
      changes: tokenSchema.pick({ presence: true, bystander: true, miniature: true, height: true }).partial(),
    }),
    (play, { tokens, changes }) => {
      const edited = tokens.map((id) =>
        checked(tokenSchema, { ...rowOf(play.state, "tokens", id), ...changes }),
      );
      play.put("tokens", edited);
      const verb = { shown: "Reveal", hidden: "Hide", staged: "Stage", other: "Change" }[
        changes.presence ?? "other"
      ];
      return `${verb} ${nameAll(play.state, tokens)}`;
    },
  ),

  removeTokens: command(z.object({ tokens: tokensSchema }), (play, { tokens }) => {
    const label = `Remove ${nameAll(play.state, tokens)}`;
    const rows = tokens.map((id) => rowOf(play.state, "tokens", id));
    removeTokens(play, rows);
    return label;
  }),
};
