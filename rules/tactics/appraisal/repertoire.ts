/** The rarer things that a kind of creature can do. They are looked for once, so that a turn costs nothing more without them. */
import { costIfOpen } from "../../engine/actions/offers";
import type { Action } from "../../engine/core/action";

import { isLimited } from "../../engine/features/resources";
import { FEET_PER_CELL } from "../../geometry";
import type { Step, StepOf } from "../../records/features/feature";
import { partsOf } from "./duel";

import type { Kind } from "./kind";
import { picksOf, planIn, stepsOf, type Way, waysOf } from "./ways";

export type WayWith<Name extends Step["kind"]> = Way & { step: StepOf<Name> };

export interface Repertoire {
  teleports: WayWith<"teleport">[];
  summons: WayWith<"summon">[];
  dispels: WayWith<"dispel">[];
  /** Forms with HP of their own, which it can take on itself. Each has the form that its card proposes. */
  forms: WayWith<"transform">[];
  pulls: WayWith<"push">[];
  /** Only if that takes no action. */
  disengage?: Action;
}

/** The ways to use its features that do this and nothing else. An aura is aimed at oneself. */
function waysWith<Name extends Step["kind"]>(kind: Kind, name: Name, aim = "area"): WayWith<Name>[] {
  const isNamed = (step: Step): step is StepOf<Name> => step.kind === name;
  return kind
    .actions()
    .filter(({ target = "self" }) => target === aim)
    .flatMap(waysOf)
    .flatMap((way) => {
      const [step, ...others] = stepsOf(way).filter((each) => each.kind !== "by-hand");
      return step && isNamed(step) && others.length === 0 ? { ...way, step } : [];
    });
}

export function repertoireOf(kind: Kind): Repertoire {
  const duel = kind.duelAt(FEET_PER_CELL);
  const isFree = ({ id }: Action) => costIfOpen(duel, partsOf(duel).actor, id) === 0;
  return {
    // One that is free has terms that only the GM can check, as a dryad needs a tree.
    teleports: waysWith(kind, "teleport").filter(
      ({ step, action }) => !step.company && action.feature?.activity?.cost !== "free",
    ),
    // So has one without a limit, as a wraith needs a corpse.
    summons: waysWith(kind, "summon").filter(({ action: { feature } }) => feature && isLimited(feature)),
    dispels: waysWith(kind, "dispel"),
    forms: waysWith(kind, "transform", "self")
      .filter(({ step }) => step.formHp)
      .map((way) => ({ ...way, choices: picksOf(planIn(duel, way)) })),
    pulls: waysWith(kind, "push", "self").filter(({ step }) => step.feet < 0),
    disengage: kind.actions().find((action) => action.serves === "disengaging" && isFree(action)),
  };
}
