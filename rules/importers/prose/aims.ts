// Where an action falls.
import { dequal } from "dequal";
import type { Step } from "../../records/features/feature";
import { sized } from "./area-shapes";
import { type Clause, clause, damageSteps } from "./clause";
import { FLOURISH, isFlourish } from "./colour";
import type { Reading } from "./reading";
import { ABLE, HELD, holding, is, NOT_ITSELF, not } from "./requirements";
import { type Aim, reachOf, readWhom } from "./whom";
import { countOf } from "./wording";

/** After a trigger or a teleport, "each creature within 5 ft" is a step. */
function takeInThoseNear(reading: Reading, whom: Aim): boolean {
  const isHit = reading.context.section === "hit";
  const { only, isEach, from, affects, aim, withItself } = whom;
  const within = reachOf(whom) ?? (whom.isInArea ? reading.aura?.feet : undefined);
  if (!isEach || !within || aim || withItself || (isHit ? from === "it" : from === "target")) return false;
  const steps: Step[] = [];
  const centre = from === "target" ? {} : { on: "self" as const };
  reading.add({ kind: "around", ...centre, whom: affects ?? "anyone", feet: within, steps });
  if (from === "space left") reading.into.reverse();
  reading.enter(steps, true);
  reading.guard = affects === "friends" && whom.sparesItself ? [...only, NOT_ITSELF] : only;
  return true;
}

function aimActivity(reading: Reading, whom: Aim): boolean {
  const { activity, feature } = reading;
  const {
    only: told,
    isEach,
    isOne,
    within,
    from,
    when = [],
    holds,
    someAlwaysSave = false,
    sparesItself,
    withItself,
    isInArea,
    ...rest
  } = whom;
  if ((withItself && rest.affects !== "friends") || (isOne && rest.aim)) return false;
  // "One grappled creature" is one that it holds.
  const isBare = !within && !rest.aim && !activity.aim;
  const only = told.map((each) => (isBare && dequal(each, is("target", "grappled")) ? HELD : each));
  if (rest.affects === "friends" && sparesItself && !withItself) only.push(NOT_ITSELF);
  const feet = reachOf({ within, only });
  // An activity has one aim, and is aimed before its user moves.
  const isTooLate = activity.steps.some((step) => step.on !== "self" || step.kind === "move");
  const isFromElsewhere = (from && from !== "it") || (within && activity.aim === "burst" && !rest.aim);
  if (reading.isStanding || isTooLate || isFromElsewhere) return false;
  if (!(rest.aim || activity.aim || feet)) return false;
  if (within && isEach && activity.aim && activity.aim !== "aura") return false;
  const near = isEach ? { aim: "aura", size: sized(feet) } : { aim: "foe", range: feet };
  Object.assign(activity, !rest.aim && (within || !activity.aim) && near, rest, {
    only: [...(activity.only ?? []), ...only],
    when: [...(activity.when ?? []), ...when, ...(holds ? [not(holding(feature.name, holds))] : [])],
  });
  if (activity.aim === "foe" && activity.affects === "friends") activity.aim = "ally";
  if (activity.aim === "foe" || activity.aim === "ally") delete activity.affects;
  reading.someAlwaysSave ||= someAlwaysSave;
  return true;
}

export function aimAt(reading: Reading, words: string): boolean {
  const whom = readWhom(words);
  const isStep = reading.trigger || reading.into.at(-1)?.kind === "teleport";
  if (!whom || !(isStep ? takeInThoseNear : aimActivity)(reading, whom)) return false;
  reading.subject = "target";
  return true;
}

/** In a trait, what is said of those near it is an aura. */
function standAmong(reading: Reading, words: string): boolean {
  const {
    within: feet,
    affects,
    only = [],
    aim,
    from,
    sparesItself,
    withItself,
    isOne,
    targets,
  } = readWhom(words) ?? {};
  if (isOne || targets) return false;
  // An aura's requirements are asked of whoever stands in it, so its bearer can have none but being able to act.
  const when = only.flatMap((each) =>
    each.kind === "creature" || (each.kind === "condition" && !each.mine)
      ? { ...each, of: "self" as const }
      : [],
  );
  const isPlain = when.length === only.length && reading.guard.every((each) => each === ABLE);
  if (!feet || aim || from === "target" || !isPlain || (withItself && affects !== "friends")) return false;
  const aura = {
    whom: affects ?? ("anyone" as const),
    feet,
    ...(reading.guard.length === 0 && { whileConscious: true }),
    ...(affects && sparesItself && !withItself && { othersOnly: true }),
  };
  return Boolean(Object.assign(reading, { among: { aura, when }, guard: [], subject: "self" }));
}

const aimOrStand = (reading: Reading, [whom = ""]: string[]) =>
  (reading.isStanding ? standAmong : aimAt)(reading, whom);

/** Leaves these kinds of creature out of an action, an aura or what a hit brings. */
function spare({ activity, trigger, isStanding }: Reading, words: string): boolean {
  const [kind, ...more] = readWhom(words)?.only ?? [];
  if (isStanding || kind?.kind !== "creature" || more.length > 0) return false;
  if (!trigger) activity.only = [...(activity.only ?? []), not(kind)];
  else if (trigger.watch || trigger.event === "hits") trigger.when = [...(trigger.when ?? []), not(kind)];
  else return false;
  return true;
}

