// Where an action falls, and the tests that it is made on.

import type { Step } from "../../../../records/features/feature";
import { AREA_SIZE } from "../../../../records/features/terms";
import { type Clause, clause, type Reading } from "./reading";
import { not, readSituation, readWhom } from "./situations";
import { countOf, widthOf } from "./wording";

const sized = (feet: number | string = 5) => Math.max(AREA_SIZE.min, Math.min(Number(feet), AREA_SIZE.max));

/** In a trigger, "each creature within 5 ft" is a step. Anywhere else it is the aim of the activity. */
export function aimAt(reading: Reading, words: string): boolean {
  const whom = readWhom(words);
  if (!whom) return false;
  const { activity } = reading;
  const { only, isEach, within, ...rest } = whom;
  if (reading.trigger) {
    if (!isEach || !within) return false;
    const steps: Step[] = [];
    reading.add({ kind: "around", on: "self", whom: rest.affects ?? "anyone", feet: within, steps });
    reading.enter(steps, true);
    reading.guard = only;
  } else {
    const isHeld = only.some((each) => each.kind === "condition" && each.mine);
    if (reading.isStanding || !(rest.aim || activity.aim || within || isHeld)) return false;
    const near = isEach ? { aim: "aura", size: sized(within ?? 60) } : { aim: "foe", range: within ?? 60 };
    Object.assign(
      activity,
      !rest.aim && (within || !activity.aim) && near,
      rest,
      only.length > 0 && { only: [...(activity.only ?? []), ...only] },
    );
    if (activity.aim === "foe") delete activity.affects;
  }
  reading.subject = "target";
  return true;
}

function area(aim: "cone" | "aura") {
  return (reading: Reading, found: string[]) =>
    !reading.trigger && Object.assign(reading.activity, { aim, size: sized(found.find(Boolean)) });
}

const line = (reading: Reading, found: string[]) => {
  const [size, width = 5] = found.filter(Boolean).map(Number);
  return (
    !reading.trigger &&
    Object.assign(reading.activity, { aim: "line", size: sized(String(size)), ...widthOf(width) })
  );
};

const SENDS =
  "@ (?:[a-z]+ head )?(?:exhales|breathes|spits|sprays|spews|releases|emits|vents|unleashes|shoots|belches|expels|projects)";
const STUFF = "[a-z, -]{1,50}?";

export const AIMS: Clause[] = [
  clause(`${SENDS} (?:${STUFF} in )?an? {n} ft cone(?: of [a-z -]+$)?`, area("cone")),
  clause(`${SENDS} (?:${STUFF} in )?an? {n} ft line(?: of [a-z -]+?)?(?: that is {n} ft wide|$)`, line),
  clause(`${SENDS} (?:${STUFF} in )?a line (?:of ${STUFF} )?that is {n} ft long and {n} ft wide`, line),
  clause(`an? {n} ft radius cloud of ${STUFF} extends out from @`, area("aura")),
  clause(
    `@ (?:hurls|spits|throws|launches|lobs) ${STUFF} at a point (?:it can see )?within {n} ft(?: of it)?`,
    ({ activity }, [range]) => Object.assign(activity, { aim: "burst", range: Number(range) }),
  ),
  clause("(?:@|it) (?:can )?(?:targets?|fixes its gaze on|chooses) {phrase}", (reading, [whom = ""]) =>
    aimAt(reading, whom),
  ),
  clause("@ touches (?:another|a|one) creature(?: with its [a-z]+)?", (reading) => {
    reading.subject = "target";
    return Object.assign(reading.activity, { aim: "ally" });
  }),
  clause(
    "@ creates {count} [a-z ]+, each of which can strike a target @ can see within {n} ft of it",
    ({ activity }, [count, range]) =>
      Object.assign(activity, { aim: "foe", range: Number(range), targets: countOf(count) }),
  ),
  clause("((?:each|any|all|one) [^,.]+?)(?= (?:takes?|is|can't|regains?) )", (reading, [whom = ""]) =>
    aimAt(reading, whom),
  ),
  clause("as a bonus action(?=,)", ({ activity }) => Object.assign(activity, { cost: "bonus" })),
  clause("@ kisses a creature charmed by it or a willing creature", (reading) =>
    aimAt(reading, "one creature charmed by @ within 5 ft"),
  ),
  clause("@ slams creatures grappled by it into [a-z ]+$", (reading) =>
    aimAt(reading, "each creature grappled by @"),
  ),
  clause(
    "@ pulls each creature grappled by it up to {n} ft straight toward it",
    (reading, [feet]) =>
      aimAt(reading, "each creature grappled by @") && reading.add({ kind: "push", feet: -Number(feet) }),
  ),
  clause(
    "@ creates [a-z, ]+ around itself or another creature it can see within {n} ft of it|@ or one creature of its choice that can see or hear it(?= gains)",
    (reading, [range = "60"]) => Object.assign(reading.activity, { aim: "ally", range: Number(range) }),
  ),
];

export const GUARDS: Clause[] = [
  clause("(?:if|while) {phrase}(?=, )", (reading, [words = ""]) => {
    const when = readSituation(words, reading.subject);
    if (!when || reading.last) return false;
    if (words.startsWith("T ")) reading.subject = "target";
    const isAboutUse = reading.isEmpty && !reading.isStanding && !reading.trigger && !reading.activity.aim;
    if (isAboutUse) reading.activity.when = when;
    else reading.guard = [...reading.guard, ...when];
    return true;
  }),
  clause("(if|while|provided that|unless) {phrase}", (reading, [word, words = ""]) => {
    const told = readSituation(words, reading.subject);
    if (!told || (word === "unless" && told.length !== 1)) return false;
    const when = word === "unless" ? told.map(not) : told;
    const { last, trigger, activity } = reading;
    // It is unclear whether it is about the last of several changes, or about all of them.
    if (reading.isStanding && reading.passivesInSentence > 1) return false;
    if (!last && !(word === "provided that" && activity.aim)) return false;
    // What a trigger's only step asks, the trigger asks, so that it is not announced for nothing.
    const isWhole = trigger?.steps.length === 1 && trigger.steps[0] === last && trigger.event !== "hits";
    const guarded = (isWhole ? trigger : last) ?? activity;
    if (when.length > 0) guarded.when = [...(guarded.when ?? []), ...when];
    return true;
  }),
  clause("{who} is subjected to the following effect", (reading) => {
    const steps: Step[] = [];
    if (reading.guard.length > 0) reading.into.push({ kind: "if", when: reading.guard, steps });
    reading.enter(reading.guard.length > 0 ? steps : reading.into, true);
    reading.guard = [];
  }),
];
