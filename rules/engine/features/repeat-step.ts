import { areFoes, distance, FEET_PER_CELL, isFullyCovered } from "../../geometry";
import type { StepOf } from "../../records/features/feature";
import { type Combatant, combatantOf, combatantsIn, isOut } from "../core/combatant";
import type { State } from "../core/state";
import { boardOf } from "../fight/board";
import { cantripGrowth, isOutOfReach, type Run, type Use } from "./use";

export function timesOf(state: State, use: Use, { times, higher = 0, cantrip }: StepOf<"repeat">): number {
  return times + higher * (use.origin.above ?? 0) + (cantrip ? cantripGrowth(state, use) : 0);
}

/** Nearest first. */
function foesInRange(run: Run): Combatant[] {
  const { state } = run.play;
  const user = combatantOf(state, run.user.id);
  const board = boardOf(state, user.token.encounter);
  const feetTo = ({ figure }: Combatant) => distance(board, user.figure, figure);
  return combatantsIn(state, user.token.encounter)
    .filter((each) => areFoes(user, each) && !isOut(each) && !each.token.bystander)
    .filter((each) => feetTo(each) <= (run.feature.activity?.range ?? FEET_PER_CELL))
    .filter(
      (each) => !isFullyCovered(board.terrain, user.figure, each.figure) && !isOutOfReach(state, run, each),
    )
    .filter((each) => each.token.presence === "shown" && state.game.canSee(state, user, each))
    .sort((a, b) => feetTo(a) - feetTo(b));
}

/** Attacks are made one after another, so those that are left may go at someone new. Darts all fly at once. */
function nextTarget(run: Run, { steps: [first] }: StepOf<"repeat">): Combatant | undefined {
  const { play, user, feature, event } = run;
  const others = first?.kind.endsWith("attack") && !event && !play.hypothetical ? foesInRange(run) : [];
  if (!others[0]) return undefined;
  const options = [
    ...others.map(({ id, name }) => ({ value: id, label: name })),
    { value: "", label: "Nobody new" },
  ];
  const picked = play.choose(
    `${user.name}: whom does ${feature.name} strike next?`,
    options,
    others[0].id,
    user.id,
  );
  return others.find(({ id }) => id === picked);
}

/** The times are dealt out among the targets in turn, and pass over one who has fallen while another stands. */
export function repeat(run: Run, step: StepOf<"repeat">, aimedAt: readonly Combatant[]): void {
  const { play } = run;
  const targets = [...aimedAt];
  for (let time = 0; time < timesOf(play.state, run, step); time++) {
    const all = targets.map(({ id }) => combatantOf(play.state, id));
    const fresh = time > 0 && all.length > 0 && all.every(isOut) ? nextTarget(run, step) : undefined;
    if (fresh) targets.push(fresh);
    const standing = fresh ? [fresh] : all.filter((each) => !isOut(each));
    const open = standing.length > 0 ? standing : all.filter(({ status }) => status.posture !== "dead");
    const target = open[time % open.length];
    if (target) run.steps({ ...run, rolled: new Map() }, step.steps, [target]);
  }
}
