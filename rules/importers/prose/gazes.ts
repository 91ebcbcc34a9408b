// A gaze that catches whoever starts a turn in sight of it, unless they look away.
import type { Passive } from "../../records/features/passives";
import { type Clause, clause } from "./clause";
import type { Reading } from "./reading";
import { ABLE, is, sees } from "./requirements";
import { beginSave } from "./saves";

/** Whoever is not surprised may look away, and so fights the gazer blind. */
function avertable({ trigger }: Reading): boolean {
  if (!trigger?.watch) return false;
  const gaze = trigger.steps.splice(0);
  const blind: Passive[] = [
    { kind: "disadvantage", to: ["attack"], when: [{ kind: "source" }] },
    { kind: "advantage", to: ["attacked"], when: [{ kind: "source" }] },
  ];
  // The first is the answer that Enter and the automatic player give.
  const options = [
    {
      name: "Looks away",
      steps: [
        {
          kind: "condition" as const,
          name: "Looking away",
          ends: "next-turn-start" as const,
          passives: blind,
        },
      ],
    },
    { name: "Meets the gaze", steps: gaze },
  ];
  trigger.steps.push({
    kind: "if",
    when: [is("target", "surprised")],
    steps: gaze,
    otherwise: [{ kind: "choose", options }],
  });
  return true;
}

export const GAZES: Clause[] = [
  clause(
    "(?:if|when) a creature (?:that can see @'s eyes )?starts its turn within {n} ft of @(?: and the two of them can see each other)?, @ can force (?:T|it) to make a dc {n} {ability} save if @ isn't incapacitated(?: and can see T)?",
    (reading, [feet, difficulty, ability]) => {
      reading.on({
        event: "turn-start",
        watch: { whom: "foes", feet: Number(feet) },
        when: [ABLE, sees("self"), sees("target")],
      });
      return beginSave(reading, ability, difficulty);
    },
  ),
  clause(
    "(?:unless surprised, a creature|a creature that isn't surprised) can avert its eyes to avoid the save at the start of its turn|unless T is surprised or [a-z@' ]+ is sudden, T can avert its eyes and avoid making the initial save",
    avertable,
  ),
  clause(
    "if (?:it|T) does so, it can't see @ until the start of its next turn, when it can avert its eyes again|if (?:it|T) looks at @ in the meantime, it must immediately make the save|until the start of its next turn, a creature that averts its eyes has disadvantage on attack rolls against @",
    ({ trigger }) => trigger?.steps[0]?.kind === "if",
  ),
];
