import { z } from "zod";
import { counted } from "../basics/words";
import { checked } from "../engine/core/checked";
import { combatantOf } from "../engine/core/combatant";
import { command } from "../engine/core/command";
import type { Play } from "../engine/core/play";
import type { State } from "../engine/core/state";
import { reviseConditions } from "../engine/fight/conditions";
import { changeHeight } from "../engine/fight/flying";
import { enterPlay } from "../engine/fight/waves";
import { type Token, tokenSchema } from "../records/encounter";
import { rowOf } from "../records/lookup";
import { idSchema } from "../records/shapes";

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
      changes: tokenSchema
        .pick({
          presence: true,
          bystander: true,
          miniature: true,
          alias: true,
          height: true,
          temperament: true,
        })
        .partial(),
    }),
    (play, { tokens, changes: { height, ...changes } }) => {
      const { presence = "staged" } = changes;
      for (const id of presence === "staged" ? [] : tokens) {
        if (rowOf(play.state, "tokens", id).presence === "staged") enterPlay(play, id, presence);
      }
      const edited = tokens.map((id) =>
        checked(tokenSchema, { ...rowOf(play.state, "tokens", id), ...changes }),
      );
      play.put("tokens", edited);
      if (height !== undefined)
        for (const id of tokens) changeHeight(play, combatantOf(play.state, id), height);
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
