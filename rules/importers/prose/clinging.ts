// Creatures that latch on to their prey, and go where it goes.
import type { ConditionStep, Feature } from "../../records/features/feature";
import type { Requirement } from "../../records/features/requirements";
import { type Clause, clause } from "./clause";
import { during } from "./conditions";
import { END } from "./endings";
import { keepsTo } from "./holds";
import type { Reading } from "./reading";
import { HELD, holding, involves, not } from "./requirements";

const LATCHED_ON = "Latched on to";
const ATTACHED = "Attached";
const LATCHED: Requirement = { ...HELD, any: [LATCHED_ON] };
const LET_GO: Feature = { name: "Let go", activity: { cost: "free", aim: "self", steps: END } };

const isClinging = ({ main }: Reading) => main?.together === "clings";

/** The prey bears the hold, and the creature a condition that stops it. Each ends with the other. */
function cling(reading: Reading): ConditionStep {
  reading.subject = "target";
  const hold = reading.condition(LATCHED_ON, {
    hold: true,
    together: "clings",
    triggers: [
      { event: "declares", ofSource: true, when: [involves("let go")], steps: END },
      { event: "ends", steps: [{ kind: "end", on: "source", conditions: [ATTACHED] }] },
    ],
  });
  reading.add({
    kind: "condition",
    on: "self",
    when: [LATCHED],
    name: ATTACHED,
    passives: [{ kind: "prevents", what: ["movement"] }],
    triggers: [{ event: "turn-start", when: [not(holding(reading.feature.name))], steps: END }],
    grants: [LET_GO],
  });
  return hold;
}

export const CLINGING: Clause[] = [
  clause(
    "@ attaches(?: itself)? to (?:T|it)",
    (reading) => reading.context.section === "hit" && cling(reading),
  ),
  clause(
    "while attached, @ (?:doesn't attack|can't make [a-z]+ attacks)",
    (reading) =>
      isClinging(reading) &&
      reading.always({ kind: "prevents", what: ["attack"], when: [holding(reading.feature.name)] }),
  ),
  clause(
    "while attached(?: to (?:T|a target))?, @ can (?:make this attack only against T and|attack no other creature except T but|attack only T but) has advantage on (?:the|its) attack rolls?",
    (reading) => keepsTo(reading) && reading.always({ kind: "advantage", to: ["attack"], when: [LATCHED] }),
  ),
  clause(
    "(?:on its turn, )?@ can detach itself (?:from T )?by (?:spending|using) 5 ft of (?:its )?movement",
    isClinging,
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
  clause("while @ is attached(?=,)", (reading) => during(reading, LATCHED_ON.toLowerCase())),
  clause("it covers T, which is blinded and is suffocating while @ is attached in this way", (reading) => {
    reading.subject = "target";
    return isClinging(reading) && reading.add({ kind: "condition", name: "blinded", hold: true });
  }),
  clause(
    "(?:its|@'s) speed (?:also )?becomes 0, it can't benefit from any bonus to its speed, and it moves with T",
    isClinging,
  ),
  clause(
    "(?:(a creature can take an action to try to detach @ from itself)|T or a creature within 5 ft of it can take an action to try to detach @), doing so (?:with a successful|by succeeding on a) dc {n} {skill} check",
    (reading, [isAlone, difficulty, skill, ability = ""]) =>
      isClinging(reading) &&
      reading.lasts({
        escape: [skill ?? ability],
        difficulty: Number(difficulty),
        ...(!isAlone && { rousable: true }),
      }),
  ),
];
