import type { HEALTH_STATES, Requirement } from "../../../records/features/requirements";
import { isDeed } from "./names";
import {
  amount,
  anyOf,
  choices,
  conditions,
  creatures,
  damageTypes,
  either,
  flag,
  isAdjective,
  nested,
  one,
  statsAndSaves,
  text,
} from "./slots";
import type { Choice, Context, Words } from "./words";

export function tags(context: Context): Choice[] {
  const general = choices({
    melee: "melee",
    ranged: "range",
    weapon: "a weapon",
    spell: "a spell",
    cantrip: { label: "a cantrip", needs: "spell-slots" },
    shot: "a ranged weapon",
    attack: "an attack",
    "by attack": "the Attack action",
    "by reaction-attack": { label: "a reaction attack", needs: "bonus-actions" },
    "by bonus-attack": { label: "the off hand", needs: "bonus-actions" },
    skill: { label: "a skill", needs: "advantage" },
    magical: "magic",
    critical: "a critical hit",
    fumble: { label: "a critical miss", needs: "several-actions" },
    save: "a save",
    item: "an item",
    action: "a whole action",
    escape: "an escape",
    harmful: "harm",
    "heals another": "the healing of another",
    grave: "several victims or half of one’s HP",
    thrown: "a thrown weapon",
    unarmed: "bare hands",
    "two-handed": { label: "a two-handed weapon", needs: "advantage" },
    unnoticed: { label: "an unnoticed spell", needs: "spell-slots" },
    "a back attack": { label: "a back attack", needs: "several-actions" },
    "a held weapon": { label: "a held weapon", needs: "several-actions" },
    advantage: { label: "advantage", needs: "advantage" },
    disadvantage: { label: "disadvantage", needs: "advantage" },
  });
  const atStake = conditions(context).map(({ value, label }) => ({ value, label: `being ${label}` }));
  return [...general, ...statsAndSaves(context), ...damageTypes(context), ...atStake];
}

const HEALTH = choices<(typeof HEALTH_STATES)[number]>({
  unhurt: "unhurt",
  hurt: "hurt",
  half: "at half its HP or fewer",
  "under-half": "below half its HP",
  up: "above 0 HP",
  down: "down",
  dead: "dead",
});

const SOURCE = "whoever caused this";
const OF_SOURCE = flag("Whoever caused the condition");

/** Such a term, as "with blindsight" is, cannot follow a bare verb. */
const isWith = ([first]: readonly string[]) => first?.startsWith("with ");

const inCondition = (context: Context) => context.inCondition === true;

const possessive = (name: string) => (name === "it" ? "its" : `${name}’s`);

function atMostText(
  { figure, amount, not }: Extract<Requirement, { kind: "at-most" }>,
  { editing }: Context,
): string {
  if (figure === "size" && amount === "size+1") return "{of} is {not} one size larger";
  if (editing) return "for {of}, {figure} is {not} {amount}";
  const isNone = amount === "0";
  const some = not ? "any" : "no";
  if (figure.endsWith(" left")) return `{of} has ${isNone ? some : "{not} {amount}"} {pool} left`;
  if (figure.endsWith(" spent") && isNone) return `{of} has spent ${some} {pool}`;
  if (figure === "actions taken" && isNone) return `{of} has taken ${not ? "an" : "no"} action this turn`;
  if (figure === "margin" && amount === "-1") return `the roll ${not ? "succeeds" : "fails"}`;
  if (figure === "natural") return "the die shows {not} {amount}";
  if (["total", "margin", "slot", "spell level"].includes(figure)) return "the {figure} is {not} {amount}";
  if (figure === "2×challenge" && amount === "1") return "{whose} challenge is {not} 1/2";
  return "{whose} {figure} is {not} {amount}";
}

