import { capitalised, counted } from "../../../basics/words";
import { signed } from "../../../engine/dice/dice";
import type { Table } from "../../../engine/forms/summary";

import type { Injury, InjuryStage } from "../sheet/injury-record";
import { HANDICAPS, type HandicapKind, labelOf } from "../terms";
import { type InjuryTable, rowsOf } from "./table";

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

const WORDS: Record<HandicapKind, (amount: number) => string> = {
  shield: () => "cannot raise a shield",
  reactions: () => "no reactions",
  techniques: () => "no techniques",
  shooting: () => "cannot shoot or throw",
  spells: () => "cannot cast spells",
  grappling: () => "cannot Trip or Grapple",
  charging: () => "cannot charge",
  stamina: (most) => `at most ${counted(most, "attack")} a turn`,
  sight: (dc) => `a flat DC ${dc} for each Strike`,
  hearing: () => "off-guard from behind",
  grip: () => "drops the weapon on a critical miss",
  balance: () => "falls prone on a critical miss",
  exertion: (damage) => `${damage} damage for a turn with more than a Step`,
  nerve: (value) => `frightened ${value} when hurt`,
};

export function describeEffect({ on, penalty }: InjuryStage["effects"][number]): string {
  const handicap = HANDICAPS.find((kind) => kind === on);
  if (handicap) return WORDS[handicap](penalty);
  return `${labelOf(on)} ${signed(-penalty)}${on === "speed" ? " ft" : ""}`;
}

export function describeEffects(injury: Injury): string {
  return capitalised(stageOf(injury).effects.map(describeEffect).join(", "));
}

/** "Fortitude DC 15". */
export function describeRecovery(injury: Injury): string {
  return `${labelOf(injury.save)} DC ${stageOf(injury).prognosis}`;
}

function describeTotals(from: number, next: number | undefined): string {
  if (next === undefined) return `${from}+`;
  return next === from + 1 ? String(from) : `${from}–${next - 1}`;
}

export function tableOf(table: InjuryTable): Table {
  const rows = rowsOf(table).map(({ track, from, stage }, index, all) => {
    const injury: Injury = { ...track, stage, side: "neither" };
    return [
      describeTotals(from, all[index + 1]?.from),
      nameOfInjury(injury),
      describeEffects(injury),
      describeRecovery(injury),
      track.stages[stage]?.name ?? "",
    ];
  });
  const columns = ["Total", "Injury", "Effect", "Recovery", "Worsens to"];
  return { title: `${labelOf(table.type)} injuries`, columns, rows };
}
