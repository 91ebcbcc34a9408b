// Turns the prose of a trait or an action into a feature, by what its sentences say and never by its name.
import { dequal } from "dequal";
import type { Feature, Step, Trigger } from "../../records/features/feature";
import { flattened, isPartlyByHand } from "../../records/features/nesting";
import { isToldInFull } from "./areas";
import { aimBoonsAtFriends, helpsOpponent } from "./boons";
import { allByHand } from "./by-hand";
import { isLore } from "./colour";
import { isIdle, isOnlyItsRemains } from "./idle";
import { costOf, isOncePerTurn, limitsOf } from "./limits";
import { type Context, Reading } from "./reading";
import { involves, WOUNDED } from "./requirements";
import { type Rewording, reworded } from "./rewordings";
import { selfPattern } from "./self";
import { readSentence } from "./sentence";
import { shortForm, withCostFirst } from "./short-form";
import { KIND_WORD } from "./whom";
import { type Sentence, sentencesIn } from "./wording";

export interface ReadFeature {
  feature: Feature;
  /** How much of the text, from its start, is played. */
  played: number;
  isWhole: boolean;
}

function withoutEmptyLists<Value>(value: Value): Value {
  const isDropped = (key: string, each: unknown) =>
    /^(?:when|only|works|fails)$/.test(key) && Array.isArray(each) && each.length === 0;
  return JSON.parse(JSON.stringify(value, (key, each) => (isDropped(key, each) ? undefined : each)));
}

const HARMS = [WOUNDED, "Burning"];
const IN_AURAS = ["advantage", "disadvantage", "bonus", "resistance", "immunity"];

/** What follows an attack is meant to follow only a hit, unless it is the user's own affair. */
function goesOnAfterMiss(steps: Step[]): boolean {
  const at = steps.findIndex(({ kind }) => kind === "weapon-attack");
  const isSafe = ({ kind, on, when }: Step) =>
    kind === "weapon-attack" || kind === "move" || (on && kind !== "heal") || dequal(when, [involves("hit")]);
  return at >= 0 && !steps.slice(at).every(isSafe);
}

/** A resistance that it gains when it is hit is meant for that blow too. */
function answerBeforeDamage(trigger: Trigger): void {
  const resists = (step: Step) =>
    step.kind === "condition" &&
    step.on === "self" &&
    step.passives?.every(({ kind }) => kind === "resistance");
  if (trigger.event === "was-hit" && trigger.steps.every(resists)) trigger.event = "would-be-hit";
}

/** Undefined if the clauses, though each was understood, do not make a feature between them. */
function finish(reading: Reading): Feature | undefined {
  const { feature, activity, context, followers, zone } = reading;
  if (zone && !isToldInFull(zone)) return undefined;
  if (zone) activity.steps.push(zone);
  for (const [follower, { name, rounds, rolledRounds, ends, usersTurn, hold, when }] of followers) {
    // What its leader asked may no longer hold once the leader is there.
    const follows = when && { when: [{ kind: "condition", of: "target", any: [name], mine: true }] };
    Object.assign(follower, { rounds, rolledRounds, ends, usersTurn, hold }, follows);
  }
  // An effect whose end was never told may belong to some other sentence.
  if (reading.unended.some(({ name, saveEnds }) => name === feature.name && !saveEnds)) return undefined;
  // To bleed or to burn is no rule until it is told what that does.
  if ([...reading.conditions.keys()].some(({ name, triggers }) => HARMS.includes(name) && !triggers))
    return undefined;
  if (reading.guard.length > 0 && !reading.last) return undefined;
  if (feature.passives?.some(({ aura, kind }) => aura && !IN_AURAS.includes(kind))) return undefined;
  if (feature.triggers?.some(helpsOpponent)) return undefined;
  aimBoonsAtFriends(feature, activity);
  if (reading.aura && !feature.triggers) return undefined;
  const triggers = feature.triggers?.filter(({ steps }) => steps.length > 0);
  if (context.section !== "hit" && triggers?.length !== feature.triggers?.length) return undefined;
  // A passive is always on, so no use of it could be spent.
  const isAlwaysOn = !triggers?.length && activity.steps.length === 0;
  if (isAlwaysOn && feature.passives && (feature.uses || feature.spends)) return undefined;
  if (reading.takes === "reaction" && !triggers?.length) return undefined;
  for (const trigger of triggers ?? []) answerBeforeDamage(trigger);
  // A trigger can cost only a reaction, so any other cost would be lost.
  if ((activity.cost || reading.takes === "action") && triggers?.length && activity.steps.length === 0)
    return undefined;
  if (context.section === "reactions" && activity.steps.length > 0) return undefined;
  const rest = { ...feature, triggers: triggers?.length ? triggers : undefined };
  if (activity.steps.length === 0) return activity.aim ? undefined : withoutEmptyLists(rest);
  if (goesOnAfterMiss(activity.steps) || (activity.aim === "burst" && !activity.size)) return undefined;
  const isOwnAffair = activity.steps.every((step) => step.on === "self" || step.kind === "move");
  if (reading.isStanding || (!activity.aim && !isOwnAffair)) return undefined;
  activity.steps.push(...reading.afterwards);
  return withoutEmptyLists({ ...rest, activity: { ...costOf(context.section), aim: "self", ...activity } });
}

