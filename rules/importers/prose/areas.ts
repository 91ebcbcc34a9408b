// What an action leaves on the ground: a cloud that blinds, or ground that slows.
import { AREA_SHAPES } from "../../geometry";
import type { ZoneLook } from "../../records/features/zone-step";
import { type Clause, clause } from "./clause";
import type { Reading } from "./reading";
import { roundsIn } from "./wording";

const AREA = "(?:the|that|this|its) (?:area|cloud|smoke|fog|ground(?: in (?:the|that) area)?)";
const LOOKS: Record<string, ZoneLook> = { "heavily obscured": "smoke", "difficult terrain": "rough" };

function lay(reading: Reading, [look = "", count, unit]: string[]): boolean {
  const { activity, trigger, guard } = reading;
  if (trigger || guard.length > 0 || !AREA_SHAPES.some((shape) => shape === activity.aim)) return false;
  // Ground that is broken stays so, but a cloud with no end may have it told elsewhere.
  if (!count && look !== "difficult terrain") return false;
  const rounds = count && { rounds: roundsIn(count, unit) };
  activity.steps.push({ kind: "zone", look: LOOKS[look] ?? "rough", ...rounds });
  return true;
}

const hasZone = ({ activity }: Reading) => activity.steps.some(({ kind }) => kind === "zone");

export const AREAS: Clause[] = [
  clause(
    `${AREA} (?:is|becomes) (heavily obscured|difficult terrain)(?: for {count} (round|minute)s?|$)`,
    lay,
  ),
  clause(
    "(?:although|unless|or until) a (?:significant|strong) (?:current|wind) (?:can disperse|disperses) (?:it|the [a-z]+)$",
    hasZone,
  ),
];
