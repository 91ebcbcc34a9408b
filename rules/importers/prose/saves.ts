// Saves, their branches, and the saves that are made again.
import type { Step, StepOf, Trigger } from "../../records/features/feature";
import { aimAt } from "./aims";
import { type Clause, CONDITION, clause, damageSteps, predicate } from "./clause";
import { isAfterthought } from "./colour";
import type { Reading } from "./reading";
import { sees } from "./requirements";
import { kindIn } from "./whom";

export function beginSave(reading: Reading, save = "", difficulty = ""): StepOf<"save"> {
  const works: Step[] = [];
  const step = reading.add<StepOf<"save">>({ kind: "save", save, difficulty, works });
  reading.aroundSave = reading.into;
  reading.save = step;
  reading.subject = "target";
  reading.into = works;
  return step;
}

function branch(reading: Reading, side: "works" | "fails", save = reading.save): boolean {
  if (!save) return false;
  save[side] ??= [];
  reading.enter(save[side], true);
  reading.subject = "target";
  reading.last = undefined;
  return true;
}

function halve({ save, someAlwaysSave }: Reading, [only]: string[] = []): boolean {
  if (someAlwaysSave) return false;
  const damage = save?.works?.filter((step) => step.kind === "damage") ?? [];
  if (only && damage.some(({ type }) => type !== only)) return false;
  for (const step of damage) step.half = true;
  return damage.length > 0;
}

function mark(flag: "immuneAfter" | "onlyOnce") {
  return ({ save }: Reading) => save !== undefined && Object.assign(save, { [flag]: true });
}

/** The condition runs out with its bearer's next turn, and the save is then made once more. */
function saveAgainOnce(reading: Reading): boolean {
  const { save, main } = reading;
  if (!save || !main) return false;
  reading.lasts({ ends: "next-turn-end" });
  reading.secondSave = { kind: "save", save: save.save, difficulty: save.difficulty, works: [] };
  reading.meanwhile({ event: "ends", steps: [reading.secondSave] }, main);
  return true;
}

function saveAgainOn(event: "turn-start" | "turn-end" | "after-damage", inSight = false) {
  return (reading: Reading) => {
    const { save, main } = reading;
    if (!save || !main) return false;
    const again: Step = {
      kind: "save",
      on: "self",
      save: save.save,
      difficulty: save.difficulty,
      fails: [{ kind: "end" }],
    };
    if (inSight) again.disadvantage = [{ kind: "sees", of: "self", source: true }];
    return reading.meanwhile({ event, steps: [again] }, main);
  };
}

/** The save is made at the end of each turn, and hurts each time that it fails. */
function saveOrSuffer(save: string, difficulty: string, damage?: string): Trigger {
  const works = damageSteps(damage).map((step): Step => ({ ...step, on: "self" }));
  return {
    event: "turn-end",
    steps: [{ kind: "save", on: "self", save, difficulty, works, fails: [{ kind: "end" }] }],
  };
}

/** The save that ends a condition is told in full, and may be another than the one that brought it. */
function endsOnSave({ main }: Reading, found: string[]): boolean {
  const [difficulty, save] = found.filter(Boolean);
  if (!main) return false;
  Object.assign(main, { saveEnds: true, save, difficulty: Number(difficulty) });
  return true;
}

function savesWithEdge({ save }: Reading, [words = "", edge]: string[]): boolean {
  const only = kindIn(words);
  const side = edge === "advantage" ? "advantage" : "disadvantage";
  if (!save || save[side] || !only) return false;
  save[side] = only;
  return true;
}

function failsBy(reading: Reading, least = 0): boolean {
  if (!branch(reading, "works")) return false;
  reading.guard = [{ kind: "failed-by", least }];
  return true;
}

const MUST =
  "(?:must (?:then |also )?(?:succeed on|make(?: on)?)|makes?) an? (?:successful )?dc {n} {ability} save(?: against (this magic|disease|poison|fear|being petrified))?(?:,? or(?: else)?(?! half))?";
const FAILURE = "(?:failed save|failure|fail|failed one)";
const SUCCESS = "(?:successful (?:one|save)|success|save)";
const HALF = "(?:only )?half(?: as much| that| the| of the)?(?: {type}| [a-z]+)??(?: damage)?";
/** What a failure would have brought is named once more, only to be denied. */
const SPARED =
  "(?:(?:,? (?:and|but|without|with)|,) (?:its speed |it )?(?:isn't|aren't|doesn't|suffers? no(?:ne)?|avoids?|not?|is neither|(?<=without )being|remains(?= standing))(?: (?!(?:but|and|unless|if|except|only|until|while|instead)\\b)[a-z]+)+?(?:,(?= on a))?)?";
