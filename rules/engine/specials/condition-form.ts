import { capitalised } from "../../basics/words";
import {
  CHANGE,
  conditionTermsSchema,
  DIFFICULTY,
  ROUNDS,
  SPEED_CHANGE,
} from "../../records/condition-terms";
import type { State } from "../core/state";
import { type Field, type ListField, labelled, orUsual, when } from "../forms/forms";
import { conditionFrom, describeCondition } from "./conditions";

/** What a condition changes and how it ends. Its name comes first. */
export function conditionFields(state: State): Field[] {
  const change = (key: string, label: string): Field => ({
    kind: "number",
    key,
    label,
    signed: true,
    optional: true,
    ...CHANGE,
  });
  const ends = {
    rounds: "After some rounds",
    save: "On a save",
    fight: "With the fight",
    rest: "With a rest",
    never: "Never",
  };
  return [
    { kind: "text", key: "name", label: "Condition", hint: "A stock one, or a name of your own." },
    { kind: "select", key: "ends", label: "Ends", options: labelled(ends) },
    { kind: "number", key: "rounds", label: "Rounds", ...ROUNDS, ...when("ends", "rounds") },
    {
      kind: "select",
      key: "save",
      label: "Save",
      options: orUsual("The usual", state.game.checks.saves),
      ...when("ends", "save"),
    },
    {
      kind: "number",
      key: "difficulty",
      label: state.game.checks.against,
      optional: true,
      ...DIFFICULTY,
      ...when("ends", "save"),
    },
    change("toHit", "To hit"),
    change("actions", "All actions"),
    change("defense", state.game.terms.defense),
    { kind: "number", key: "speed", label: "Speed (ft)", signed: true, optional: true, ...SPEED_CHANGE },
    { kind: "dice", key: "damage", label: "Damage each turn", optional: true },
    { kind: "toggle", key: "losesTurns", label: "Loses turns" },
  ];
}

export function conditionList(state: State): ListField {
  return {
    kind: "list",
    noun: "condition",
    fields: conditionFields(state),
    blank: conditionTermsSchema.parse({ name: "New condition" }),
    summary: (item) => capitalised(describeCondition(conditionFrom(state, conditionTermsSchema.parse(item)))),
  };
}
