// Harm that comes again each turn: poison, fire and wounds.
import type { Step, Trigger } from "../../records/features/feature";
import { type Clause, clause, damageSteps, predicate } from "./clause";
import { during } from "./conditions";
import { END } from "./endings";
import type { Reading } from "./reading";
import { involves, WOUNDED } from "./requirements";

function eachTurn(reading: Reading, edge = "", whose = "", steps: Step[] = []): boolean {
  if (reading.isStanding || !reading.isAboutBearer || reading.guard.length > 0) return false;
  const event = edge === "end" ? "turn-end" : "turn-start";
  const own = steps.map((step): Step => ({ ...step, on: "self" }));
  const carrier =
    reading.during ??
    reading.unended.at(-1) ??
    (reading.endToCome ? undefined : reading.main) ??
    reading.carrier();
  reading.meanwhile({ event, ...(whose === "@'s" && { ofSource: true }), steps: own }, carrier);
  return true;
}

function startsBurning(reading: Reading) {
  const burns: Trigger = {
    event: "turn-start",
    steps: [{ kind: "damage", on: "self", amount: "1d4", type: "fire" }],
  };
  const steps: Step[] = [...END, { kind: "condition", name: "prone" }];
  const grants = [{ name: "Douse the fire", activity: { aim: "self" as const, steps } }];
  return !reading.isStanding && reading.condition("Burning", { triggers: [burns], grants });
}

const EACH_TURN = "at the (start|beginning|end) of (?:each of )?(its|T's|@'s) turns?";

export const ONGOING: Clause[] = [
  predicate(
    `(?:(?:takes?|taking|suffers?) (?:an (?:extra|additional) )?{damage}|loses? {dice} hp) ${EACH_TURN}(?: due to [a-z ]+$)?`,
    (reading, [damage, lost, edge, whose]) =>
      eachTurn(reading, edge, whose, damageSteps(damage ?? `${lost} damage`)),
  ),
  clause(
    `${EACH_TURN}, (?:T|each target grappled by it) (?:takes {damage}|loses {dice} hp(?: due to [a-z ]+$)?)`,
    (reading, [edge, whose, damage, lost]) =>
      reading.main !== undefined && eachTurn(reading, edge, whose, damageSteps(damage ?? `${lost} damage`)),
  ),
  predicate(
    "takes? (?:an (?:extra|additional) |another )?{damage} at the (start|beginning|end) of its next turn",
    (reading, [damage, edge]) => {
      if (reading.isStanding || reading.during || reading.subject !== "target") return false;
      const steps = [...damageSteps(damage).map((step): Step => ({ ...step, on: "self" })), ...END];
      const triggers: Trigger[] = [{ event: edge === "end" ? "turn-end" : "turn-start", steps }];
      return reading.condition(reading.feature.name, { ends: "rest", triggers });
    },
  ),
  predicate(
    "ignites?|catch(?:es)? (?:on )?fire",
    (reading) => !reading.isStanding && reading.condition("Burning", { rousable: true }),
  ),
  clause(
    "until (?:(?:(?:it|T) or )?(?:a|another) creature|someone|T) (?:takes|uses) an action to (?:douse|extinguish|put out) the (?:fire|flames)",
    (reading) => {
      if (reading.main?.name !== "Burning") return false;
      reading.main.grants = [{ name: "Douse the fire", activity: { aim: "self", steps: END } }];
      return during(reading, "burning");
    },
  ),
  predicate("starts burning", startsBurning),
  clause(
    "creatures and flammable objects in the emanation start burning",
    (reading) => reading.trigger?.steps[0]?.kind === "around" && startsBurning(reading),
  ),
  predicate(
    "receives an? (?:[a-z]+ )?wound(?: if it doesn't have one)?|(?:begins?|starts?) (?:bleeding|to bleed)",
    (reading) => !reading.isStanding && reading.condition(WOUNDED),
  ),
  clause(
    "the wound closes after 1 minute, after a spell restores hp to T, or after T or a creature within 5 ft of it takes an action to stanch the wound, doing so by succeeding on a dc {n} {skill} check",
    (reading, [difficulty, skill, ability = ""]) => {
      if (reading.main?.name !== WOUNDED) return false;
      reading.meanwhile({ event: "healed", when: [involves("magical")], steps: END }, reading.main);
      return reading.lasts({
        rounds: 10,
        rousable: true,
        escape: [skill ?? ability],
        difficulty: Number(difficulty),
      });
    },
  ),
];
