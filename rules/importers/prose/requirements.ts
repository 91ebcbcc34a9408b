// Short ways to write the requirements that sentences most often come to.
import { capitalised } from "../../basics/words";
import type { Requirement } from "../../records/features/requirements";

export type Of = "self" | "target";

/** The name of the condition that bleeding comes to. */
export const WOUNDED = "Wounded";

export const involves = (...any: string[]): Requirement => ({ kind: "involves", any });
export const is = (of: Of, ...any: string[]): Requirement => ({ kind: "condition", of, any });
export const not = (requirement: Requirement): Requirement => {
  const { not: was, ...rest } = requirement;
  return was ? rest : { ...rest, not: true };
};
export const HELD: Extract<Requirement, { kind: "condition" }> = {
  kind: "condition",
  of: "target",
  any: ["grappled"],
  mine: true,
};
export const sees = (of: Of): Requirement => ({ kind: "sees", of });
export const HELPLESS = ["paralyzed", "petrified", "stunned", "unconscious"];
export const ABLE = not(is("self", "incapacitated", ...HELPLESS));

/** Places that a map does not know of. The GM marks a creature as being in one. */
export const inPlace = (place: string, of: Of = "self") =>
  is(of, capitalised(place.replace("sun light", "sunlight")));

export const within = (feet = "5"): Requirement => ({ kind: "within", feet: Number(feet) });
export const NOT_ITSELF = not(within("0"));
export const inAir = (of: Of): Requirement => ({ kind: "creature", of, any: ["in the air"] });
export const NOT_ITS_SOURCE: Requirement = { kind: "source", not: true };

/** It holds at least so many creatures with the feature of this name. */
export const holding = (feature: string, least = 1): Requirement => ({ kind: "holds", least, feature });
