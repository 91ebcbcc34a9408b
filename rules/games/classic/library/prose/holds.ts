// Grapples, swallowing and clinging.
import type { ConditionStep, Step } from "../../../../records/features/feature";
import type { Passive } from "../../../../records/features/passives";
import type { Requirement } from "../../../../records/features/requirements";
import { aimAt } from "./aims";
import { during } from "./conditions";
import { type Clause, clause, itemsIn, predicate, type Reading } from "./reading";
import { HELD, involves, not } from "./situations";
import { countOf, named } from "./wording";

const NOT_ITS_HOLDER: Requirement = { kind: "source", not: true };
const SWALLOWED = "Swallowed";

function grapple(reading: Reading, [difficulty]: string[]): boolean {
  if (reading.isStanding) return false;
  reading.subject = "target";
  const way = { escape: ["athletics", "acrobatics"], difficulty: Number(difficulty) };
  return Boolean(reading.condition("grappled", { hold: true, ...way }));
}

const grappleOf = ({ conditions }: Reading) => [...conditions.keys()].find(({ name }) => name === "grappled");
const holding = ({ feature }: Reading, least = 1): Requirement => ({
  kind: "holds",
  least,
  feature: feature.name,
});

function keepsTo(reading: Reading, held: Requirement = HELD): boolean {
  if (reading.context.section !== "hit" || !reading.main?.hold) return false;
  reading.always({ kind: "prevents", what: ["attack"], when: [holding(reading), not(held)] });
  return true;
}

function limbs(reading: Reading, [count]: string[]): boolean {
  const step = grappleOf(reading);
  if (step) step.when = [...(step.when ?? []), not(holding(reading, countOf(count)))];
  return step !== undefined;
}

