import { getOrCreate } from "../../basics/get-or-create";
import { nearestFreeCells } from "../../geometry";
import type { Character } from "../../records/character";
import type { Condition } from "../../records/condition";
import { tokenDefaults } from "../../records/encounter";
import type { StepOf } from "../../records/features/feature";
import { everyStepIn } from "../../records/features/nesting";
import { combatantsIn } from "../core/combatant";
import { tell } from "../core/tell";
import { boardOf } from "../fight/board";
import { type Run, rollOnce } from "./use";

/** A summoned creature leaves the map when it loses this condition. */
export const SUMMONED = "summoned";
const MOST_AT_ONCE = 40;

export function summon(run: Run, step: StepOf<"summon">): void {
  const { play, user, origin, feature, cells: [near = user.token.at] = [] } = run;
  const { game } = play.state;
  const { encounter, facing, presence } = user.token;
  const count = Math.min(MOST_AT_ONCE, rollOnce(run, step, "creatures summoned"));
  const profile = game.creatureNamed?.(step.creature);
  if (!profile) {
    play.log({
      text: `${feature.name}, for you to run: add ${count} × ${step.creature}, which is not in the stock.`,
    });
    return;
  }
  const expires = origin.concentration ? "short-rest" : "never";
  const bond: Condition = { id: SUMMONED, label: "Summoned", icon: "sparkles", expires, origin };
  // What a spell keeps in being leaves no body.
  if (origin.concentration) bond.triggers = [{ event: "dies", steps: [{ kind: "end" }] }];
  if (step.turns) bond.details = { turns: true };
  const sheet = game.sheetSchema.parse(profile.sheet);
  const twins = combatantsIn(play.state, encounter).filter(
    ({ character }) => character.name === profile.name,
  );
  const highest = Math.max(0, ...twins.map(({ token }) => token.number ?? 1));
  const group = play.newId("group");
  const places = nearestFreeCells(boardOf(play.state, encounter), profile.size, near, count);
  for (const [index, at] of places.entries()) {
    const id = play.newId("character");
    const character: Character = {
      ...profile,
      sheet,
      id,
      role: "extra",
      side: user.side,
      conditions: [bond],
    };
    const number = count + highest > 1 && { number: highest + index + 1 };
    const token = {
      id: play.newId("token"),
      encounter,
      character: id,
      at,
      facing,
      presence,
      group,
      ...number,
    };
    play.put("characters", [character]);
    play.put("tokens", [{ ...token, ...tokenDefaults() }]);
  }
  tell(play, user, `summons ${places.length} × ${profile.name}`);
}

const calling = new WeakMap<Character["features"], boolean>();

/** Whether a feature of this character's calls up stock creatures, so that the game's library must be at hand. */
export function callsOnStock({ features }: Character): boolean {
  return getOrCreate(calling, features, () =>
    features.flatMap(everyStepIn).some((step) => step.kind === "summon" || step.kind === "transform"),
  );
}
