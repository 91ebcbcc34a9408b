// What ends a condition before its time: a wound, a cure, a deed of its bearer's or of someone beside it.
import type { ConditionStep, Step, Trigger } from "../../records/features/feature";
import { type Clause, clause, itemsIn } from "./clause";
import type { Reading } from "./reading";
import { involves } from "./requirements";

export const END: Step[] = [{ kind: "end" }];

type Ending = (condition: ConditionStep, found: string[], reading: Reading) => unknown;

/** A sleep that hangs on a poison ends by itself, and leaves the poison. */
function endsOn(condition: ConditionStep, head: Omit<Trigger, "steps">): void {
  const steps: Step[] =
    condition.name === "unconscious" ? [{ kind: "end", on: "self", conditions: ["unconscious"] }] : [...END];
  condition.triggers = [...(condition.triggers ?? []), { ...head, steps }];
}

const SOMEONE =
  "(?:someone|(?:another|an?y?) creature(?: within 5 ft of (?:it|T))?|an ally|(?:T|it) or (?:another|a) creature(?: within 5 ft of it)?)";
const SPENDS_ACTION = `${SOMEONE} (?:uses|takes|spends) (?:an|its) action to`;
const CHECK = "an? (?:successful )?dc {n} {skill}(?: or {skill})? check";
const CURING_MAGIC =
  "(?:magic such as )?(?:the |a )?(?:(?:lesser|greater) restoration|remove curse)(?: spell)?(?:,? or (?:a )?(?:similar|other|comparable) (?:magic|spell|effect))?";

function endsOnCheck(condition: ConditionStep, [difficulty, ...ways]: string[], byAnother: boolean): void {
  const check = { escape: ways.filter(Boolean), difficulty: Number(difficulty) };
  Object.assign(condition, check, byAnother && { rousable: true });
}

/** What may follow "until" or "the effect ends if". */
const ENDINGS: [string, Ending][] = [
  [
    "(?:{who} )?takes (?:{types} )?damage",
    (condition, [types]) =>
      endsOn(condition, { event: "after-damage", when: types ? [involves(...itemsIn(types))] : [] }),
  ],
  [
    "@ or (?:its allies|any of its allies|its companions) (?:harms?|damages?|deals? damage to) (?:it|T)",
    (condition) => endsOn(condition, { event: "after-damage", when: [{ kind: "source", side: true }] }),
  ],
  [
    "(?:{who} )?(?:receives (?:any )?(magical )?healing|is healed|regains (?:any |at least 1 )?hp)",
    (condition, [magical]) =>
      endsOn(condition, { event: "healed", when: magical ? [involves("magical")] : [] }),
  ],
  [
    "(?:it|(@)) (?:attacks|makes an attack(?: roll)?)(,? (?:or )?casts a spell)?",
    (condition, [isUser, casts]) => {
      if (isUser && condition.on !== "self") return false;
      endsOn(condition, { event: "has-rolled", when: [involves("attack")] });
      if (casts) endsOn(condition, { event: "declares", when: [involves("spell")] });
      return true;
    },
  ],
  [
    "(?:it|(@)) (?:is (?:knocked )?|falls |becomes )(incapacitated|unconscious)",
    (condition, [isUser, state]) =>
      (!isUser || condition.on === "self") &&
      Object.assign(condition, { until: state === "unconscious" ? "unconscious" : "incapacitated" }),
  ],
  [
    "@ (?:dies|is destroyed)(?: or (?:until it )?is on a different plane of existence from T)?",
    (condition) => {
      condition.ends ??= "rest";
      endsOn(condition, { event: "dies", ofSource: true });
    },
  ],
  [
    `${SPENDS_ACTION} (?:wake (?:it|T)(?: up)?|(?:shake|slap)(?: or (?:shake|slap))? (?:it|T) awake)`,
    (condition) => condition.name === "unconscious" && Object.assign(condition, { rousable: true }),
  ],
  [
    `${SPENDS_ACTION} (?:make|succeed on|(?:stanch|staunch|stop|bind) the (?:wound|bleeding) with) ${CHECK}`,
    (condition, found) => endsOnCheck(condition, found, true),
  ],
  [
    `(?:(?:it|T|the (?:poison|disease|curse)) is )?(?:cured|removed|lifted|freed(?= by))(?: (?:by|with) ${CURING_MAGIC})?|${CURING_MAGIC} removes the [a-z]+`,
    // A cure knows a condition by its name, so it could not lift one that is named for its feature.
    (condition, _, { feature }) => {
      if (!condition.rounds) condition.ends ??= "never";
      return condition.name !== feature.name;
    },
  ],
];