function swallow(reading: Reading): ConditionStep {
  const passives: Passive[] = [
    { kind: "has", knack: "out-of-reach", when: [NOT_ITS_HOLDER] },
    { kind: "prevents", what: ["attack"], when: [involves("attack"), NOT_ITS_HOLDER] },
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

function cling(reading: Reading): ConditionStep {
  reading.subject = "target";
  return reading.condition("Latched on to", { hold: true, together: "clings" });
}

const LATCHED: Requirement = { ...HELD, any: ["Latched on to"] };
const VERB =
  "(?:bite|constrict|smother|use (?:its|the same|this) [a-z]+ on|make [a-z]+ attacks against|use this attack on)";

export const HOLDS: Clause[] = [
  predicate(
    "(?:is|be) (?:also )?grappled \\(escape dc {n}\\)(?: and (restrained) until (?:the|this) grapple ends)?",
    (reading, [difficulty = "", more]) =>
      grapple(reading, [difficulty]) && (!more || (during(reading, "grappled") && reading.condition(more))),
  ),
  clause(
    "from one of {count} [a-z]+|@ has {count} [a-z]+, each of which can grapple (?:only )?one target",
    (reading, [a, b]) => limbs(reading, [a ?? b ?? ""]),
  ),
  clause("from (?:all [a-z]+|both(?: of @'s(?: front)?)?) [a-z]+", (reading) => limbs(reading, ["one"])),
  clause(`@ can't ${VERB} (?:another target|other targets)`, (reading) => keepsTo(reading)),
  clause(
    "@ can bite only T and has advantage on attack rolls to do so",
    (reading) => keepsTo(reading) && reading.always({ kind: "advantage", to: ["attack"], when: [HELD] }),
  ),
  clause("@ can automatically hit T with its [a-z]+", (reading) =>
    reading.also({ event: "would-miss", when: [HELD], steps: [{ kind: "succeed" }] }),
  ),
  clause("can't be targeted by @'s {words}$", (reading, [words = ""]) => {
    const weapon = named(reading.context.weapons, words)?.name.toLowerCase();
    return (
      weapon !== undefined &&
      reading.has({ kind: "has", knack: "out-of-reach", when: [{ kind: "source" }, involves(weapon)] })
    );
  }),
  clause(
    "(?:is )?(?:unable to breathe(?: unless it can breathe water)?|at risk of suffocating|suffocating)|can't breathe",
    ({ main }) => main !== undefined,
  ),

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
    "(?:is|be) (?:also )?swallowed(?: by @)?(?:,? and (?:the grapple|grappled) ends)?",
    (reading) => !reading.isStanding && swallow(reading),
  ),
  clause(
    "(?:while swallowed, )?T (?:isn't grappled but )?is (blinded and restrained),(?: and)? (?:it )?has total cover against attacks and other effects outside @",
    (reading, [names]) => {
      if (!during(reading, "swallowed")) return false;
      for (const name of itemsIn(names)) reading.condition(name);
      return true;
    },
  ),
  clause("(?:@|an? [a-z]+) can have only one (?:target|creature) swallowed at a time", (reading) => {
    const inside = swallowedOf(reading);
    if (inside) reading.activity.when = [not(holding(reading))];
    return inside !== undefined && !reading.trigger;
  }),
  clause(
    "if @ takes {n} damage or more on a single turn from (?:T|a creature inside it), @ must succeed on a dc {n} {ability} save at the end of that turn or regurgitate (?:T|all swallowed creatures), (?:each of )?which falls? (?:prone in a space within 10 ft of @|in a space within \\d+ ft of @ and is prone)",
    regurgitates,
  ),
  clause(
    "if @ dies, (?:T|any swallowed creature) (?:is no longer restrained(?: by it)?|no longer is restrained) and can escape from the corpse (?:by )?using \\d+ ft of movement, exiting (?:with )?prone",
    (reading) => {
      const inside = swallowedOf(reading);
      return inside !== undefined && reading.meanwhile({ event: "ends", steps: [PRONE] }, inside);
    },
  ),

  clause("@ attaches to (?:T|it)", (reading) => reading.context.section === "hit" && cling(reading)),
  clause(
    "while attached, @ (?:doesn't attack|can't make [a-z]+ attacks)",
    (reading) =>
      reading.main?.together === "clings" &&
      reading.always({ kind: "prevents", what: ["attack"], when: [holding(reading)] }),
  ),
  clause(
    "while attached(?: to T)?, @ can (?:make this attack only against T and|attack no other creature except T but|attack only T but) has advantage on (?:the|its) attack rolls?",
    (reading) =>
      keepsTo(reading, LATCHED) && reading.always({ kind: "advantage", to: ["attack"], when: [LATCHED] }),
  ),
  clause(
    "(?:on its turn, )?@ can detach itself (?:from T )?by (?:spending|using) 5 ft of (?:its )?movement",
    ({ main }) => main?.together === "clings",
  ),
  clause(
    "(?:a creature, including T,|T or a creature within 5 ft of it) can (?:use its action to detach @|detach @ as an action)$",
    ({ main }) => {
      const grants = [
        { name: "Pull it off", activity: { aim: "self" as const, steps: [{ kind: "end" as const }] } },
      ];
      return main?.together === "clings" && Object.assign(main, { rousable: true, grants });
    },
  ),
  clause(
    "(?:while swallowing T, @ can't use {words}(?=, and)|it can't use {words} while it has a swallowed target)",
    (reading, [a, b]) => {
      const weapon = named(reading.context.weapons, a ?? b ?? "")?.name.toLowerCase();
      return (
        weapon !== undefined && reading.always({ kind: "prevents", what: [weapon], when: [holding(reading)] })
      );
    },
  ),
  clause(
    "while (?:it is grappling|attached to) a creature, @ takes only half the damage dealt to it(?: \\(rounded down\\))?[,.] and T(?: grappled by @)? takes the other half",
    (reading) => {
      const held: Requirement = { ...HELD, any: ["grappled", "Latched on to"] };
      const shared: Step = {
        kind: "around",
        on: "self",
        whom: "anyone",
        feet: 5,
        steps: [{ kind: "damage", when: [held], amount: "half damage" }],
      };
      reading.on({ event: "before-damage", when: [{ kind: "holds", least: 1 }] }, [
        shared,
        { kind: "reduce-damage" },
      ]);
    },
  ),
];
