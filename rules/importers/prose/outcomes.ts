// What befalls a creature at once: damage, healing, a push, a drain.
import type { Step, StepOf } from "../../records/features/feature";
import type { Requirement } from "../../records/features/requirements";
import { PUSH } from "../../records/features/terms";
import { type Clause, clause, damageSteps, itemsIn, predicate } from "./clause";
import type { Reading } from "./reading";

function befall(reading: Reading, ...steps: Step[]): boolean {
  // What befalls it "while poisoned" has a moment of its own.
  if (reading.isStanding || reading.during) return false;
  for (const step of steps) reading.befalls(step);
  return true;
}

const dealt = (type?: string) => (type ? `${type} damage` : "damage");
const lastDrain = (reading: Reading) => drainOf(reading) !== undefined;

function drain(reading: Reading, [type]: string[]): boolean {
  reading.subject = "target";
  return befall(reading, { kind: "drain", amount: dealt(type) });
}

function drainOf({ into, save, aroundSave }: Reading): StepOf<"drain"> | undefined {
  return [...into, ...aroundSave, ...(save?.works ?? [])].find((step) => step.kind === "drain");
}

const push = (feet: string | undefined, isPull: boolean): Step => ({
  kind: "push",
  feet: Math.min(PUSH.max, Number(feet)) * (isPull ? -1 : 1),
});

const BY_DAMAGE =
  "by (?:(?:an|the) amount equal to |the amount of )?(?:the )?(?:{type} )?damage (?:taken|dealt|it takes)";

const CURES: Record<string, string> = {
  curse: "cursed",
  disease: "diseased",
  poison: "poisoned",
  blindness: "blinded",
  deafness: "deafened",
};

/** A victim who drops is left stable, poisoned and paralyzed. */
function venomOnZero(reading: Reading): void {
  const lasting = (name: string): Step => ({ kind: "condition", name, ends: "rest" });
  const steps = [{ kind: "stabilize" as const }, lasting("poisoned"), lasting("paralyzed")];
  const isDown: Requirement = { kind: "health", of: "target", is: "down" };
  const byPoison: Requirement = {
    kind: "at-most",
    of: "self",
    figure: "poison damage",
    amount: "0",
    not: true,
  };
  reading.add({ kind: "if", when: reading.save ? [isDown, byPoison] : [isDown], steps });
}

