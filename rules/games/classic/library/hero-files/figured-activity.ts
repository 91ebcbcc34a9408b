import { parseFormula } from "../../../../engine/dice/formula";
import type { Activity, Step } from "../../../../records/features/feature";
import { type Ability, DAMAGE_TYPES } from "../../terms";

interface Figures {
  range?: number;
  shape: string;
  size?: number;
  isAttack: boolean;
  save?: Ability;
  difficulty?: number;
  damage?: { amount: string; type: string };
  half: boolean;
  isCantrip: boolean;
}

/** The attack or the save, and its damage, of something that is not in stock but whose file holds its figures. */
export function activityFrom({
  range,
  shape,
  size,
  isAttack,
  save,
  difficulty,
  damage,
  half,
  isCantrip,
}: Figures): Activity | undefined {
  const type = DAMAGE_TYPES.find((each) => each === damage?.type);
  if (!damage || !type || !parseFormula(damage.amount) || !(isAttack || save)) return undefined;
  const harm: Step = { kind: "damage", amount: damage.amount, type, ...(isCantrip && { cantrip: true }) };
  const reach = range ? { range } : {};
  if (isAttack) return { aim: "foe", ...reach, steps: [{ kind: "attack", works: [harm] }] };
  const steps: Step[] = [
    { kind: "save", save, ...(difficulty && { difficulty: String(difficulty) }), works: [{ ...harm, half }] },
  ];
  if (!size) return { aim: "foe", ...reach, steps };
  const aim = (["cone", "line"] as const).find((each) => each === shape.toLowerCase()) ?? "burst";
  return {
    aim,
    ...reach,
    size: /cube|square/i.test(shape) ? Math.max(5, Math.round(size / 10) * 5) : size,
    steps,
  };
}
