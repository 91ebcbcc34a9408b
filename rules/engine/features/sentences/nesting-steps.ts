// The steps that hold others.

import type { Branches, Step } from "../../../records/features/feature";
import type { SimpleStep } from "../../../records/features/steps";
import { ATTACK_TOTAL, CHANGE, FEET, TIMES } from "../../../records/features/terms";
import type { Item } from "../../forms/form-values";
import { CONDITION } from "./condition";
import {
  afterNaming,
  amount,
  choices,
  flag,
  nested,
  number,
  one,
  stats,
  statsAndSaves,
  text,
  WHOM,
} from "./slots";
import type { Context, Slot, Word, Words } from "./words";
import { ZONE } from "./zone";

function rollSlots(within: (step: Item, context: Context) => Partial<Context>): Record<string, Slot> {
  return {
    stat: one("A stat of the user’s", stats),
    bonus: number("A bonus", { ...CHANGE, signed: true }, { start: 1 }),
    works: nested("What happens", "step", { always: true, within }),
    critical: nested("On a critical", "step", { within }),
    fails: nested("If it does not work", "step", { within }),
    fumble: nested("On a fumble", "step", { within }),
  };
}

/** A critical's healing takes the place of the plain one. */
function howCriticalAdds({ works = [], critical = [] }: Branches): string {
  const heals = (steps: Step[]) => steps.some(({ kind }) => kind === "heal");
  return heals(works) && heals(critical) ? "in place of that healing" : "as well";
}

const branches = (step: Branches, works: string, fails: string, critical: string, fumble: string) =>
  `[\non ${works} {works}][\non ${critical}, ${howCriticalAdds(step)}, {critical}][\non ${fails} {fails}][\non ${fumble}, as well, {fumble}]`;

export const OPTION: Word<{ name: string; faces?: number; steps: Step[] }> = {
  label: "Another option",
  blank: { name: "Option", steps: [] },
  text: "{name}[ ({faces} face(s))]: {steps}",
  slots: { name: text("Option"), faces: number("Picked by a die", TIMES, { start: 1 }) },
};

export const NESTING_STEPS: Words<Exclude<Step, SimpleStep>> = {
  condition: CONDITION,
  save: {
    label: "A save",
    blank: { works: [] },
    text: (step, { state }) => {
      const save =
        state.game.terms.difficulty === "DC"
          ? "a(n)[ DC {difficulty}] {save} save"
          : "a(n) {save} save[ against {difficulty}]";
      const after = branches(step, "a failure", "a success", "a critical failure", "a critical success");
      return `{on} makes ${save}[ against {against}][, set by {stat}][ ({bonus} to the difficulty)][, with advantage if {advantage}][, with disadvantage if {disadvantage}]${after}[{immuneAfter}\nwhoever saves is safe from it until a rest][{onlyOnce}\nwhoever has rolled once is safe from it until a rest]`;
    },
    slots: {
      ...rollSlots((step, context) => ({ ...afterNaming(step, context), avoided: "on a success" })),
      difficulty: amount("Difficulty", { always: true, empty: "auto" }),
      against: text("What it counts as a save against", { start: "poison" }),
      onlyOnce: flag("Safe after any roll"),
      immuneAfter: flag("Safe after a success"),
      advantage: nested("With advantage if…", "requirement", { needs: "advantage" }),
      disadvantage: nested("With disadvantage if…", "requirement", { needs: "advantage" }),
    },
  },
  attack: {
    label: "An attack roll",
    blank: { works: [{ kind: "damage", amount: "1d6" }] },
    text: (step, { self }) =>
      `${self} makes a(n)[ {melee}] attack[ at {total}][ with {stat}][ ({bonus})] on {on}[ within {range} ft][, with short range to {shortRange} ft][, with medium range to {mediumRange} ft]${branches(step, "a hit", "a miss", "a critical hit", "a fumble")}[\neach damage die that shows its highest adds another, up to {explodes} of them][\nif two damage dice match, it leaps to a new foe within {leaps} ft, at most once for each slot level]`,
    slots: {
      ...rollSlots(() => ({ avoided: "on a miss" })),
      melee: one("In melee at any range", [{ value: true, label: "melee" }], { start: true }),
      total: number("A fixed attack bonus", { ...ATTACK_TOTAL, signed: true }, { start: 4 }),
      range: number("A range of its own", FEET, { start: 60 }),
      shortRange: number("Short range", FEET, { start: 30 }),
      mediumRange: number("Medium range", FEET, { start: 60 }),
      explodes: amount("Highest dice add more", { start: "3" }),
      leaps: number("It leaps on matching dice", FEET, { start: 30, needs: "spell-slots" }),
    },
  },
  check: {
    label: "A check or a contest",
    blank: { contest: true, works: [] },
    text: (step, { self }) =>
      `${self} rolls {stat}[ {bonus}] against {contest} ${step.contest ? "{against}" : "{difficulty}"}${branches(step, "a success", "a failure", "a critical success", "a fumble")}`,
    slots: {
      ...rollSlots(() => ({ avoided: "on a failure" })),
      stat: one("Stat", stats, { read: (step, { state }) => step.stat || state.game.checks.usualStat }),
      contest: one("Against what", ({ target, state }) => [
        { value: undefined, label: state.game.terms.difficulty },
        { value: true, label: target === "it" ? "its" : `${target}’s` },
      ]),
      against: one("Against", statsAndSaves, {
        read: (step, { state }) => step.against || step.stat || state.game.checks.usualStat,
      }),
      difficulty: amount("Difficulty", {
        read: (step, { state }) => step.difficulty ?? String(state.game.checks.usualDifficulty),
      }),
    },
  },
  zone: ZONE,
  "hp-pool": {
    label: "The weakest first, up to so many HP",
    blank: { amount: "5d8", steps: [] },
    text: "for the weakest first, up to {amount} HP in all[ (and {higher} more for each higher slot level)], {steps}",
    slots: { steps: nested("What happens", "step", { within: () => ({ target: "each" }) }) },
  },
  around: {
    label: "Something for all nearby",
    blank: { whom: "foes", feet: 5, steps: [] },
    text: "for {whom} within {feet} ft of {on}, {steps}",
    slots: {
      whom: one("Whom", choices(WHOM)),
      steps: nested("What happens", "step", { within: () => ({ target: "each" }) }),
    },
  },
  repeat: {
    label: "Several times over",
    blank: { times: 2, steps: [] },
    text: ({ times }, { editing }) =>
      `${(!editing && ["once", "twice over"][times - 1]) || "{times} time(s) over"}[ (and {higher} more for each higher slot level)][{cantrip} (and once more at levels 5, 11 and 17)], {steps}`,
    slots: {
      times: number("Times", TIMES),
      higher: number("More with a higher slot", TIMES, { start: 1, needs: "spell-slots" }),
    },
  },
  if: {
    label: "If… otherwise…",
    blank: { when: [], steps: [] },
    text: "if {when}, {steps}[\notherwise {otherwise}]",
    slots: { otherwise: nested("Otherwise", "step") },
  },
  choose: {
    label: "A choice for the user",
    blank: { options: [OPTION.blank] },
    text: ({ options }, { self }) =>
      `${options[0]?.faces ? "a die picks" : `${self} chooses`} one\n{options}`,
    slots: { options: nested("Another option", "option") },
  },
};