const sleepOf = ({ conditions }: Reading) =>
  [...conditions.keys()].findLast(({ name }) => name === "unconscious");

/** What this sentence has been about so far. */
function justTold(reading: Reading): ConditionStep | undefined {
  if (!reading.last) return reading.during;
  return reading.last === sleepOf(reading) ? sleepOf(reading) : reading.main;
}

function endingClauses(source: string, end: Ending): Clause[] {
  const apply = (reading: Reading, condition: ConditionStep | undefined, found: string[]) => {
    if (!condition || condition.hold || end(condition, found, reading) === false) return false;
    // Those that came with it end with it.
    for (const each of reading.unended) each.ends ??= condition.ends;
    reading.unended = [];
    reading.ending = condition;
    return true;
  };
  return [
    clause(`(?:(?:or )?until|which ends early if) (?:${source})`, (reading, found) =>
      apply(reading, reading.ending ?? justTold(reading), found),
    ),
    clause(`or (?:if |when )?(?:${source})`, (reading, found) => apply(reading, reading.ending, found)),
    clause(
      `(?:(?:the|this) (?:effect|condition|charm|rage|bleeding|invisibility|wound)|it) (?:also )?(?:ends|closes)(?: early)?(?: for (?:a creature|T))? (?:if|when) (?:${source})`,
      (reading, found) => apply(reading, reading.main, found),
    ),
    clause(`{who} (?:wakes|awakens)(?: up)?(?: early)? (?:if|when) (?:${source})`, (reading, found) =>
      apply(reading, sleepOf(reading), found),
    ),
  ];
}

const ACTS = "(?:as an action, {who} can|{who} can (?:use|take|spend) (?:an|its) action to)";
/** Its groups tell that another may do it too. */
const FREES =
  "(?:to )?(?:(?:burst|escap|break)(?:e|ing)?(?: free)?(?:(?: from)? the (?:webbing|webs?|vines|roots|ice|bonds|net))?|free(?:ing)? itself(?: (or another)(?: [a-z]+)? creature(?: in a net| within (?:its )?reach)?)?|end(?:ing)? the (?:effect|condition)(?: on itself)?|(stanch|stop) the (?:wound|bleeding))";

function freesItself(reading: Reading, found: string[]): boolean {
  const isAnother = (word = "") => /^(?:or |stanch|stop)/.test(word);
  const check = found.filter((word) => word && !isAnother(word));
  for (const condition of reading.ended) endsOnCheck(condition, check, found.some(isAnother));
  return reading.lasts({});
}

export const ENDS: Clause[] = [
  ...ENDINGS.flatMap(([source, end]) => endingClauses(source, end)),
  clause(
    `${SOMEONE} can (?:use|take) (?:an|its) action to (?:stanch|staunch|stop|bind) the (?:wound|bleeding) (?:with|by succeeding on) ${CHECK}`,
    (reading, found) => freesItself(reading, [...found, "stanch"]),
  ),
  clause("another creature can use an action to shake T awake", (reading) => {
    const sleep = sleepOf(reading);
    return sleep !== undefined && Object.assign(sleep, { rousable: true });
  }),
  clause(
    `${ACTS} (?:make|attempt) ${CHECK}(?:,? ${FREES})+(?: on a success)?|${ACTS} (?:try to )?${FREES},? (?:by (?:succeeding on|making)|with) ${CHECK}`,
    freesItself,
  ),
  clause(
    "otherwise, the effect lasts 24 hours or until @ (?:dies|is destroyed), is on a different plane of existence (?:from|than) T, or [a-z ]*bonus action[a-z ]*",
    (reading) => {
      if (reading.main) endsOn(reading.main, { event: "dies", ofSource: true });
      return reading.lasts({ ends: "rest" });
    },
  ),
];