const ENDS_IT = `(?:ending (?:(?:the|this|both|these) (?:effect|condition|poison|paralysis|curse|fear|charm|blindness)s?|(?:the )?${CONDITION}(?: condition| effect)?|it)(?: on itself)?(?: early)? (?:on|with) a ${SUCCESS}|(?:a )?success ends (?:the )?effect(?: on itself)?|(?:waking(?: up)?|regaining consciousness) on a ${SUCCESS}|to end (?:the|this) (?:effect|condition|poison|paralysis|curse|fear|charm)(?: on itself)?)`;
const REPEATS =
  "(?:{who} )?(?:can (?:also )?(?:repeat|retry)|repeats|must repeat) (?:the|this|that|its) save";
const SAVES_ANEW =
  "(?:{who} )?(?:can (?:make|attempt)|makes|must make) (?:an?|another|a new) dc {n} {ability} save";
const EACH_TURN =
  "(?:at the end of|on) (?:each of its (?:subsequent |following )?turns|(?:its|each|every) (?:subsequent )?turns?)";
const IS_SAFE =
  "(?:{who} )?is immune to (?![a-z ]*damage)[a-z@' -]+?(?: \\(but not [a-z ]+\\))? for (?:the next )?(?:24 hours|1 day|one day|1 hour|one hour|the rest of the (?:day|encounter))";

