import { getOrCreate } from "../../../basics/get-or-create";
import { FEET_PER_CELL } from "../../../geometry";
import type { Condition } from "../../../records/condition";
import type { Effects, Step } from "../../../records/features/feature";
import type { Passive, RollName } from "../../../records/features/passives";
import type { Requirement } from "../../../records/features/requirements";
import type { HINDERED, Injury } from "../sheet/injury-record";
import { RULE } from "./forms";
import { nameOfInjury, stageOf } from "./words";

const involves = (...any: string[]): Requirement => ({ kind: "involves", any });
const always = (passive: Passive): Effects => ({ passives: [passive] });
const prevents =
  (...what: string[]) =>
  () =>
    always({ kind: "prevents", what });
const penalty =
  (to: RollName, ...when: Requirement[]) =>
  (amount: number) =>
    always({ kind: "bonus", to: [to], amount: `-${amount}`, stacking: "status", when });
const onFumble = (step: Step) => (): Effects => ({
  triggers: [{ event: "has-rolled", when: [involves("fumble"), ...(step.when ?? [])], steps: [step] }],
});
const IS_UP: Requirement = { kind: "condition", of: "self", not: true, any: ["unconscious"] };
const HAS_HP: Requirement = { kind: "health", of: "self", is: "up" };

/** Speed and actions have floors of their own, which the rule sees to. */
const EFFECTS: Record<(typeof HINDERED)[number], ((amount: number) => Effects) | undefined> = {
  speed: undefined,
  actions: undefined,
  attack: penalty("attack"),
  damage: penalty("damage", involves("weapon")),
  ac: penalty("defense"),
  fortitude: penalty("save", involves("fortitude")),
  reflex: penalty("save", involves("reflex")),
  will: penalty("save", involves("will")),
  perception: penalty("check", involves("perception")),
  athletics: penalty("check", involves("athletics")),
  medicine: penalty("check", involves("medicine")),
  shield: prevents("raise-shield"),
  reactions: prevents("reaction"),
  techniques: prevents("technique"),
  shooting: prevents("shooting"),
  spells: prevents("spell"),
  grappling: prevents("trip", "grapple"),
  charging: prevents("sudden-charge"),
  stamina: (most) => always({ kind: "figure", figure: "attacks", most: String(most) }),
  sight: (dc) => always({ kind: "figure", figure: "flat-check", least: String(dc) }),
  hearing: () =>
    always({
      kind: "bonus",
      to: ["defense"],
      amount: "-2",
      stacking: "circumstance",
      when: [involves("a back attack")],
    }),
  grip: onFumble({
    kind: "disarm",
    on: "self",
    when: [{ kind: "involves", not: true, any: ["unarmed"] }, involves("weapon")],
  }),
  balance: onFumble({ kind: "condition", on: "self", name: "prone" }),
  exertion: (damage) => ({
    triggers: [
      {
        event: "turn-end",
        when: [HAS_HP, IS_UP, { kind: "moved", feet: FEET_PER_CELL }],
        steps: [{ kind: "damage", amount: String(damage), type: "bleed" }],
      },
    ],
  }),
  nerve: (value) => ({
    triggers: [
      {
        event: "after-damage",
        when: [HAS_HP, IS_UP],
        steps: [{ kind: "condition", on: "self", name: "frightened", value }],
      },
    ],
  }),
};

function read(injuries: Injury[]): Condition[] {
  const all = injuries.flatMap((injury) => stageOf(injury).effects);
  // Of several strains, only the worst hurts.
  const [strain] = all.filter(({ on }) => on === "exertion").sort((a, b) => b.penalty - a.penalty);
  return injuries.map((injury) => {
    const effects = stageOf(injury)
      .effects.filter((each) => each.on !== "exertion" || each === strain)
      .map(({ on, penalty }) => EFFECTS[on]?.(penalty) ?? {});
    return {
      id: RULE,
      label: nameOfInjury(injury),
      expires: "never",
      passives: effects.flatMap(({ passives = [] }) => passives),
      triggers: effects.flatMap(({ triggers = [] }) => triggers),
    };
  });
}

const NONE: Condition[] = [];
const known = new WeakMap<Injury[], Condition[]>();

/** A sheet's injuries as conditions, which the engine then plays like any others. */
export function asConditions(injuries: Injury[]): Condition[] {
  return injuries.length === 0 ? NONE : getOrCreate(known, injuries, () => read(injuries));
}
