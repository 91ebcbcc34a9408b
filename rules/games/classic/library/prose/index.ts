// Turns the prose of a trait or an action into a feature, by what its sentences say and never by its name.
// A sentence counts only if its clauses, one after another, take up every word of it.
import type { Activity, EventName, Feature, Step } from "../../../../records/features/feature";
import { flattened, isPartlyByHand } from "../../../../records/features/nesting";
import { AIMS, GUARDS } from "./aims";
import { CONDITIONS } from "./conditions";
import { DEEDS } from "./deeds";
import { HOLDS } from "./holds";
import { isColour, isIdle, isLore } from "./idle";
import { OUTCOMES } from "./outcomes";
import { PASSIVES } from "./passives";
import { type Context, Reading } from "./reading";
import { SAVES } from "./saves";
import { TRIGGERS } from "./triggers";
import { type Sentence, selfPattern, sentencesIn, shortForm } from "./wording";

const CLAUSES = [
  ...TRIGGERS,
  ...SAVES,
  ...AIMS,
  ...HOLDS,
  ...CONDITIONS,
  ...OUTCOMES,
  ...PASSIVES,
  ...DEEDS,
  ...GUARDS,
];
const BETWEEN_CLAUSES = /^[,;:]? ?(?:(?:and|but|then|plus|in addition,|instead,) )*/;
const LONGEST_SENTENCE = 600;

export const LEGENDARY_POOL = "Legendary actions";

const COSTS: Record<string, Activity["cost"]> = {
  "bonus actions": "bonus",
  reactions: "reaction",
  "legendary actions": "legendary",
  "lair actions": "free",
};

export interface ReadFeature {
  feature: Feature;
  /** How much of the text, from its start, is played. */
  played: number;
  isWhole: boolean;
}

/** What stands in brackets after a name: "Recharge 5-6", "3/Day", "Costs 2 Actions". */
export function limitsOf(terms: string, section: string): Pick<Feature, "uses" | "spends"> {
  const numberBy = (pattern: RegExp) => Number(pattern.exec(terms)?.[1] ?? 0);
  const rechargeOn = numberBy(/recharge:? ([2-6])/i);
  const count = numberBy(/(\d+) ?\/ ?(?:day|\w* ?rest)/i) || Number(/\brest\b/i.test(terms));
  const refill = /short/i.test(terms) ? "short-rest" : "day";
  return {
    ...(count > 0 && { uses: { count, refill } }),
    ...(rechargeOn > 0 && { uses: { count: 1, refill: "recharge", rechargeOn } }),
    ...(section === "legendary actions" && {
      spends: { pool: LEGENDARY_POOL, count: numberBy(/(\d) actions/i) || 1 },
    }),
  };
}

export const costOf = (section: string): Pick<Activity, "cost"> =>
  COSTS[section] ? { cost: COSTS[section] } : {};

/** Gives what is left of the sentence where no clause fits. The longest clause that fits is taken. */
function readSentence(reading: Reading, sentence: string): string {
  reading.beginSentence();
  if (sentence.length > LONGEST_SENTENCE) return sentence;
  if (isIdle(sentence)) return "";
  let rest = sentence.replace(BETWEEN_CLAUSES, "");
  while (rest) {
    const matches = CLAUSES.flatMap(({ pattern, read }) => {
      const found = pattern.exec(rest);
      return found?.[0] ? { found, read } : [];
    });
    const taken = matches
      .sort((a, b) => b.found[0].length - a.found[0].length)
      .find(({ found, read }) => read(reading, found.slice(1)) !== false);
    if (!taken) break;
    rest = rest.slice(taken.found[0].length);
    // After "and", an "if" leads what follows, and is not about what came before.
    if (/^,? and if /.test(rest)) reading.last = undefined;
    rest = rest.replace(BETWEEN_CLAUSES, "");
    if (isIdle(rest)) return "";
  }
  const isScenery = rest === sentence && isColour(sentence) && (reading.isEmpty || reading.isStanding);
  return isScenery ? "" : rest;
}

function withoutEmptyLists<Value>(value: Value): Value {
  const isDropped = (key: string, each: unknown) =>
    /^(?:when|only|works|fails)$/.test(key) && Array.isArray(each) && each.length === 0;
  return JSON.parse(JSON.stringify(value, (key, each) => (isDropped(key, each) ? undefined : each)));
}

/** Undefined if the clauses, though each was understood, do not make a feature between them. */
function finish(reading: Reading): Feature | undefined {
  const { feature, activity, context, followers } = reading;
  for (const [follower, { name, rounds, ends, usersTurn, hold, when }] of followers) {
    // What its leader asked may no longer hold once the leader is there.
    const follows = when && { when: [{ kind: "condition", of: "target", any: [name], mine: true }] };
    Object.assign(follower, { rounds, ends, usersTurn, hold }, follows);
  }
  // An effect whose end was never told may belong to some other sentence.
  if (reading.unended.some(({ name, saveEnds }) => name === feature.name && !saveEnds)) return undefined;
  if (reading.guard.length > 0 && !reading.last) return undefined;
  const triggers = feature.triggers?.filter(({ steps }) => steps.length > 0);
  if (context.section !== "hit" && triggers?.length !== feature.triggers?.length) return undefined;
  const rest = { ...feature, triggers: triggers?.length ? triggers : undefined };
  if (activity.steps.length === 0) return activity.aim ? undefined : withoutEmptyLists(rest);
  const isOwnAffair = activity.steps.every((step) => step.on === "self" || step.kind === "move");
  if (reading.isStanding || (!activity.aim && !isOwnAffair)) return undefined;
  return withoutEmptyLists({ ...rest, activity: { ...costOf(context.section), aim: "self", ...activity } });
}

