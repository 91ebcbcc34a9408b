// What befalls a creature at once: damage, healing, a push, a drain.
import type { Step, StepOf } from "../../../../records/features/feature";
import type { Requirement } from "../../../../records/features/requirements";
import { type Clause, clause, damageSteps, itemsIn, predicate, type Reading } from "./reading";

function befall(reading: Reading, ...steps: Step[]): boolean {
  if (reading.isStanding) return false;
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

const BY_DAMAGE = "by an amount equal to the (?:{type} )?damage (?:taken|dealt)";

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
    "(?:takes? )?(?:an (?:extra|additional) )?{damage}(?: from the attack)?",
    (reading, [damage]) => !reading.during && befall(reading, ...damageSteps(damage)),
  ),
  predicate("(?:regains?|heals) {dice} hp", (reading, [amount = ""]) =>
    befall(reading, { kind: "heal", amount }),
  ),
  predicate("gains? {dice} temporary hp", (reading, [amount = ""]) =>
    befall(reading, { kind: "heal", amount, type: "temporary" }),
  ),
  predicate(
    "regains (?:a number of )?hp equal to (half )?(?:that amount|the (?:amount of )?(?:{type} )?damage(?: dealt| taken| T takes)?)",
    (reading, [half = "", type]) =>
      befall(reading, {
        kind: "heal",
        amount: half + (type ? dealt(type) : (drainOf(reading)?.amount ?? "damage")),
      }),
  ),
  predicate(
    "(?:is|be) (pushed|pulled)(?: up to| back)? {n} ft(?: straight)?(?: (?:away|back)(?: from {self})?| towards? {self})?",
    (reading, [way, feet]) =>
      befall(reading, { kind: "push", feet: Math.min(100, Number(feet)) * (way === "pulled" ? -1 : 1) }),
  ),
  clause(
    "@ (pushes|pulls) (?:T|it) (?:up to )?{n} ft(?: straight)? (?:away(?: from (?:itself|it))?|toward (?:itself|it))",
    (reading, [way, feet]) =>
      reading.add({ kind: "push", feet: Math.min(100, Number(feet)) * (way === "pulls" ? -1 : 1) }),
  ),
  predicate("dies?", (reading) => reading.save !== undefined && befall(reading, { kind: "kill" })),
  predicate("drops? to 0 hp", (reading) => befall(reading, { kind: "kill", toZero: true })),
  predicate("gains? (?:1|one) (?:exhaustion level|level of exhaustion)", (reading) =>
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
  clause("(?:this|the) reduction lasts until T finishes a long rest", lastDrain),
  clause("T dies if this (?:effect|attack) reduces its hp maximum to 0", lastDrain),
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
  clause("if this damage reduces T to 0 hp, T becomes stable", (reading) => {
    reading.guard = [{ kind: "health", of: "target", is: "down" }];
    reading.add({ kind: "stabilize" });
  }),
  clause("(?:T|a creature) dies (?:and turns to dust )?if reduced to 0 hp by this attack", (reading) =>
    reading.add({ kind: "kill", when: [{ kind: "health", of: "target", is: "down" }] }),
  ),
  clause(
    "when (?:@|an? [a-z]+ that) is (?:medium or larger|large or medium) (?:is|and is) subjected to {types} damage, it splits into two new [a-z]+ if it has at least {n} hp",
    (reading, [types, least]) => {
      const when: Requirement[] = [
        { kind: "involves", any: itemsIn(types) },
        { kind: "creature", of: "self", any: ["tiny", "small"], not: true },
        { kind: "hp-at-most", of: "self", amount: String(Number(least) - 1), not: true },
      ];
      // It is immune to both, so it answers the blow and not the wound.
      reading.on({ event: "before-damage", offer: "always", when }, [{ kind: "split", on: "self" }]);
    },
  ),
  clause(
    "each new [a-z]+ has hp equal to half the original [a-z]+'s, rounded down|new [a-z]+ are one size smaller than the original [a-z]+",
    ({ trigger }) => trigger?.steps[0]?.kind === "split",
  ),
];
