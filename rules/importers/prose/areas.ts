// What an action leaves in its area: a cloud that blinds or harms, or ground that slows.
import { AREA_SHAPES } from "../../geometry";
import type { StepOf } from "../../records/features/feature";
import { ROUNDS } from "../../records/features/terms";
import type { ZoneMoment } from "../../records/features/zone-step";
import { type Clause, clause } from "./clause";
import type { Reading } from "./reading";
import { roundsIn } from "./wording";

const AREA =
  "(?:the|that|this|its) (?:area|cloud|smoke|fog|mist|gas|sphere|spores|ink|ground(?: in (?:the|that) area)?)";
const STAYS = "(?:lasts?|remains?|persists?|lingers?)(?= for| until)";
const WIND = "(?:an? )?(?:significant|strong|moderate) (?:current|wind)";

/** Undefined unless the action has an area for it to lie in. */
function zoneOf(reading: Reading): StepOf<"zone"> | undefined {
  const { activity, trigger, guard } = reading;
  if (trigger || guard.length > 0 || !AREA_SHAPES.some((shape) => shape === activity.aim)) return undefined;
  reading.zone ??= { kind: "zone", look: "haze" };
  return reading.zone;
}

/** Ground that is broken stays so, but a cloud must have an end, and must do something until then. */
export const isToldInFull = ({ look, rounds, steps }: StepOf<"zone">): boolean =>
  (look === "rough" || rounds !== undefined) && (look !== "haze" || steps !== undefined);

function lay(reading: Reading, [look]: string[]): boolean {
  const zone = zoneOf(reading);
  if (!zone || (look && zone.look !== "haze")) return false;
  if (look) zone.look = look === "heavily obscured" ? "smoke" : "rough";
  reading.last = zone;
  return true;
}

function befallsThoseIn(reading: Reading, [enters, edge]: string[]): boolean {
  const zone = zoneOf(reading);
  if (!zone || zone.steps) return false;
  const moments: ZoneMoment[] = [edge === "end" ? "turn-end" : "turn-start"];
  if (enters) moments.push("enters");
  zone.steps = [];
  zone.moments = moments;
  reading.enter(zone.steps, true);
  reading.subject = "target";
  return true;
}

export const AREAS: Clause[] = [
  clause(`${AREA} (?:is|becomes) (?:(heavily obscured|difficult terrain)|lightly obscured)`, lay),
  clause(`${AREA} ${STAYS}`, lay),
  clause(`(?:it )?${STAYS}`, (reading) => reading.zone !== undefined && !reading.main && lay(reading, [])),
  clause(
    "for {count} (round|minute)s?|until the (start|end) of (?:@'s|its) next turn",
    ({ zone, last }, [count, unit, edge]) => {
      const rounds = edge ? 1 : Math.min(ROUNDS.max, roundsIn(count, unit));
      return (
        zone !== undefined &&
        last === zone &&
        Object.assign(zone, { rounds }, edge === "end" && { untilTurnEnd: true })
      );
    },
  ),
  clause(
    `(?:an?|any|each) creature that (enters ${AREA}(?: for the first time on a turn)? or )?(start|end)s its turn (?:there|(?:with)?in ${AREA})(?= must| takes| makes)`,
    befallsThoseIn,
  ),
  clause(
    `(?:although|unless|or until) (?:${WIND} (?:can disperse|disperses) (?:it|the [a-z]+)|(?:it is )?dispersed by ${WIND})$|(?:${WIND}|a wind of moderate or greater speed(?: \\([^()]*\\))?) (?:can disperse|disperses) (?:it|the [a-z]+)$`,
    ({ zone }) => zone !== undefined,
  ),
];