function readAll(start: Feature, sentences: string[], context: Context) {
  const reading = new Reading(start.name, context);
  Object.assign(reading.feature, start);
  for (const [index, sentence] of sentences.entries()) {
    const rest = readSentence(reading, sentence);
    if (rest === sentence && !reading.isEmpty && isLore(sentences.slice(index)))
      return { reading, stoppedAt: index, rest: "" };
    if (rest) return { reading, stoppedAt: index, rest };
  }
  return { reading, stoppedAt: sentences.length, rest: "" };
}

const MOMENTS: [RegExp, EventName][] = [
  [/\b(?:when|if) (?:@|it) dies/, "dies"],
  [/(?:drops|reduced|reduces? (?:@|it)) to 0 hp/, "would-drop"],
  [/hits (?:@|it) with|that hits @/, "was-hit"],
  [/@ (?:takes|is subjected to) [^.]*damage/, "after-damage"],
  [/(?:@|it) hits/, "hits"],
  [/end of (?:each of )?(?:its|@'s) turn|ends (?:its|any) turn/, "turn-end"],
  [/start of (?:each of )?(?:its|@'s) turn|@ starts its turn/, "turn-start"],
];

/** Nothing of it is played. It comes up on a hit, as an action, or at the moment that its words seem to name. */
function allByHand(
  { uses, spends, ...start }: Feature,
  step: Step,
  words: string,
  { section }: Context,
): Feature {
  if (section !== "traits" && section !== "hit")
    return { ...start, uses, spends, activity: { ...costOf(section), aim: "self", steps: [step] } };
  const event =
    section === "hit" ? "hits" : (MOMENTS.find(([pattern]) => pattern.test(words))?.[1] ?? "fight-start");
  return { ...start, triggers: [{ event, steps: [step] }] };
}

/**
 * The most that can be played of an action or a hit whose later words are not understood. Those words may say how a
 * condition ends or what a success does, so no condition is left without its end, and no damage without its half.
 */
function playedPart(start: Feature, short: string[], stoppedAt: number, rest: string, context: Context) {
  const stopped = short[stoppedAt] ?? "";
  const lead = stopped.slice(0, stopped.length - rest.length);
  const beforeAnd = /^(.* damage),? and /.exec(lead)?.[1];
  const tries = short.slice(0, stoppedAt).map((_, index) => short.slice(0, stoppedAt - index));
  for (const sentences of [...(beforeAnd ? [[...short.slice(0, stoppedAt), beforeAnd]] : []), ...tries]) {
    const { reading, rest: left } = readAll(start, sentences, context);
    if (left || reading.unended.some(({ saveEnds }) => !saveEnds)) continue;
    const halves = short.slice(sentences.length).find((each) => /^success: half damage/.test(each));
    const mayHalve = /half (?:as much|the|damage)/.test(short.slice(stoppedAt).join());
    if (halves) readSentence(reading, halves);
    else if (
      mayHalve &&
      flattened(reading.save?.works ?? []).some((step) => step.kind === "damage" && !step.half)
    )
      continue;
    const feature = reading.isEmpty ? undefined : finish(reading);
    if (feature) return { feature, count: Math.min(sentences.length, stoppedAt) };
  }
  return undefined;
}

function textOf(sentences: Sentence[]): string {
  return sentences
    .map(({ text }) => text)
    .join(" ")
    .replace(/\s+/g, " ")
    .slice(0, 5_000);
}

/** `name` may end with its terms in brackets. Without a context, the text is a trait of whoever it speaks of. */
export function readFeature(name: string, text: string, given: Partial<Context> = {}): ReadFeature {
  const context = {
    section: "traits",
    weapons: [],
    features: [],
    self: given.self ?? selfPattern("", [text]),
    ...given,
  };
  const [, title = name, terms = ""] = /^(.+?) \((.*)\)$/.exec(name) ?? [];
  const start = { name: title, ...limitsOf(terms, context.section) };
  const sentences = sentencesIn(text);
  const short = sentences.map((sentence) => shortForm(sentence.text, context.self));
  const { reading, stoppedAt, rest } = readAll(start, short, context);
  const isMere =
    reading.isEmpty && context.section !== "traits" && context.section !== "hit" && !short.some(isIdle);
  const played = stoppedAt < short.length ? (sentences[stoppedAt]?.from ?? 0) : text.length;
  const whole = rest || isMere ? undefined : finish(reading);
  if (whole && isPartlyByHand(whole)) return { feature: whole, played: text.length, isWhole: false };
  if (whole && reading.isEmpty)
    return { feature: { name: title, note: textOf(sentences) }, played: 0, isWhole: true };
  if (whole) {
    const isMagic = /\bmagical(?:ly)?\b/i.test(text) && whole.activity;
    return { feature: isMagic ? { ...whole, magical: true } : whole, played, isWhole: true };
  }

  const isOutcome = context.section !== "traits" && context.section !== "reactions";
  const part = isOutcome && rest ? playedPart(start, short, stoppedAt, rest, context) : undefined;
  const steps = part?.feature.activity?.steps ?? part?.feature.triggers?.[0]?.steps;
  const step: Step = { kind: "by-hand", text: textOf(sentences.slice(steps ? part?.count : 0)) };
  if (!part || !steps)
    return {
      feature: withoutEmptyLists(allByHand(start, step, short.join(". "), context)),
      played: 0,
      isWhole: false,
    };
  steps.push(step);
  return { feature: part.feature, played: sentences[part.count - 1]?.to ?? 0, isWhole: false };
}
