import { signed } from "../../engine/play/dice";
import type { Injury, InjuryStage } from "../sheet/injury-record";
import { labelOf } from "../terms";

export function stageOf({ stages, stage, name }: Injury): InjuryStage {
  return stages[stage - 1] ?? { name, prognosis: 0, effects: [] };
}

/** "Sprained arm (left)". */
export function nameOfInjury(injury: Injury): string {
  const { name } = stageOf(injury);
  return injury.side === "neither" ? name : `${name} (${injury.side})`;
}

/** The same for every stage of one injury. */
export function keyOf({ name, side }: Injury): string {
  return `${name.toLowerCase()}/${side}`;
}

function describeEffect({ on, penalty }: InjuryStage["effects"][number]): string {
  return `${labelOf(on)} ${signed(-penalty)}${on === "speed" ? " ft" : ""}`;
}

export function describeEffects(injury: Injury): string {
  return stageOf(injury).effects.map(describeEffect).join(", ");
}
