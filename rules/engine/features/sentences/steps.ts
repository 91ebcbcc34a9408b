import type { SimpleStep } from "../../../records/features/steps";
import { DROP, LIGHT_RADIUS, PUSH } from "../../../records/features/terms";
import {
  amount,
  anyOf,
  conditions,
  damageTypes,
  defense,
  either,
  flag,
  healingKinds,
  number,
  one,
  text,
} from "./slots";
import type { Context, Words } from "./words";

const GROWING =
  "[ (and {higher} more for each higher slot level)][{cantrip} (with more dice at levels 5, 11 and 17)]";

const answers =
  (...events: string[]) =>
  ({ event = "" }: Context) =>
    events.includes(event);

const ROLL_EVENTS = ["would-miss", "would-hit", "would-be-hit", "would-fail-save", "would-fail-check"];
const feetOf = ({ feet }: Record<string, unknown>) => Number(feet);

export const SIMPLE_STEPS: Words<SimpleStep> = {
  damage: {
    label: "Damage",
    blank: { amount: "1d6" },
    text: (_, { avoided }) => `{on} takes {amount}[ {type}] damage${GROWING}[{half}, or half ${avoided}]`,
    slots: {
      type: one(
        "Type of damage",
        (context) => [{ value: undefined, label: "(no type)" }, ...damageTypes(context)],
        {
          always: true,
        },
      ),
      half: flag("Half if it is avoided"),
    },
  },
  heal: {
    label: "Healing",
    blank: { amount: "1d6" },
    text: ({ type }) =>
      `{on} ${type === "temporary" ? "gains {amount} {type}" : "regains {amount} HP[ ({type})]"}${GROWING}`,
    slots: {
      type: one("Kind of healing", (context) =>
        healingKinds(context).map((kind) => ({ ...kind, label: kind.label.replace("hp", "HP") })),
      ),
    },
  },
  push: {
    label: "A push or a pull",
    blank: { feet: 5 },
    text: "{on} is {way} {feet} ft",
    slots: {
      way: {
        ...either("Push or pull", "pushed", "pulled"),
        read: (step) => feetOf(step) < 0 || undefined,
        write: (pulls, step) => ({ feet: Math.abs(feetOf(step)) * (pulls ? -1 : 1) }),
      },
      feet: number(
        "Feet",
        { min: 1, max: PUSH.max },
        {
          read: (step) => Math.abs(feetOf(step)),
          write: (feet, step) => ({ feet: Number(feet) * (feetOf(step) < 0 ? -1 : 1) }),
        },
      ),
    },
  },
  drop: {
    label: "A fall",
    blank: { feet: 20 },
    text: "{on} is carried up and dropped {feet} ft",
    slots: { feet: number("Feet", DROP) },
  },
  disarm: { label: "A dropped weapon", blank: {}, text: "{on} is disarmed" },
  end: {
    label: "The end of a condition",
    blank: { conditions: ["prone"] },
    text: ({ conditions }) => (conditions ? "{on} is no longer [{conditions}]" : "this ends[{conditions}]"),
    slots: { conditions: anyOf("Conditions to end", conditions, { start: ["prone"] }) },
  },
  restore: { label: "A mended injury", blank: {}, text: "{on} has an injury mended" },
  light: {
    label: "A light",
    blank: { bright: 20, dim: 40 },
    text: "{on} sheds bright light to {bright} ft and dim light to {dim} ft",
    slots: { bright: number("Bright", LIGHT_RADIUS), dim: number("Dim", LIGHT_RADIUS) },
  },
  kill: { label: "Death", blank: {}, text: "{on} dies" },
  "extra-action": {
    label: "Another action",
    blank: { count: 1 },
    text: "{on} has {count} more action(s) this turn",
    slots: { count: number("Actions", { min: 1, max: 3 }) },
  },
  regain: {
    label: "Uses given back",
    blank: { pool: "Ki", amount: "1" },
    text: "{on} regains {amount} use(s) of {pool}",
    slots: { pool: text("Feature") },
  },
  "weapon-attack": {
    label: "An attack with a weapon",
    blank: {},
    text: (_, { self }) => `${self} attacks {on}[ with its {weapon}]`,
    slots: { weapon: text("With one weapon", { start: "weapon" }) },
  },
  "by-hand": {
    label: "Something for the GM to run",
    blank: { text: "" },
    text: "by hand: {text}",
    slots: { text: text("What the GM runs", { long: true }) },
  },
  "change-roll": {
    label: "A change to the roll",
    blank: { amount: "1d4" },
    text: "the roll has {amount}",
    slots: { amount: amount("Change", { signed: true }) },
    fits: answers(...ROLL_EVENTS),
  },
  "raise-defense": {
    label: "A better defense against the attack",
    blank: { amount: "2" },
    text: (_, context) => `the attack meets {amount} ${defense(context)}`,
    slots: { amount: amount("Bonus", { signed: true }) },
    fits: answers("would-be-hit", "would-hit"),
  },
  reroll: { label: "A new roll", blank: {}, text: "the roll is made again", fits: answers(...ROLL_EVENTS) },
  succeed: {
    label: "Success after all",
    blank: {},
    text: "the roll succeeds instead",
    fits: answers("would-miss", "would-fail-save", "would-fail-check"),
  },
  "reduce-damage": {
    label: "Less damage",
    blank: {},
    text: ({ amount }) => `the damage is ${amount ? "" : "halved"}[reduced by {amount}]`,
    slots: { amount: amount("By an amount", { start: "1d6" }) },
    fits: answers("before-damage"),
  },
  survive: {
    label: "Staying at 1 HP",
    blank: {},
    text: "it is left at 1 HP instead",
    fits: answers("would-drop"),
  },
  cancel: {
    label: "It comes to nothing",
    blank: {},
    text: (_, { event }) => (event === "declares" ? "that action comes to nothing" : "the attack misses"),
    fits: answers("declares", "would-hit", "would-be-hit"),
  },
};
