// Grapples.
import type { Step } from "../../records/features/feature";
import type { Passive } from "../../records/features/passives";
import type { Requirement } from "../../records/features/requirements";
import { type Clause, clause, predicate } from "./clause";
import { during } from "./conditions";
import type { Reading } from "./reading";
import { HELD, holding, involves, not } from "./requirements";
import { countOf, named } from "./wording";

/** A grapple that gives no escape DC has this one, plus the grappler's Athletics. */
const USUAL_ESCAPE = 10;

const escapeAt = (difficulty?: string) => ({
  escape: ["athletics", "acrobatics"],
  difficulty: Number(difficulty),
});

function grapple(reading: Reading, [difficulty]: string[]): boolean {
  if (reading.isStanding || Number.isNaN(Number(difficulty))) return false;
  reading.subject = "target";
  return Boolean(reading.condition("grappled", { hold: true, ...escapeAt(difficulty) }));
}

const grappleOf = ({ conditions }: Reading) => [...conditions.keys()].find(({ name }) => name === "grappled");

export function keepsTo(reading: Reading): boolean {
  if (reading.context.section !== "hit" || !reading.main?.hold) return false;
  const held = { ...HELD, any: [reading.main.name] };
  reading.always({ kind: "prevents", what: ["attack"], when: [holding(reading.feature.name), not(held)] });
  return true;
}

function limbs(reading: Reading, [count]: string[]): boolean {
  const step = grappleOf(reading);
  if (step) step.when = [...(step.when ?? []), not(holding(reading.feature.name, countOf(count)))];
  return step !== undefined;
}

const VERB =
  "(?:bite|constrict|smother|sting|claw|use (?:this attack|its [a-z]+(?: [a-z]+)?) (?:on|against)|make [a-z]+(?: [a-z]+)? attacks against)";

export const HOLDS: Clause[] = [
  predicate(
    "(?:(?:is|be|becomes?) )?(?:also )?grappled(?: by @)? \\((?:escape,? (?:dc )?{n}|dc {n}(?: to escape| escape)?)\\)(?: and (restrained)(?: until (?:the|this) grapple ends|(?=$|,)))?",
    (reading, [a, b = "", more]) =>
      grapple(reading, [a ?? b]) && (!more || (during(reading, "grappled") && reading.condition(more))),
  ),
  predicate("(?:is|be|becomes?) (?:also )?grappled(?: by @)?$", (reading) =>
    grapple(reading, [String(USUAL_ESCAPE + (reading.context.athletics ?? Number.NaN))]),
  ),
  clause("(?:the )?escape dc is {n}|\\(?escape dc {n}\\)?", (reading, found) => {
    const hold = grappleOf(reading);
    return hold !== undefined && Object.assign(hold, { difficulty: Number(found.find(Boolean)) });
  }),
  clause(
    "\\(escape dc {n}\\)",
    ({ last, main }, [difficulty]) =>
      main?.name === "restrained" && last === main && Object.assign(main, escapeAt(difficulty)),
  ),
  clause(
    "grappled creatures are restrained",
    (reading) => during(reading, "grappled") && reading.condition("restrained"),
  ),
  clause(
    "from one of {count} [a-z]+|@ has {count} [a-z]+, each of which can grapple (?:only )?one (?:target|creature)|{self} can (?:only )?(?:grapple (?:only |up to )?{count} (?:creature|target)s?|have (?:only |up to )?{count} (?:creature|target)s? grappled)(?: at (?:a|one) time| at once)?",
    (reading, found) => limbs(reading, found.filter(Boolean)),
  ),
  clause(
    "{self} can't (?:use|make) (?:this attack|its {words}|{words} attacks)(?: again)?$",
    (reading, [its, words = its]) => {
      const { during, context, feature } = reading;
      if (context.section !== "hit" || !during?.hold || (words && !named([feature], words))) return false;
      return reading.always({ kind: "prevents", what: ["attack"], when: [holding(feature.name)] });
    },
  ),
  clause("{self} can't (?:grapple|grab) another (?:target|creature)", (reading) => limbs(reading, ["one"])),
  clause("ability checks made to escape this grapple have disadvantage", (reading) => {
    const hold = grappleOf(reading);
    const sticky: Passive = { kind: "disadvantage", to: ["check"], when: [involves("escape")] };
    return hold !== undefined && Object.assign(hold, { passives: [...(hold.passives ?? []), sticky] });
  }),
  clause("from (?:all [a-z]+|both(?: of @'s(?: front)?)?) [a-z]+", (reading) => limbs(reading, ["one"])),
  clause(`{self} can't ${VERB} (?:another (?:target|creature)|other (?:targets|creatures))`, (reading) =>
    keepsTo(reading),
  ),
  clause(
    "@ can bite only T and has advantage on attack rolls to do so",
    (reading) => keepsTo(reading) && reading.always({ kind: "advantage", to: ["attack"], when: [HELD] }),
  ),
  clause("@ can automatically hit (?:T|it) with its [a-z]+", (reading) =>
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
    "as an action, a creature within 5 ft of @ can pull a creature out of it by succeeding on a dc {n} strength(?: \\(athletics\\))? check",
    (reading, [difficulty]) => {
      const hold = grappleOf(reading);
      return hold?.difficulty === Number(difficulty) && Object.assign(hold, { rousable: true });
    },
  ),
  clause(
    "(?:is )?(?:at risk of suffocating|suffocating|can't breathe)(?: unless it can breathe water)?",
    ({ main }) => main !== undefined,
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
