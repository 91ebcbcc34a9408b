import { capitalised } from "../../basics/words";
import { AREA_SHAPES } from "../../geometry";
import { CHANGE, DIFFICULTY } from "../../records/condition-terms";
import { AREA_SIZE, RANGE, SPECIAL_KINDS, type Special, specialSchema, USES } from "../../records/special";
import type { State } from "../core/state";
import { type Field, type ListField, labelled, orUsual, when } from "../forms/forms";
import { describeSpecial, describeUses } from "./describe";
import { outcomeList } from "./outcome-form";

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
