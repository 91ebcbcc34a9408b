// Swallowing, and the ways out again.
import type { ConditionStep, Step } from "../../records/features/feature";
import type { Passive } from "../../records/features/passives";
import { aimAt } from "./aims";
import { type Clause, clause, itemsIn, predicate } from "./clause";
import { during } from "./conditions";
import type { Reading } from "./reading";
import { holding, involves, NOT_ITS_SOURCE, not } from "./requirements";
import { named } from "./wording";

const SWALLOWED = "Swallowed";

function swallow(reading: Reading): ConditionStep {
  const passives: Passive[] = [
    { kind: "has", knack: "out-of-reach" },
    { kind: "prevents", what: ["attack"], when: [involves("attack"), NOT_ITS_SOURCE] },
  ];
  reading.subject = "target";
  reading.add({ kind: "end", conditions: ["grappled", "restrained"] });
  return reading.condition(SWALLOWED, { hold: true, together: "carried", passives });
}

const swallowedOf = ({ conditions }: Reading) =>
  [...conditions.keys()].find(({ name }) => name === SWALLOWED);
const PRONE: Step = { kind: "condition", on: "self", name: "prone" };

/** The one inside keeps count of the damage that it deals in a turn. */
function regurgitates(reading: Reading, [least = "", difficulty, save]: string[]): boolean {
  const inside = swallowedOf(reading);
  if (!inside) return false;
  const name = "damage from inside";
  const retch: Step = { kind: "save", on: "source", save, difficulty, works: [{ kind: "end" }] };
  reading.meanwhile(
    {
      event: "after-damage",
      ofSource: true,
      when: [{ kind: "own-turn" }],
      steps: [{ kind: "tally", on: "self", name, amount: "damage", thisTurn: true }],
    },
    inside,
  );
  reading.meanwhile(
    {
      event: "turn-end",
      when: [
        {
          kind: "at-most",
          of: "self",
          figure: `${name} count`,
          amount: String(Number(least) - 1),
          not: true,
        },
      ],
      steps: [retch],
    },
    inside,
  );
  return true;
}

export const SWALLOWING: Clause[] = [
  clause(
    "@ makes one {words} attack against (an? [a-z ]+ it is grappling)$",
    (reading, [words = "", whom = ""]) => {
      const weapon = named(reading.context.weapons, words);
      if (!weapon || !aimAt(reading, whom)) return false;
      const works: Step[] = [];
      reading.activity.range = weapon.feet;
      reading.add({ kind: "weapon-attack", weapon: weapon.name });
      reading.add({ kind: "if", when: [involves("hit")], steps: works });
      return reading.enter(works, true);
    },
  ),
  clause(
    "if the attack hits(?:, T takes the [a-z]+'s damage)?",
    ({ activity }) => activity.steps[0]?.kind === "weapon-attack",
  ),
  clause(
    "@ swallows (an? [a-z ]+ it is grappling)$",
    (reading, [whom = ""]) => aimAt(reading, whom) && swallow(reading),
  ),
  predicate(
    "(?:is|be) (?:also )?swallowed(?: by @)?(?:,? and (?:(?:the grapple|grappled) ends|(?:is )?no longer grappled))?|swallows T(?:, which is no longer grappled|,? and the grapple ends)?",
    (reading) => !reading.isStanding && swallow(reading),
  ),
  clause(
    "(?:while swallowed, )?{who} (?:isn't grappled but )?is ((?:blinded and )?restrained),(?: and)? (?:it )?has total cover against attacks and other effects outside @(?: \\([^()]*\\))?",
    (reading, [names]) => {
      if (!during(reading, "swallowed")) return false;
      for (const name of itemsIn(names)) reading.condition(name);
      return true;
    },
  ),
  clause("(?:@|an? [a-z]+) can have only one (?:target|creature) swallowed at a time", (reading) => {
    const inside = swallowedOf(reading);
    if (inside) reading.activity.when = [not(holding(reading.feature.name))];
    return inside !== undefined && !reading.trigger;
  }),
  clause(
    "if @ takes {n} damage or more on a single turn from (?:T|(?:a creature|creatures) inside it), {self} must succeed on a dc {n} {ability} save at the end of that turn or regurgitate (?:T|all swallowed creatures), (?:each of )?which falls? (?:prone in a space within \\d+ ft of {self}|in a space within \\d+ ft of @ (?:and is|with) prone)",
    regurgitates,
  ),
  clause(
    "if @ dies, (?:T|any swallowed creature) (?:is no longer restrained(?: by (?:it|@))?|no longer is restrained) and can escape from the corpse (?:by )?using \\d+ ft of movement, exiting (?:with )?prone",
    (reading) => {
      const inside = swallowedOf(reading);
      return inside !== undefined && reading.meanwhile({ event: "ends", steps: [PRONE] }, inside);
    },
  ),

  clause(
    "(?:while swallowing T, @ can't use {words}(?=, and)|it can't use {words} while it has a swallowed target)",
    (reading, [a, b]) => {
      const weapon = named(reading.context.weapons, a ?? b ?? "")?.name.toLowerCase();
      return (
        weapon !== undefined &&
        reading.always({ kind: "prevents", what: [weapon], when: [holding(reading.feature.name)] })
      );
    },
  ),
];