/** What is done to a creature by these is a rule, and no mere look. So is a number of bolts or a choice of victims. */
const HANDLES =
  /\b(?:pull|push|throw|fling|hurl|drag|lift|grab|shove|toss|carrie|seize|drop|command|order)s$|\b(?:up|or|and)$|\b(?:two|three|four|five|six|several|each)\b/;
const VICTIM = /(?<= )(?:an?|one|another|up to [a-z]+) /g;

/** "@ spits acid at one creature within 30 ft" is how it looks, and then whom it picks. */
function aimThroughFlourish(reading: Reading, [words = ""]: string[]): boolean {
  return (
    reading.isOpening &&
    [...words.matchAll(VICTIM)].some(({ index }) => {
      const [looks, whom] = [words.slice(0, index - 1), words.slice(index)];
      const isSomeone = /\b(?:creature|target|humanoid|enem(?:y|ie)|all(?:y|ie))s?\b/.test(whom);
      return isSomeone && isFlourish(looks) && !HANDLES.test(looks) && aimAt(reading, whom);
    })
  );
}

export const AIMS: Clause[] = [
  clause("((?:@|@'s|it|its) [^;]+?)(?=$|;|, (?:dealing|and T must))", aimThroughFlourish),
  clause(
    "@ targets itself or (?:one|another) creature it can see within {n} ft(?: of it(?:self)?)?",
    (reading, [range]) => {
      reading.subject = "target";
      return Object.assign(reading.activity, { aim: "ally", range: Number(range) });
    },
  ),
  clause("(?:@|it) (?:can )?(?:targets?|fixes its gaze on|chooses) {phrase}", (reading, [whom = ""]) =>
    aimAt(reading, whom),
  ),
  clause(
    "{self} (?:touches|can touch) (?:another|a|one) (?:willing )?creature(?: or itself)?(?: with its [a-z]+| within 5 ft(?: of it)?)?",
    (reading) => {
      reading.subject = "target";
      return Object.assign(reading.activity, { aim: "foe" });
    },
  ),
  clause(
    "@ heals ((?:one|an?|another|each|all|up to) [^,]+?) for {dice} hp",
    (reading, [whom = "", amount = ""]) => aimAt(reading, whom) && reading.add({ kind: "heal", amount }),
  ),
  clause(
    "@ (?:grants|gives) ((?:one|an?|each|all) [^,]+?) {dice} temporary hp",
    (reading, [whom = "", amount = ""]) =>
      aimAt(reading, whom) && reading.add({ kind: "heal", amount, type: "temporary" }),
  ),
  clause(
    "@ creates {count} [a-z ]+, each of which can strike a target @ can see within {n} ft of it",
    ({ activity }, [count, range]) =>
      Object.assign(activity, { aim: "foe", range: Number(range), targets: countOf(count) }),
  ),
  clause(
    "((?:each|every|any|all|one|@ and|(?:[a-z@']+ )?(?:allies|enemies|creatures))\\b[^,.]*?)(?= (?:takes?|is|are|can't|regains?|gains?|adds?|ha(?:s|ve)|can (?:immediately|use|take|make|move)) )",
    aimOrStand,
  ),
  clause(
    "((?:each|any|all|one) creatures? (?:of [^,.]+?)?that is [^.]+?)(?= (?:takes?|regains?|gains?|ha(?:s|ve)) )",
    aimOrStand,
  ),
  clause(
    "as a bonus action(?=,| while)",
    ({ activity, isEmpty }) => isEmpty && Object.assign(activity, { cost: "bonus" }),
  ),
  clause(
    "as an? (action|reaction)(?=,)",
    (reading, [takes]) => reading.isEmpty && Object.assign(reading, { takes }),
  ),
  clause(
    "(?:this|(?:this|the) [a-z]+) has no effect on ([a-z, ]+)$|([a-z, ]+) (?:are immune|are unaffected|aren't affected)(?: (?:to|by) (?:this|the) (?:effect|ability|aura|trait|[a-z]+ effect))?$",
    (reading, [before, after = ""]) => spare(reading, before ?? after),
  ),
  clause(
    "(?:{self} deals|dealing) {damage} to ((?:each|all|any|every) [^,.]+)$",
    (reading, [damage, whom = ""]) => {
      if (!reading.isOpening || !aimAt(reading, whom)) return false;
      for (const step of damageSteps(damage)) reading.add(step);
      return true;
    },
  ),
  clause("@ kisses a creature charmed by it or a willing creature", (reading) =>
    aimAt(reading, "one creature charmed by @ within 5 ft"),
  ),
  clause(
    `${FLOURISH} (an? [a-z ]+ it is grappling) by ([a-zT@', ]+)$`,
    (reading, [looks = "", whom = "", how = ""]) =>
      reading.isOpening && isFlourish(`${looks} ${how.replace(/\bT\b/g, "")}`) && aimAt(reading, whom),
  ),
  clause("@ slams creatures grappled by it into [a-z ]+$", (reading) =>
    aimAt(reading, "each creature grappled by @"),
  ),
  clause(
    "@ pulls ((?:each|one|an?) {phrase}) up to {n} ft (?:straight )?towards? it(?:self)?",
    (reading, [whom = "", , feet]) =>
      aimAt(reading, whom) && reading.add({ kind: "push", feet: -Number(feet) }),
  ),
  clause(
    "@ creates [a-z, ]+ around itself or another creature it can see within {n} ft of it|@ or one creature of its choice that can see or hear it(?= gains)",
    (reading, [range = "60"]) => Object.assign(reading.activity, { aim: "ally", range: Number(range) }),
  ),
];