export const OUTCOMES: Clause[] = [
  predicate(
    "(?:(?:takes?|suffers?) )?(?:an (?:extra|additional) )?{damage}(?: from the attack)?",
    (reading, [damage]) => befall(reading, ...damageSteps(damage)),
  ),
  clause(
    "(?:(?:{self} )?(?:can deal|deals) {damage} to (?:T|the attacker)|dealing {damage}(?: to (?:it|T))?(?=$|,| and))",
    (reading, found) => {
      const damage = found.find(Boolean);
      const isAimed = reading.activity.aim === "foe" && !reading.save && reading.subject === "target";
      if (reading.trigger ? reading.trigger.event !== "was-hit" : !isAimed) return false;
      reading.subject = "target";
      return befall(reading, ...damageSteps(damage));
    },
  ),
  clause(
    "(?:which regains|restores|restoring|healing it for) {dice} hp(?: to (?:it|T))?",
    (reading, [amount = ""]) =>
      reading.activity.aim !== undefined &&
      reading.subject === "target" &&
      befall(reading, { kind: "heal", amount }),
  ),
  predicate(
    "(?:(?:can )?regains?|(?:can )?heals?(?: itself)?(?: for)?|recovers) {dice} hp",
    (reading, [amount = ""]) => befall(reading, { kind: "heal", amount }),
  ),
  predicate("(?:can )?gains? {dice} temporary hp", (reading, [amount = ""]) =>
    befall(reading, { kind: "heal", amount, type: "temporary" }),
  ),
  predicate(
    "(?:regains|heals(?: for)?|gains) (?:a number of |an amount of )?(temporary )?(?:hp equal to |(?<=heals for ))(half )?(?:of )?(?:that amount|the same amount|(?:the|that) (?:amount of )?(?:{type} )?damage(?: dealt| taken| T takes| it deals)?)",
    (reading, [temporary, half = "", type]) =>
      befall(reading, {
        kind: "heal",
        amount: half + (type ? dealt(type) : (drainOf(reading)?.amount ?? "damage")),
        ...(temporary && { type: "temporary" }),
      }),
  ),
  predicate(
    "(?:(?:is|are|be|being) (?:also )?)?(pushed|pulled|knocked(?= back| \\d))(?: back(?:wards?)?| away| in a straight line)?(?: up to)? {n} ft(?: straight| directly)?(?: (away|back(?:wards?)?)(?: from {self})?| (towards?|closer to) {self})?",
    (reading, [way, feet, away, toward]) =>
      reading.subject === "target" &&
      befall(reading, push(feet, Boolean(toward) || (way === "pulled" && !away))),
  ),
  clause(
    "@ (?:can )?(push(?:es)?|pulls?|moves) (?:T|it) (?:up to )?{n} ft(?: straight)?(?: (away|back|towards?|closer)(?: from| to)?(?: itself| it| @)?)?",
    (reading, [verb = "", feet, way = verb]) =>
      way !== "moves" && reading.add(push(feet, /^(?:toward|closer|pull)/.test(way))),
  ),
  predicate(
    "dies?",
    (reading) =>
      (reading.save !== undefined || reading.guard.length > 0) &&
      reading.subject === "target" &&
      befall(reading, { kind: "kill" }),
  ),
  predicate("(?:drops? (?:its|one) weapon|is disarmed|be disarmed)(?: it is holding)?", (reading) =>
    befall(reading, { kind: "disarm" }),
  ),
  clause("@ (?:then )?(?:dies|is destroyed)(?:, (?:becoming|leaving) [a-z ]+)?$", (reading) => {
    if (reading.trigger || reading.activity.steps.length === 0 || reading.into !== reading.activity.steps)
      return false;
    return reading.add({ kind: "kill", on: "self" });
  }),
  predicate("loses? (?:its )?concentration", (reading) =>
    befall(reading, { kind: "end", conditions: ["concentrating"] }),
  ),
  predicate("drops? to 0 hp", (reading) => befall(reading, { kind: "kill", toZero: true })),
  predicate("(?:gains?|suffers?) (?:1|one|a) (?:exhaustion level|level of exhaustion)", (reading) =>
    befall(reading, { kind: "condition", name: "exhaustion" }),
  ),
  predicate("is freed from any ((?:curse|disease|poison|blindness|deafness|,| |or)+)$", (reading, [list]) =>
    befall(reading, { kind: "end", conditions: itemsIn(list).map((each) => CURES[each] ?? each) }),
  ),
  clause("the touch removes all diseases and neutralizes all poisons afflicting T", (reading) =>
    befall(reading, { kind: "end", conditions: ["diseased", "poisoned"] }),
  ),
  clause("if T dies(?=,)", (reading) => {
    const works = reading.save?.works;
    return works?.at(-1)?.kind === "kill" && reading.enter(works);
  }),

  clause(`(?:have )?(?:T's|its) hp maximum (?:is reduced|reduced|decreases) ${BY_DAMAGE}`, drain),
  clause("(?:T's|its) hp maximum (?:is reduced|decreases) by {dice}(?=$|,)", (reading, [amount = ""]) =>
    reading.add({ kind: "drain", amount }),
  ),
  clause(
    "(?:(?:this|the) reduction lasts )?until (?:T|it) (?:finishes|completes|takes) a long rest",
    (reading) => lastDrain(reading) && reading.unended.length === 0,
  ),
  clause(
    "T dies if (?:this(?: effect| attack)? reduces its hp maximum|its hp maximum is reduced) to 0",
    lastDrain,
  ),
  clause(
    "the reduction lasts until removed by the greater restoration spell or (?:other|similar) magic",
    (reading) => {
      const step = drainOf(reading);
      return step !== undefined && Object.assign(step, { forGood: true });
    },
  ),
  clause(
    "(?:if the poison damage reduces T to 0 hp, T|a creature reduced to 0 hp by [a-z@ ]+) is stable but poisoned for 1 hour, even after regaining hp, and (?:is )?paralyzed while poisoned in this way",
    venomOnZero,
  ),
  clause(
    "if (?:this damage reduces T to 0 hp|T is reduced to 0 hp by this attack), T becomes stable",
    (reading) => {
      reading.guard = [{ kind: "health", of: "target", is: "down" }];
      reading.add({ kind: "stabilize" });
    },
  ),
  clause(
    "(?:T|a creature) dies (?:and turns to dust )?if (?:it is )?reduced to 0 hp by this (?:attack|damage)|a creature (?:that is )?reduced to 0 hp by this (?:attack|damage) dies$",
    (reading) => {
      // Half the damage, on a success, kills as well.
      const isHalved = reading.save?.works?.some((step) => step.kind === "damage" && step.half);
      if (reading.save?.works) reading.enter(isHalved ? reading.aroundSave : reading.save.works);
      reading.add({ kind: "kill", when: [{ kind: "health", of: "target", is: "down" }] });
    },
  ),
];
