// A condition with a name of the GM's own comes with a line to fill in, since most of them change the roll to hit.
import { stockCondition } from "../../../../rules/engine/features/conditions";
import type { Step } from "../../../../rules/records/features/feature";
import type { Passive } from "../../../../rules/records/features/passives";
import { state } from "../../store";

const BLANK: Passive = { kind: "bonus", to: ["attack"], amount: "0" };

export function withoutBlankEffect<Any extends Step>(step: Any): Any {
  if (step.kind !== "condition") return step;
  const passives = step.passives?.filter((each) => each.kind !== "bonus" || each.amount !== "0");
  return { ...step, passives: passives?.length ? passives : undefined };
}

/** The blank line comes and goes as the name changes from what it was `before`. */
export function withBlankEffect<Any extends Step>(step: Any, before?: Step): Any {
  if (step.kind !== "condition" || (before?.kind === "condition" && before.name === step.name)) return step;
  if (stockCondition(state.peek(), step.name.trim())) return withoutBlankEffect(step);
  return step.passives?.length || step.triggers?.length ? step : { ...step, passives: [BLANK] };
}
