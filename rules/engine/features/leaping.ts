// An attack that goes on from one foe to the next.

import { areFoes, distance, inReach } from "../../geometry";
import type { StepOf } from "../../records/features/feature";
import { type Combatant, combatantOf, combatantsIn, isOut } from "../core/combatant";
import { optionFor } from "../dice/questions";
import { boardOf } from "../fight/board";
import { isOutOfReach, type Run } from "./use";

export function leap(run: Run, step: StepOf<"attack">, from: Combatant): void {
  const { play, user, feature, origin } = run;
  const leftBehind = [...(run.leftBehind ?? []), from.id];
  if (leftBehind.length > (origin.slot ?? 1)) return;
  const board = boardOf(play.state, user.token.encounter);
  const feetTo = ({ figure }: Combatant) => distance(board, from.figure, figure);
  const options = combatantsIn(play.state, user.token.encounter)
    .filter((each) => each.token.presence === "shown" && areFoes(user, each) && !isOut(each))
    .filter((each) => !leftBehind.includes(each.id) && !isOutOfReach(play.state, run, each))
    .filter(({ figure }) => inReach(board, from.figure, figure, step.leaps ?? 0))
    .sort((a, b) => feetTo(a) - feetTo(b))
    .map(optionFor);
  if (!options[0]) return;
  const prompt = `Two dice match. Whom does ${feature.name} leap to?`;
  const picked = play.choose(
    prompt,
    [...options, { value: "no", label: "Nobody" }],
    options[0].value,
    user.id,
  );
  if (picked !== "no")
    run.steps({ ...run, leftBehind, card: undefined }, [step], [combatantOf(play.state, picked)]);
}
