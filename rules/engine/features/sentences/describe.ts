import { capitalised, listed } from "../../../basics/words";
import type { Character } from "../../../records/character";
import type { Effects, Feature, Step, Trigger } from "../../../records/features/feature";
import type { Passive } from "../../../records/features/passives";
import type { Requirement } from "../../../records/features/requirements";
import type { State } from "../../core/state";
import type { Item } from "../../forms/form-values";
import { briefOccasion, briefPassive, briefStep } from "./brief";
import { withFiguresOf } from "./figures";
import { isDeed } from "./names";
import { nestedIn, sentenceOf, slotText } from "./sentence";
import type { Context, Family } from "./words";

export function contextFor(state: State, character?: Character): Context {
  return {
    state,
    owner: character,
    self: "it",
    target: "the target",
    matter: "the roll",
    avoided: "if it is avoided",
  };
}

/** "The target takes 1d6 damage and is knocked prone", where the one does not end a sentence of its own. */
function runTogether(texts: string[], { self, target }: Context): string {
  return texts.reduce((whole, text, index) => {
    const before = texts[index - 1] ?? "";
    if (/\n| if |^by hand/.test(before) || text.startsWith("by hand")) return `${whole}\n${text}`;
    const subject = [target, self].find((name) =>
      [before, text].every((each) => each.startsWith(`${name} `)),
    );
    if (!subject) return `${whole}, and ${text}`;
    return `${whole}${/,| and | or /.test(before) ? "," : ""} and${text.slice(subject.length)}`;
  });
}

/** What only lets features keep track of something is no part of what they do. */
const isBookkeeping = ({ kind, name, quiet, passives, triggers, grants, conditions, steps }: Item): boolean =>
  ((quiet === true || isDeed(name)) && !(passives ?? triggers ?? grants)) ||
  (kind === "end" && Array.isArray(conditions) && conditions.every(isDeed)) ||
  (Array.isArray(steps) && steps.length > 0 && steps.every(isBookkeeping));

/** "Involves melee and a weapon", where no "or" makes that unclear. */
function withOneVerb(clauses: string[]): string[] {
  const isPlain = clauses.every(
    (each, index) =>
      each.includes("involves ") && (index === 0 || each.startsWith("involves ")) && !each.includes(" or "),
  );
  return isPlain
    ? clauses.map((each, index) => (index === 0 ? each : each.replace("involves ", "")))
    : clauses;
}

function listText(family: Family, all: Item[], context: Context, join?: string): string {
  const words = all.every(isBookkeeping) ? all : all.filter((word) => !isBookkeeping(word));
  if (words.length === 0) return family === "step" ? "nothing happens" : "";
  if (family === "feature")
    return words
      .map((word) => `${word.name}:${wordText(family, word, context).replace("\n", " ")}`)
      .join("\n");
  const texts = words.map((word) => wordText(family, word, context));
  if (family === "requirement") {
    const repeatsMatter = (index: number) =>
      [index - 1, index].every((at) => texts[at]?.startsWith(`${context.matter} `));
    const clauses: string[][] = [];
    for (const [index, text] of texts.entries()) {
      if (repeatsMatter(index)) clauses.at(-1)?.push(text.slice(context.matter.length + 1));
      else clauses.push([text]);
    }
    const told = clauses.map((verbs) => listed(withOneVerb(verbs), join));
    return clauses.length === 2 && clauses.some((verbs) => verbs.length > 1)
      ? told.join(`, ${join ?? "and"} `)
      : listed(told, join);
  }
  return family === "step" || family === "passive" ? runTogether(texts, context) : texts.join("\n");
}

function settled(family: Family, word: Item, { state, settle, owner }: Context): Item {
  // A word's family says what it is.
  if (family === "step" && settle) return { ...settle(word as Item & Step) };
  if (!owner || (family !== "step" && family !== "passive")) return word;
  return { ...withFiguresOf(state, owner, word as Item & (Step | Passive)) };
}

function wordText(family: Family, given: Item, context: Context): string {
  const word = settled(family, given, context);
  const texts = sentenceOf(family, word, context).pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    if (piece.slot.kind !== "nested") return slotText(piece, context);
    const inner = nestedIn(piece, word, context);
    // A note says better what a trigger is for that only keeps track of something.
    if (word.note && piece.slot.family === "trigger" && inner.words.every(isBookkeeping)) return "";
    return listText(piece.slot.family, inner.words, inner.context, piece.slot.join);
  });
  return texts.join("").replaceAll(/ +(?=[ ,\n]|$)/g, "");
}

function punctuated(text: string): string {
  const sentences = text.split("\n").flatMap((line) => line.trim() || []);
  return sentences.map((line) => capitalised(/[.!?…]$/.test(line) ? line : `${line}.`)).join(" ");
}

/** All that a feature does, as a rulebook would put it. */
export function describeFeature(state: State, feature: Feature, character?: Character): string {
  return punctuated(wordText("feature", { ...feature }, contextFor(state, character)));
}

export function describeRequirement(state: State, requirement: Requirement): string {
  return wordText("requirement", { ...requirement }, contextFor(state));
}

/** `lead` is the roll that the card itself shows, so only what follows from it is told. */
interface Card extends Pick<Context, "settle"> {
  lead?: Step;
}

/** A short line for each step, for the card: "2d6 fire damage", "Knocked prone". */
export function describeSteps(
  state: State,
  steps: readonly Step[],
  character?: Character,
  card: Card = {},
): string[] {
  const context = { ...contextFor(state, character), self: "the user", ...card };
  const told = steps.filter((step) => !isBookkeeping({ ...step }));
  return (told.length > 0 ? told : steps).map((step) => {
    const text = wordText("step", { ...step }, context).replace(/^the target (is |takes |makes an? )?/, "");
    if (step.kind === "by-hand" || !text.includes("\n")) return capitalised(text);
    return punctuated(step === card.lead ? text.slice(text.indexOf("\n")) : text);
  });
}

/** A few words for each effect of a condition, a technique or an injury: "−3 to hit, −2 to Defense". */
export function describeEffects(
  state: State,
  { passives = [], triggers = [] }: Effects,
  place?: Partial<Context>,
): string {
  const context = { ...contextFor(state), inCondition: true, ...place };
  const tell = (family: Family, word: Passive | Step | Trigger) => wordText(family, { ...word }, context);
  const always = passives.map((passive) =>
    (briefPassive(passive, context, tell) ?? tell("passive", passive)).replace(/^(it has|it is|its|it) /, ""),
  );
  const sometimes = triggers.map((trigger) => {
    const occasion = briefOccasion(trigger, context);
    if (occasion === undefined) return tell("trigger", trigger);
    const steps = trigger.steps.map((step) => briefStep(step, context, tell) ?? tell("step", step));
    return occasion + steps.map((text) => text.replace(/^the target (is |takes )/, "")).join("; ");
  });
  return [always.join(", "), ...sometimes].filter(Boolean).join("; ").replaceAll("\n", "; ");
}
