import type { ENDS } from "../../../records/features/condition-step";
import type { ConditionStep, Trigger } from "../../../records/features/feature";
import type { Passive } from "../../../records/features/passives";
import { DIFFICULTY, SPELL_LEVEL } from "../../../records/features/terms";
import { type Item, itemsOf } from "../../forms/form-values";
import {
  amount,
  anyOf,
  choices,
  conditions,
  flag,
  isAdjective,
  isStock,
  nested,
  number,
  one,
  saves,
  stats,
  UNTIL,
} from "./slots";
import type { Context, Shortcut, Word } from "./words";

const ENDINGS = choices<(typeof ENDS)[number] | "" | "rounds" | "save">({
  "": { label: "for the fight", says: "" },
  rounds: { label: "for some rounds", says: "for" },
  save: "until it saves",
  "turn-end": "until this turn ends",
  "next-turn-start": "until its next turn starts",
  "next-turn-end": "until its next turn ends",
  "short-rest": { label: "for an hour", needs: "short-rests" },
  rest: "until a rest",
  never: "for good",
});

const USERS_ENDINGS = ENDINGS.map((each) => ({
  ...each,
  label: each.label.replace("its next", "the user’s next"),
}));

const lasts = ({ rounds, ends, saveEnds }: Item) =>
  rounds ? "rounds" : (ends ?? (saveEnds ? "save" : undefined));

function lasting(end: unknown, step: Item): Item {
  return {
    rounds: end === "rounds" ? 1 : undefined,
    rolledRounds: undefined,
    saveEnds: end === "save" || (lasts(step) === "save" ? undefined : step.saveEnds),
    ends: end === "rounds" || end === "save" ? undefined : end,
  };
}

/** "is blinded" and "is knocked prone", but "gains Hunter's Mark". */
function verbFor(name: string, context: Context): string {
  if (name.toLowerCase() === "prone") return "is knocked";
  return name === "" || isAdjective(name, context) ? "is" : "gains";
}

function conditionText(step: ConditionStep, context: Context): string {
  const { name, rounds, saveEnds, ends } = step;
  const length = step.rolledRounds ? "[ {rolledRounds}] rounds" : " {rounds} round(s)[{rolledRounds}]";
  const save = "[ ({save})][ against {difficulty}]";
  return [
    `{on} ${verbFor(name, context)} {name}[ {value}][{adds} (on top of any that it has)]${context.editing ? "[{quiet} (unseen)]" : ""} ${step.usersTurn ? "{usersLasts}" : "{lasts}"}${rounds ? length : ""}`,
    ends?.includes("turn") && !context.byHand ? "[{usersTurn}]" : "",
    lasts({ ...step }) === "save" ? "" : "[{saveEnds}, or until it saves]",
    saveEnds || step.escape ? save : "",
    context.byHand ? "" : "[{hold}, while the user holds it][{together}]",
    context.byHand ? "" : "[{alone}, apart from any other condition]",
    "[ (or longer, from a slot of level {longerFrom})]",
    "[{oneWeapon}, for one plain weapon]",
    "[, or until it is {until}][{rousable}, or until someone rouses it][{controls}\nit fights on the user’s side]",
    "[\nits HP maximum changes by {maxHp}][\nits size changes by {grows}]",

    "[\nit can escape with an action and a check of {escape}]",
    "[\nmeanwhile {passives}][\n{triggers}][\nmeanwhile it has {grants}]",
  ].join("");
}

const asBearer = ({ on }: Item, { owner, self, target, event }: Context): Partial<Context> => ({
  owner: on === "self" || (!event && self === target) ? owner : undefined,
  self: "it",
  target: "the target",
  matter: "the roll",
  inCondition: true,
  byHand: false,
  onWeapon: false,
  settle: undefined,
  event: undefined,
});

const adding = (label: string, key: "passives" | "triggers", effect: Passive | Trigger): Shortcut => ({
  label,
  add: (step) => ({ [key]: [...itemsOf(step[key]), effect] }),
});

const USUAL_EFFECTS = [
  adding("Damage each turn", "triggers", { event: "turn-end", steps: [{ kind: "damage", amount: "1d6" }] }),
  adding("It loses its turns", "passives", { kind: "prevents", what: ["turn"] }),
];

export const CONDITION: Word<ConditionStep> = {
  label: "A condition",
  blank: { name: "blinded" },
  text: conditionText,
  slots: {
    name: one("Condition", conditions, { open: true }),
    value: number("A grade", { min: 1, max: 99 }, { start: 1 }),
    lasts: one("How long", ENDINGS, { read: lasts, write: lasting }),
    usersLasts: one("How long", USERS_ENDINGS, { read: lasts, write: lasting }),
    rolledRounds: amount("The rounds are rolled", { start: "1d4" }),
    longerFrom: number("It lasts longer with a higher slot", SPELL_LEVEL, { start: 4, needs: "spell-slots" }),
    usersTurn: flag("By the user’s turns"),
    until: UNTIL,
    saveEnds: flag("A save ends it sooner"),
    save: one("A save of its own", saves),
    difficulty: number("A difficulty of its own", DIFFICULTY, { start: 12 }),
    alone: flag("It ends apart from the others"),
    hold: flag("The user holds it"),
    together: one("They move together", choices({ carried: " and carries it", clings: " and clings to it" })),
    adds: flag("It adds to a grade that is there"),
    quiet: flag("It is shown nowhere"),
    rousable: flag("Someone can rouse it"),
    oneWeapon: flag("It is for one plain weapon", { needs: "spell-slots" }),
    controls: flag("It changes sides"),
    grows: number("Another size", { min: -2, max: 2, signed: true }, { start: 1 }),
    maxHp: amount("Another HP maximum", { start: "5", signed: true }),
    escape: anyOf("It can be escaped", stats),
    passives: nested("What it changes", "passive", {
      within: asBearer,
      shortcuts: USUAL_EFFECTS,
      always: ({ name, triggers, grants }, context) => !isStock(name, context) && !triggers && !grants,
    }),
    triggers: nested("What it sets off", "trigger", { within: asBearer }),
    grants: nested("A feature that it gives", "feature", { within: asBearer }),
  },
};