function readAll(start: Feature, sentences: string[], context: Context) {
  const reading = new Reading(start.name, context);
  Object.assign(reading.feature, start);
  for (const [index, sentence] of sentences.entries()) {
    const rest = readSentence(reading, sentence);
    const followsRule = !reading.isEmpty || context.section === "hit";
    if (rest === sentence && followsRule && isLore(sentences.slice(reading.isEmpty ? 0 : index)))
      return { reading, stoppedAt: index, rest: "" };
    if (rest) return { reading, stoppedAt: index, rest };
  }
  return { reading, stoppedAt: sentences.length, rest: "" };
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
    const isCut = sentences.length > stoppedAt;
    const ands = isCut ? (beforeAnd?.split(/damage,? and /).length ?? 0) : 0;
    if (feature)
      return {
        feature,
        count: Math.min(sentences.length, stoppedAt),
        ands,
        isSave: reading.save !== undefined,
      };
  }
  return undefined;
}

const DEED =
  "(?:has|is|can|can't|doesn't|always|makes|takes|deals|ignores|regains|gains|adds|moves|flies|turns|uses|teleports|exhales|breathes|touches|unleashes|sheds)";
const UNNAMED_OPENINGS: Rewording[] = [
  [/^((?:when|whenever|if|while) )?it\b(?!.*@)/, "$1@"],
  [/^its /, "@'s "],
  [
    /^T (?=takes the|makes (?:one|two|an?) (?!dc)|moves|can (?:move|take the)|teleports|exhales|breathes|emits|releases|unleashes|spits)/,
    "@ ",
  ],
  [/^(?=(?:dis)?advantage on|resistance to)/, "@ has "],
  [/^(?=immune to|resistant to)/, "@ is "],
  [new RegExp(`^(?=${DEED} )`), "@ "],
];

/** An entry that opens with "it", "the creature" or no subject at all means its own bearer. */
function aboutItself(sentences: string[], { section }: Context): string[] {
  if (section === "hit") return sentences;
  const isTrait = section === "traits";
  // Whoever can do something in a reaction is the one who reacts.
  const short = sentences.map((each) =>
    section === "reactions" ? each.replace(/(?<=, )it(?= can (?!make a dc))/, "@") : each,
  );
  const isOwn =
    isTrait && /^(?:if |when )?T\b/.test(short[0] ?? "") && !/@|an? (?:creature|target)/.test(short.join());
  return short.map((each, index) => {
    if (isOwn) return each.replace(/\bT\b/g, "@");
    const openings = index === 0 ? UNNAMED_OPENINGS : UNNAMED_OPENINGS.slice(isTrait ? -1 : Infinity);
    const named = reworded(each, openings);
    return named === each ? each : withCostFirst(named);
  });
}

/** "Other than a troglodyte" names its own kind, which a requirement knows by its name. */
function withKinNamed(text: string, { self, name }: Context): string {
  return text.replace(/(?<=other than an? |isn't an? |is not an? |\bnon-)[a-z]+\b/gi, (noun) =>
    name && `the ${noun}`.toLowerCase().replace(self, "@") === "@" && !KIND_WORD.test(noun)
      ? `"${noun}/${name}"`
      : noun,
  );
}

/** The 2024 wording's "Trigger" and "Response" are the two halves of a sentence that starts with "when". */
const withTriggerJoined = (text: string) =>
  text.replace(/^\s*Trigger: (.+?)\.?\s+Response ?[:—–-]+ ?/is, "When $1, ");

const byHand = (text: string): Step => ({ kind: "by-hand", text: text.slice(0, 5_000) });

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
    size: "medium",
    weapons: [],
    features: [],
    self: given.self ?? selfPattern("", [text]),
    ...given,
  };
  const [, title = name, terms = ""] = /^(.+?) \((.*)\)$/.exec(name) ?? [];
  const start = { name: title, ...limitsOf(terms, context.section) };
  const sentences = sentencesIn(text);
  const short = aboutItself(
    sentences.map((each) => shortForm(withKinNamed(withTriggerJoined(each.text), context), context.self)),
    context,
  );
  const { reading, stoppedAt, rest } = readAll(start, isOnlyItsRemains(short, context) ? [] : short, context);
  const isMere = reading.isEmpty && !reading.isStanding && context.section !== "hit" && !short.some(isIdle);
  const played = stoppedAt < short.length ? (sentences[stoppedAt]?.from ?? 0) : text.length;
  // What a save decides was taken for something that happens either way.
  const decidesNothing = reading.save?.works?.length === 0 && !reading.save.fails?.length;
  const whole = rest || isMere || decidesNothing ? undefined : finish(reading);
  if (whole && isPartlyByHand(whole)) return { feature: whole, played: text.length, isWhole: false };
  if (whole && reading.isEmpty)
    return { feature: { name: title, note: textOf(sentences) }, played: 0, isWhole: true };
  if (whole) {
    if (isOncePerTurn(terms)) for (const trigger of whole.triggers ?? []) trigger.oncePerTurn = true;
    const isMagic = /\bmagical(?:ly)?\b/i.test(text) && whole.activity;
    return { feature: isMagic ? { ...whole, magical: true } : whole, played, isWhole: true };
  }

  const isOutcome = context.section !== "traits" && context.section !== "reactions";
  const part = isOutcome && rest ? playedPart(start, short, stoppedAt, rest, context) : undefined;
  const steps = part?.feature.activity?.steps ?? part?.feature.triggers?.[0]?.steps;
  if (!part || !steps)
    return {
      feature: withoutEmptyLists(allByHand(start, byHand(textOf(sentences)), short.join(". "), context)),
      played: 0,
      isWhole: false,
    };
  // Where a sentence was played up to its damage, the GM must not be told to deal that again.
  const { from = text.length } = sentences[part.count] ?? {};
  const dealt = new RegExp(`^(?:.*?damage,? and ){${part.ands}}`, "is").exec(text.slice(from))?.[0] ?? "";
  const left = textOf(sentencesIn(text.slice(from + dealt.length)));
  steps.push(byHand(dealt && part.isSave ? `On a failed save: ${left}` : left));
  return { feature: part.feature, played: from + dealt.length, isWhole: false };
}
