import { ROUNDS } from "../../records/condition-terms";
import { LIGHT_RADIUS, outcomeSchema, PUSH } from "../../records/special";
import { ZONE_TRAITS } from "../../records/zone";
import type { State } from "../core/state";
import type { Option } from "../dice/questions";
import { type Field, labelled, orUsual, when } from "../forms/forms";
import { conditionFields } from "./condition-form";
import { describeOutcomes } from "./describe";

function damageTypes(state: State): Option[] {
  return orUsual("Any", state.game.damageKinds(state));
}

const OUTCOME_KINDS = labelled({
  damage: "Damage",
  healing: "Healing",
  condition: "A condition",
  cure: "End a condition",
  push: "A push",
  prone: "Prone",
  disarm: "A dropped weapon",
  zone: "A zone",
  light: "A light",
  restore: "Mend an injury",
});

const OCCASIONS = labelled({
  works: "If it works",
  critical: "On a critical, as well",
  fails: "If it fails",
  fumble: "On a fumble, as well",
  always: "Always",
});

export function outcomeList(state: State): Field {
  const looks = Object.entries(ZONE_TRAITS).map(([value, { label }]) => ({ value, label }));
  const ofCondition = conditionFields(state).map((field) => ({ ...when("kind", "condition"), ...field }));
  return {
    kind: "list",
    key: "outcomes",
    label: "Outcomes",
    noun: "outcome",
    blank: outcomeSchema.parse({ kind: "damage", dice: "1d6" }),
    summary: (item) => describeOutcomes(state, { outcomes: [outcomeSchema.parse(item)] }).join(""),
    fields: [
      { kind: "select", key: "kind", label: "Outcome", options: OUTCOME_KINDS },
      { kind: "select", key: "when", label: "When", options: OCCASIONS },
      {
        kind: "select",
        key: "on",
        label: "For",
        options: labelled({ target: "The target", user: "The user" }),
      },
      { kind: "dice", key: "dice", label: "Dice", ...when("kind", "damage", "healing") },
      { kind: "select", key: "type", label: "Type", options: damageTypes(state), ...when("kind", "damage") },
      {
        kind: "select",
        key: "type",
        label: "Kind",
        options: orUsual("The usual", state.game.healingKinds(state)),
        ...when("kind", "healing"),
      },
      { kind: "toggle", key: "half", label: "Half if resisted", ...when("kind", "damage") },
      ...ofCondition,
      { kind: "text", key: "name", label: "Condition to end", ...when("kind", "cure") },
      {
        kind: "number",
        key: "feet",
        label: "Feet",
        hint: "Less than 0 pulls.",
        ...PUSH,
        ...when("kind", "push"),
      },
      { kind: "select", key: "look", label: "Zone", options: looks, ...when("kind", "zone") },
      {
        kind: "number",
        key: "rounds",
        label: "Lasts (rounds)",
        hint: "Empty for the whole fight.",
        optional: true,
        ...ROUNDS,
        ...when("kind", "zone"),
      },
      { kind: "toggle", key: "repeats", label: "The other outcomes repeat in it", ...when("kind", "zone") },
      { kind: "number", key: "bright", label: "Bright (ft)", ...LIGHT_RADIUS, ...when("kind", "light") },
      { kind: "number", key: "dim", label: "Dim (ft)", ...LIGHT_RADIUS, ...when("kind", "light") },
    ],
  };
}
