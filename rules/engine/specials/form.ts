import { capitalised } from "../../basics/words";
import { AREA_SHAPES } from "../../geometry";
import {
  CHANGE,
  conditionTermsSchema,
  DIFFICULTY,
  ROUNDS,
  SPEED_CHANGE,
} from "../../records/condition-terms";
import {
  AREA_SIZE,
  LIGHT_RADIUS,
  outcomeSchema,
  PUSH,
  RANGE,
  SPECIAL_KINDS,
  type Special,
  specialSchema,
  USES,
} from "../../records/special";
import { ZONE_TRAITS } from "../../records/zone";
import type { State } from "../core/state";
import type { Option } from "../dice/questions";
import type { Field, ListField } from "../forms/forms";
import { conditionFrom, describeCondition } from "./conditions";
import { describeOutcomes, describeSpecial, describeUses } from "./describe";

const labelled = (labels: Record<string, string>): Option[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

const when = (key: string, ...oneOf: string[]) => ({ shownWhen: { key, oneOf } });

const orUsual = (label: string, options: Option[]): Option[] => [{ value: "", label }, ...options];

function damageTypes(state: State): Option[] {
  return orUsual("Any", state.game.damageKinds(state));
}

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
    change("defense", "Defense"),
    { kind: "number", key: "speed", label: "Speed (ft)", signed: true, optional: true, ...SPEED_CHANGE },
    { kind: "dice", key: "damage", label: "Damage each turn", optional: true },
    { kind: "toggle", key: "losesTurns", label: "Loses turns" },
  ];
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

function outcomeList(state: State): Field {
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

function costFields(): Field[] {
  const costs = { actions: "Actions", bonus: "A bonus action", free: "Free", reaction: "A reaction" };
  const limits = {
    unlimited: "Unlimited",
    daily: "So many a day",
    total: "So many in all",
    recharge: "Back on a die roll",
  };
  return [
    { kind: "select", key: "cost", label: "Cost", options: labelled(costs) },
    { kind: "number", key: "actions", label: "Actions", min: 1, max: 3, ...when("cost", "actions") },
    { kind: "select", key: "uses", label: "Uses", options: labelled(limits) },
    { kind: "number", key: "count", label: "How many", ...USES, ...when("uses", "daily", "total") },
    {
      kind: "number",
      key: "rechargeOn",
      label: "Least on a d6",
      min: 2,
      max: 6,
      ...when("uses", "recharge"),
    },
  ];
}

function aimFields(): Field[] {
  const aims = {
    self: "The user",
    foe: "A foe",
    ally: "The user or a friend",
    burst: "A burst",
    cone: "A cone",
    line: "A line",
    aura: "An aura",
  };
  return [
    { kind: "select", key: "aim", label: "Aim", options: labelled(aims) },
    { kind: "number", key: "range", label: "Range (ft)", ...RANGE, ...when("aim", "foe", "ally", "burst") },
    { kind: "number", key: "size", label: "Size (ft)", ...AREA_SIZE, ...when("aim", ...AREA_SHAPES) },
  ];
}

function testFields({ game: { checks } }: State): Field[] {
  const tests = {
    none: "None",
    attack: "An attack",
    check: "The user’s check",
    contest: "A contest",
    save: "Each victim’s save",
  };
  const opposed = [
    ...checks.stats,
    ...checks.saves.filter(({ value }) => !checks.stats.some((stat) => stat.value === value)),
  ];
  const rolled = when("test", "attack", "check", "contest", "save");
  return [
    { kind: "select", key: "test", label: "Test", options: labelled(tests) },
    {
      kind: "select",
      key: "stat",
      label: "User’s stat",
      options: orUsual("The usual", checks.stats),
      ...rolled,
    },
    { kind: "number", key: "bonus", label: "Bonus", signed: true, ...CHANGE, ...rolled },
    {
      kind: "number",
      key: "total",
      label: "Fixed attack bonus",
      optional: true,
      min: -20,
      max: 199,
      ...when("test", "attack"),
    },
    {
      kind: "select",
      key: "against",
      label: "Against",
      options: orUsual("The same", opposed),
      ...when("test", "contest"),
    },
    {
      kind: "select",
      key: "against",
      label: "Save",
      options: orUsual("The usual", checks.saves),
      ...when("test", "save"),
    },
    {
      kind: "number",
      key: "difficulty",
      label: checks.against,
      hint: "Empty to have it worked out.",
      optional: true,
      ...DIFFICULTY,
      ...when("test", "check", "save"),
    },
  ];
}

/** The one editor of a spell, a potion, a breath, a trap or a stunt. */
export function specialFields(state: State): Field[] {
  const kinds = SPECIAL_KINDS.map((value) => ({ value, label: capitalised(value) }));
  return [
    { kind: "text", key: "name", label: "Name" },
    { kind: "select", key: "kind", label: "Kind", options: kinds },
    ...costFields(),
    ...aimFields(),
    ...testFields(state),
    outcomeList(state),
    { kind: "text", key: "note", label: "For the GM to run", long: true },
  ];
}

/** A character's specials or, for "stunt", those that are on everyone's list. */
export function specialList(
  state: State,
  noun: "special" | "stunt" = "special",
  more: Special[] = [],
): ListField {
  const isShared = ({ kind }: Special) => kind === "stunt" || kind === "hazard";
  const all = [...more, ...state.game.outcomes.stock()];
  const isFirst = (each: Special) =>
    all.find(({ name }) => name.toLowerCase() === each.name.toLowerCase()) === each;
  const stock = all.filter(isFirst).filter((each) => isShared(each) === (noun === "stunt"));
  return {
    kind: "list",
    noun,
    fields: specialFields(state),
    blank: specialSchema.parse({ name: `New ${noun}`, kind: noun === "stunt" ? noun : "ability" }),
    stock: stock.map((item) => ({ label: item.name, note: describeSpecial(state, item), item })),
    summary(item) {
      const special = specialSchema.parse(item);
      return [special.name, describeUses(special), describeSpecial(state, special)].join(" · ");
    },
  };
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