export const SAVES: Clause[] = [
  clause(
    `(?:((?:[^,.]|,(?= \\d+ ft)){1,160}?(?:, (?:other than|except) [a-z ]+)?),? )??${MUST}`,
    (reading, [whom = "it", difficulty, ability, against]) => {
      const isKnown = /^(?:T|it|a creature|each (?:target|creature))$/.test(whom);
      // A save of its own, as when it takes fire damage, is not its attacker's.
      if (whom === "it" && reading.subject === "self") return false;
      if (isKnown ? !reading.trigger && !reading.activity.aim : !aimAt(reading, whom)) return false;
      if (against === "this magic") reading.feature.magical = true;
      return beginSave(reading, ability, difficulty);
    },
  ),
  clause("{ability} save: dc {n}(?:, ([^.]+))?$", (reading, [ability, difficulty, whom]) => {
    if (whom && whom !== "T" ? !aimAt(reading, whom) : !reading.trigger && !reading.activity.aim)
      return false;
    return beginSave(reading, ability, difficulty);
  }),
  clause(
    `(?:taking|suffering) (?:an (?:extra|additional) )?{damage}(?: on a ${FAILURE})?`,
    (reading, [damage]) => {
      if (!reading.save) return false;
      for (const step of damageSteps(damage)) reading.add(step);
      return true;
    },
  ),
  clause(
    `on a ${FAILURE}(?=,? (?:or |and |\\()?(?:taking |takes? )?half|$|, it can repeat)`,
    ({ save, into, aroundSave }) => save !== undefined && into !== aroundSave,
  ),
  clause(
    `\\(?(?:or )?(?:taking |takes? )?${HALF}${SPARED} (?:on a ${SUCCESS}|if it succeeds|if successful)\\)?`,
    (reading, found) => halve(reading, found) && reading.enter(reading.aroundSave),
  ),
  clause(
    `success: half damage(?: only$|$|(?=, and))`,
    (reading) => halve(reading) && branch(reading, "fails"),
  ),
  clause(
    `(?:(?:on a ${SUCCESS}|if the save is successful|if {who} succeeds)[,:]? (?:{who} (?:only )?takes )?|(?:a creature|T) that (?:succeeds(?: on (?:the|its|this) save)?|saves) takes |a successful save (?:results in|deals) )${HALF}${SPARED}$`,
    halve,
  ),
  clause(
    `on a ${SUCCESS},? (?:nothing happens|there is no effect|{who} is unaffected)$`,
    ({ save }) => save !== undefined,
  ),
  clause(
    "success: ([a-z ]+)$",
    ({ save }, [words = ""]) => save !== undefined && isAfterthought(words) && !/half/.test(words),
  ),
  clause(
    `(?:first )?failure(?=:)|(?:on a ${FAILURE}|if {who} fails(?: the save)?)(?=[,:]| (?:T|it|a creature|is|takes|falls|becomes) )|(?:a creature|T|each creature|any creature) that fails(?: (?:the|this|its) save)?(?= (?!by))`,
    (reading) => branch(reading, "works", reading.secondSave ?? reading.save),
  ),
  clause(
    "second failure(?=:)",
    (reading) => reading.secondSave !== undefined && branch(reading, "works", reading.secondSave),
  ),
  clause(
    `success(?=:)|on a ${SUCCESS}(?=,)`,
    (reading) => !reading.secondSave && reading.turnsToOtherBranch() && branch(reading, "fails"),
  ),
  clause("failure or success(?=:)", (reading) => reading.enter(reading.aroundSave, true)),
  clause(
    "failure by {n} or more(?=:)|(?:if (?:the save fails|{who} fails(?: the save)?)|(?:a creature|T) that fails (?:the|this) save) by {n} or more",
    (reading, [a, b]) => failsBy(reading, Number(a ?? b)),
  ),
  clause("if its save result is {n} or lower(?=,)", (reading, [result]) =>
    failsBy(reading, Number(reading.save?.difficulty) - Number(result)),
  ),

  clause(
    `${REPEATS} ${EACH_TURN}(?:,? ${ENDS_IT}|$)|at the end of (?:each of )?(?:its|T's) turns?, ${REPEATS}(?:,? ${ENDS_IT}|$)`,
    (reading) => {
      if (!reading.save || !reading.main) return false;
      return Object.assign(reading.main, { saveEnds: true });
    },
  ),
  clause(
    `${SAVES_ANEW} ${EACH_TURN},? ${ENDS_IT}|at the end of (?:each of )?its turns?, ${SAVES_ANEW},? ${ENDS_IT}`,
    endsOnSave,
  ),
  clause(
    "{phrase} (?:ha(?:s|ve)|makes? (?:the|this) save with) (advantage|disadvantage)(?:(?<=with [a-z]+)| on (?:the|this) save)$",
    savesWithEdge,
  ),
  clause(
    `${REPEATS} ${EACH_TURN}, taking {damage} on a ${FAILURE},? (?:or|and) ${ENDS_IT}`,
    (reading, [damage]) => {
      const { save, main } = reading;
      if (!save?.save || !save.difficulty || !main) return false;
      return reading.meanwhile(saveOrSuffer(save.save, save.difficulty, damage), main);
    },
  ),
  clause(
    `${REPEATS} ${EACH_TURN}, with disadvantage if @ is within line of sight, ${ENDS_IT}`,
    saveAgainOn("turn-end", true),
  ),
  clause(
    `(?:whenever|each time|if) (?:{who} (?:takes damage|suffers any harm(?: or receives a suicidal command)?)|@ or (?:its allies|@'s companions) do anything harmful to T), ${REPEATS}(?:, ${ENDS_IT})?`,
    saveAgainOn("after-damage"),
  ),
  clause(
    `${REPEATS} ${EACH_TURN},? (?:or|and) (?:whenever|each time) it takes damage, ${ENDS_IT}`,
    (reading) =>
      saveAgainOn("after-damage")(reading) !== false && Object.assign(reading.main ?? {}, { saveEnds: true }),
  ),
  clause(
    `${REPEATS} whenever it takes damage(?: as well as after every 24 hours [^,]+)?, ${ENDS_IT}`,
    saveAgainOn("after-damage"),
  ),
  clause(
    `at the end of each of its turns, T must make a dc {n} {ability} save, taking {damage} on a ${FAILURE},? (?:or|and) ending the (?:effect|recurring [a-z]+ damage) on a ${SUCCESS}`,
    (reading, [difficulty = "", save = "", damage]) => {
      if (reading.context.section !== "hit" || reading.main) return false;
      reading.condition(reading.feature.name, { triggers: [saveOrSuffer(save, difficulty, damage)] });
      return reading.lasts({});
    },
  ),
  clause(`${REPEATS} at the start of each of its turns,? ${ENDS_IT}`, saveAgainOn("turn-start")),
  clause("after 1 minute, it succeeds automatically", (reading) => reading.lasts({ rounds: 10 })),
  clause(
    `(?:{who} )?(?:must repeat|repeats) the save at the end of its next turn(?: if it is still restrained)?(?:, ${ENDS_IT})?`,
    saveAgainOnce,
  ),
  clause("(?:at which point|when) it repeats the save", saveAgainOnce),
  clause(
    `(?:on a ${SUCCESS}|if (?:it succeeds|(?:the|T's) save is successful)), (?:the (?:effect|condition) ends(?: (?:on|for) (?:T|it))?|{who} is no longer ${CONDITION})`,
    ({ main }) => Boolean(main?.triggers || main?.saveEnds),
  ),
  clause("instead of restrained", ({ secondSave }) => secondSave !== undefined),

  clause(
    `(?:if (?:a creature's|T's) save is successful or the effect ends for it|if T successfully saves against the effect, or if the effect (?:on it ends|ends (?:on|for) it)), ${IS_SAFE}`,
    mark("onlyOnce"),
  ),
  clause(
    `(?:if (?:a creature's|T's) save is successful,|on a ${SUCCESS},|success:|(?:T|a creature) that (?:succeeds(?: on (?:the|this) save)?|successfully saves)) ${IS_SAFE}`,
    mark("immuneAfter"),
  ),
  clause(`once (?:a creature|T) (?:succeeds(?: on (?:the|this) save)?|saves), ${IS_SAFE}`, (reading) =>
    mark(reading.main?.saveEnds ? "onlyOnce" : "immuneAfter")(reading),
  ),
  predicate("must succeed on a strength contest against @ or", (reading) => {
    const works: Step[] = [];
    reading.add({ kind: "check", stat: "strength", contest: true, against: "strength", works });
    reading.enter(works);
  }),
  clause("if T can see (?:@|it)(?=, (?:it|T) must)", ({ activity, trigger }) => {
    if (trigger || !activity.aim) return false;
    activity.only = [...(activity.only ?? []), sees("target")];
    return true;
  }),
];
