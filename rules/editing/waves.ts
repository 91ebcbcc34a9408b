import { z } from "zod";
import { Refusal } from "../basics/refusal";
import { command } from "../engine/core/command";
import type { Play } from "../engine/core/play";
import { revealWave, wavesIn } from "../engine/fight/waves";
import { type Wave, waveSchema } from "../records/encounter";
import { campaignOf, rowOf } from "../records/lookup";
import { nameAll, tokensSchema } from "./tokens";

function findWave({ state }: Play, name: string) {
  const waves = wavesIn(state, campaignOf(state).encounter);
  return waves.find((wave) => wave.name.toLowerCase() === name.toLowerCase());
}

function waveNamed(play: Play, name: string) {
  const wave = findWave(play, name);
  if (!wave) throw new Refusal(`No wave here is called “${name}”.`);
  return wave;
}

function stageIn(play: Play, tokens: string[], wave: Wave | undefined): void {
  const rows = tokens.map((id) => rowOf(play.state, "tokens", id));
  const staged = rows.map((token) => ({ ...token, presence: "staged" as const, wave }));
  play.put("tokens", staged);
}

const nameSchema = waveSchema.shape.name;

export const waveCommands = {
  /** Stages the tokens in the wave of that name, old or new, or else in none. */
  joinWave: command(
    z.object({ tokens: tokensSchema, name: nameSchema.optional() }),
    (play, { tokens, name }) => {
      const known = name ? findWave(play, name) : undefined;
      stageIn(play, tokens, name ? { name: known?.name ?? name, round: known?.round } : undefined);
      return `Stage ${nameAll(play.state, tokens)}${name ? ` in ${name}` : ""}`;
    },
  ),

  /** Renamed to the name of another, the two become one. */
  editWave: command(z.object({ name: nameSchema, wave: waveSchema }), (play, { name, wave }) => {
    const joined = findWave(play, wave.name)?.tokens ?? [];
    stageIn(play, [...waveNamed(play, name).tokens, ...joined], wave);
    return `Change ${name}`;
  }),

  revealWave: command(z.object({ name: nameSchema }), (play, { name }) => {
    revealWave(play, waveNamed(play, name).tokens);
    return `Reveal ${name}`;
  }),
};