export const REQUIREMENTS: Words<Requirement> = {
  "friend-near": {
    label: "A friend is near",
    blank: { of: "self", feet: 5 },
    text: "{not} friend is within {feet} ft of {of}",
    slots: { not: either("A friend or none", "a", "no") },
  },
  within: {
    label: "The target is near",
    blank: { feet: 5 },
    text: ({ source, feet, not }, { target, editing }) =>
      feet === 0 && not && !editing
        ? `${target} is someone else`
        : `${source ? "" : target}[{source}${SOURCE}] {not} within {feet} ft`,
    slots: { source: OF_SOURCE },
  },
  friend: { label: "The target is a friend", blank: {}, text: (_, { target }) => `${target} {not} a friend` },
  "in-fight": { label: "A fight is on", blank: {}, text: "a fight {not} on" },
  "at-most": {
    label: "One figure against another",
    blank: { of: "self", figure: "level", amount: "4" },
    text: atMostText,
    slots: {
      figure: amount("Figure"),
      whose: text("Whose", { read: ({ of }, { self, target }) => possessive(of === "self" ? self : target) }),
      pool: text("Feature", { read: ({ figure }) => String(figure).replace(/ [a-z]+$/, "") }),
      not: either("At most or more", "at most", "more than"),
    },
  },
  involves: {
    label: "The kind of attack, save or damage",
    blank: { any: ["melee"] },
    text: ({ any, not }, { matter, editing }) => {
      if (any.join() === "hit" && !editing) return `that ${not ? "misses" : "hits"}`;
      return `${matter} ${isWith(any) && !editing ? `is ${not ? "not " : ""}taken` : "{not}"} {any}`;
    },
    slots: { not: either("Does or does not", "involves", "does not involve"), any: anyOf("Kinds", tags) },
  },
  condition: {
    label: "Someone has a condition",
    blank: { of: "target", any: ["prone"] },
    text: ({ any, not }, context) => {
      const having = not && any.every(isDeed) && !context.editing ? "has not" : "{lacks}";
      const verb = any.every((name) => isAdjective(name, context)) ? "{not}" : having;
      return `{of} ${verb} {any}[{mine} by ${possessive(context.self)} doing][{theirs} by the doing of ${context.target}]`;
    },
    slots: {
      lacks: {
        ...either("Has or has not", "has", "does not have"),
        read: ({ not }) => not,
        write: (not) => ({ not }),
      },
      any: anyOf("Conditions", conditions),
      mine: flag("Only one that it caused"),
      theirs: flag("Only one that the target caused"),
    },
  },
  health: {
    label: "Someone is hurt",
    blank: { of: "self", is: "half" },
    text: "{of} {not} {is}",
    slots: { is: one("Health", HEALTH) },
  },
  "hp-at-most": {
    label: "Someone has few HP",
    blank: { of: "target", amount: "10" },
    text: "{of} has {not} {amount} HP",
    slots: { not: either("At most or more", "at most", "more than") },
  },
  creature: {
    label: "The kind of creature",
    blank: { of: "target", any: ["large"] },
    text: ({ any }, { editing }) => `{of} {not} ${isWith(any) && !editing ? "a creature " : ""}{any}`,
    slots: { any: anyOf("Creatures", creatures) },
  },
  sees: {
    label: "One sees the other",
    blank: { of: "self" },
    text: ({ of, source }, { self, target }) =>
      `{of} {not} ${source ? "" : { self: target, target: self }[of]}[{source}${SOURCE}]`,
    slots: { source: OF_SOURCE, not: either("Can or cannot", "can see", "cannot see") },
  },
  charged: {
    label: "It has charged",
    blank: { feet: 20 },
    text: (_, { self, target }) => `${self} {not} just moved {feet} ft toward ${target}`,
    slots: { not: either("Has or has not", "has", "has not") },
  },
  holds: {
    label: "It holds someone",
    blank: { least: 1 },
    text: "it holds {not} {least} creature(s)[ with its {feature}]",
    slots: {
      not: either("At least or fewer", "at least", "fewer than"),
      feature: text("With one feature", { start: "Bite" }),
    },
  },
  "yet-to-act": {
    label: "The target has not had a turn",
    blank: {},
    text: (_, { target }) => `${target} {not} yet to have a turn`,
  },
  "bright-light": { label: "It is in bright light", blank: {}, text: "it {not} in bright light" },
  moved: {
    label: "It has moved",
    blank: { feet: 5 },
    text: (_, { self }) => `${self} {not} moved more than {feet} ft this turn`,
    slots: { not: either("Has or has not", "has", "has not") },
  },
  "own-turn": { label: "It is its own turn", blank: {}, text: "this {not} its own turn" },
  "damage-at-most": {
    label: "The size of the damage",
    blank: { amount: "10" },
    text: "the damage is {not} {amount}",
    slots: { not: either("At most or more", "at most", "more than") },
  },
  "failed-by": {
    label: "The save failed badly",
    blank: { least: 5 },
    text: "the save fails by {not} {least}",
    slots: { not: either("At least or less", "at least", "less than") },
    fits: ({ avoided }) => avoided === "on a success",
  },
  source: {
    label: "The target caused the condition",
    blank: {},
    text: (_, { target }) => `${target} {not} the one who caused this[{side}, or a friend of theirs]`,
    slots: { side: flag("Or their friend") },
    fits: inCondition,
  },
  grade: {
    label: "The condition’s grade",
    blank: { least: 2 },
    text: "its grade is {not} {least}",
    slots: { not: either("At least or less", "at least", "less than") },
    fits: inCondition,
  },
  any: {
    label: "One of several things",
    blank: { of: [] },
    text: "{not} {of}",
    slots: {
      not: either("Either or neither", "either", "it is not so that"),
      of: nested("Or…", "requirement", { join: "or" }),
    },
  },
};
