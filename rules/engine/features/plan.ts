// The one plan of a spell, a potion, a breath, a stunt or a hazard, on one creature or on many.

import { words } from "../../engine/core/phrase";
import type { Activity, Feature, Step } from "../../records/features/feature";
import { flattened, isArea } from "../../records/features/nesting";
import { damageBonuses } from "../combat/damage";
import { type Choice, choice, type Plan, type PlanPart, type Situation } from "../core/action";
import type { Holder } from "../core/borne";
import type { Combatant } from "../core/combatant";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { parseAmount } from "../dice/amount";
import { describeFormula, notAnAmount } from "../dice/formula";
import { optionNamed } from "../dice/questions";
import { addCondition } from "../fight/conditions";
import { figuresIn } from "../passives/circumstance";
import { aimOf, SHAPE } from "./aim";
import { planAttackStep } from "./attack-step";
import { ignite } from "./burning-zones";
import { declare, reaches } from "./declaring";
import { formChoices, whyKeptInForm } from "./forms";
import { whyTooFar } from "./moving";
import { fallNotesOf } from "./outcomes";
import { timesOf } from "./repeat-step";
import { reshapedOnCard } from "./reshaping";
import { needsSlot, pay, slotsFor } from "./resources";
import { planSave, planUserCheck } from "./save-and-check-steps";
import { describeSteps } from "./sentences";
import { withFiguresOf } from "./sentences/figures";
import { singleOut } from "./singling-out";
import { playUse } from "./steps";
import { whyNoRoom } from "./travel";
import { circumstanceOf, formulaOf, tagsOfUse, type Use, useOf } from "./use";
import { isFiery } from "./zones";

export type ActiveHolder = Holder & { feature: Feature & { activity: Activity } };

export const SLOT = "slot";
const WALL_SHAPES = [
  { value: "straight", label: "Straight" },
  { value: "ring", label: "Ring" },
];
const TRIED = "feature-tried";
const VERBS = { spell: "casts", item: "uses", ability: "uses", stunt: "tries", hazard: "faces" };

export function slotChoice({ state, intent, actor }: Situation, feature: Feature): Choice | undefined {
  if (!needsSlot(feature)) return undefined;
  const options = slotsFor(state, actor.character, feature).map(({ level, left }) => ({
    value: String(level),
    label: `Level ${level}`,
    note: `${left} left`,
  }));
  return choice(intent, { id: SLOT, label: "Slot", options });
}

/** The steps with each choice among them made on the card. */
function chosenSteps({ intent }: Situation, { steps, ring }: Activity): { steps: Step[]; choices: Choice[] } {
  const choices = ring ? [choice(intent, { id: SHAPE, label: "Shape", options: WALL_SHAPES })] : [];
  const chosen = steps.flatMap((step) => {
    if (step.kind !== "choose" || step.options[0]?.faces) return step;
    const options = step.options.map(({ name }) => optionNamed(name));
    const picked = choice(intent, {
      id: `option-${choices.filter(({ id }) => id !== SHAPE).length + 1}`,
      label: "Effect",
      options,
    });
    choices.push(picked);
    return step.options.find(({ name }) => name === picked.value)?.steps ?? [];
  });
  return { steps: chosen, choices };
}

/** The roll that the card shows: the first, which the rest hang on. */
export function leadOf(steps: readonly Step[]): Step | undefined {
  const lead = steps.find(({ kind }) =>
    ["attack", "save", "check", "weapon-attack", "repeat"].includes(kind),
  );
  return lead?.kind === "repeat" ? leadOf(lead.steps) : lead;
}

function planLead(situation: Situation, use: Use, lead: Step | undefined, target: Combatant): Partial<Plan> {
  const { state } = situation;
  switch (lead?.kind) {
    case "attack":
      return planAttackStep({ ...situation, target }, use, lead);
    case "weapon-attack":
      return state.game.combat.planWeaponAttack({ ...situation, target }, lead.weapon);
    case "save":
      return { check: planSave(state, use, lead, target).check, isSave: true };
    case "check":
      return { check: planUserCheck(state, use, lead, target).check };
    default:
      return {};
  }
}

function whyUnreadable(state: State, use: Use, all: Step[]): string | undefined {
  const figures = figuresIn(circumstanceOf(state, use), use);
  const amounts = all.flatMap((step) => ("amount" in step && step.amount ? step.amount : []));
  const unreadable = amounts.find((amount) => !parseAmount(amount, figures));
  return unreadable && notAnAmount(unreadable);
}

/** A step with the dice that this use gives it, for the card. What rests on the damage is not known yet. */
function settled(state: State, use: Use, step: Step): Step {
  const grown = { higher: undefined, every: undefined, cantrip: undefined };
  // What a spell lets anyone do later is in its description, and would fill the card.
  if (step.kind === "condition" && use.origin.slot !== undefined) return { ...step, grants: undefined };
  if (step.kind === "repeat") return { ...step, ...grown, times: timesOf(state, use, step) };
  if (step.kind === "save" && step.difficulty) return withFiguresOf(state, use.user.character, step);
  const canGrow =
    step.kind === "damage" || step.kind === "heal" || step.kind === "summon" || step.kind === "hp-pool";
  if (step.kind === "move") return { ...step, amount: String(formulaOf(state, use, step).bonus) };
  if (!canGrow || step.amount.includes("damage")) return step;
  return { ...step, ...grown, amount: describeFormula(formulaOf(state, use, step)) };
}

/** What the user’s other features add: "Agonizing Blast: 3 more damage". */
function bonusNotes(state: State, use: Use, all: Step[], target?: Combatant): string[] {
  const types = all.flatMap((step) => (step.kind === "damage" && !step.on ? (step.type ?? "") : []));
  if (types.length === 0 || use.feature.kind !== "spell") return [];
  const circumstance = { ...circumstanceOf(state, use, target), tags: [...tagsOfUse(use), ...types] };
  return damageBonuses(circumstance).map((bonus) => `${bonus.name}: ${describeFormula(bonus)} more damage`);
}

/** Says whom its pushes would send over an edge. */
function fallNotes(state: State, { user, from }: Use, all: Step[], victims: Combatant[]): string[] {
  const notes = all.flatMap((step) => {
    if (step.kind !== "push") return [];
    return (step.on ? [user] : victims).flatMap((victim) => fallNotesOf(state, from, victim, step));
  });
  return [...new Set(notes)];
}

function announce(play: Play, { feature, user, origin }: Use, victims: Combatant[], isOnArea: boolean): void {
  const [only] = victims;
  const on = only && victims.length === 1 && !isOnArea && only.id !== user.id ? words` on ${only}` : "";
  const headline = words`${user} ${VERBS[feature.kind ?? "ability"]} ${feature.name}${on}`;
  play.log({ text: words`${headline}${origin.above ? `, at level ${origin.slot}` : ""}.`, headline });
}

export const wasTriedOn = ({ character }: Combatant, { name }: Feature) =>
  character.conditions.some(({ id, variant }) => id === TRIED && variant === name);

export function planActivity(situation: Situation, holder: ActiveHolder): Plan {
  const { state, intent, actor, target, unwatched } = situation;
  const slot = slotChoice(situation, holder.feature);
  const level = Number(slot?.value) || (holder.feature.castAt ?? holder.feature.level);
  const reshaped = reshapedOnCard(situation, holder.feature, level);
  const { feature } = reshaped ?? holder;
  const { activity } = feature;
  const { steps, choices } = chosenSteps(situation, activity);
  const bare = { ...useOf({ ...holder, feature }, actor, level), ...reshaped?.use };
  const apart = singleOut(situation, bare, activity, aimOf(situation, bare, activity));
  const { aim } = apart;
  const use: Use = {
    ...bare,
    ...apart.use,
    card: intent,
    picks: intent.choices,
    from: aim.from,
    cells: aim.cells,
    template: aim.template,
  };
  const lead = leadOf(steps);
  const all = flattened(steps);
  const isOnArea = isArea(activity);

  function carryOut(play: Play, victims: Combatant[]): void {
    reshaped?.pay(play);
    pay(play, actor.character, feature, use.origin.slot);
    if (lead?.kind !== "attack" || isOnArea || steps[0] !== lead) announce(play, use, victims, isOnArea);
    if (!declare(play, use, steps)) return;
    const canBeTurned = activity.aim === "foe" && !lead?.kind.endsWith("attack");
    playUse(play, use, steps, canBeTurned ? victims.filter((each) => reaches(play, use, each)) : victims);
    if (isOnArea && play.state.zones.size > 0 && all.some(isFiery))
      ignite(play, actor.token.encounter, aim.cells);
    if (!activity.once) return;
    for (const victim of victims)
      addCondition(play, victim, { id: TRIED, variant: feature.name, label: "Tried", expires: "fight-end" });
  }

  // A zone does its harm later, so it has no odds on this card.
  const atOnce = steps.filter(({ kind }) => kind !== "zone");
  const harmful = flattened(atOnce.map((step) => ("fumble" in step ? { ...step, fumble: [] } : step))).some(
    ({ kind, on }) => ["damage", "push", "drop", "weapon-attack", "kill"].includes(kind) && !on,
  );
  const first = isOnArea ? undefined : aim.taken[0];
  const shown: Partial<Plan> = first
    ? planLead(situation, use, lead, first)
    : { isSave: lead?.kind === "save" };
  // The attack is the zone’s, so what stands between its user and the target is nothing to it.
  if (activity.fromZone) delete shown.objection;
  const [opening] = steps;
  if (first && opening?.kind === "move" && opening.toward)
    shown.objection = whyTooFar(state, use, opening, first);
  const unreadable = whyUnreadable(state, use, all);
  const tried = activity.once && wasTriedOn(target, feature);
  const notes = () => [
    ...describeSteps(state, steps, undefined, {
      lead,
      settle: (step) => (unreadable ? step : settled(state, use, step)),
    }),
    ...bonusNotes(state, use, all, first),
    ...apart.notes,
    ...fallNotes(state, use, all, aim.taken),
  ];
  const plan: Plan = {
    ...shown,
    choices: [
      ...(slot && (slot.options?.length ?? 0) > 1 ? [slot] : []),
      ...(reshaped?.choices ?? []),
      ...apart.choices,
      ...choices,
      ...formChoices(situation, all),
      ...(shown.choices ?? []),
    ],
    notes: unwatched ? [] : notes(),
    objection:
      unreadable ??
      reshaped?.objection ??
      aim.objection ??
      whyNoRoom(state, use, all) ??
      whyKeptInForm(state, first ?? actor, all) ??
      (tried ? `${target.name} has had ${feature.name} since the last fight.` : shown.objection),
    ...(reshaped?.isQuickened && { cost: 0 }),
    harmful,
    resolve: (play) => carryOut(play, aim.taken),
  };
  if (!isOnArea && aim.open.length <= 1) return plan;
  const parts = aim.open.map(
    (victim): PlanPart => ({
      target: victim,
      included: aim.taken.includes(victim),
      check: use.guarded?.includes(victim.id) ? undefined : planLead(situation, use, lead, victim).check,
      harmful,
      resolve: (play) => carryOut(play, [victim]),
    }),
  );
  return { ...plan, check: undefined, harmful: undefined, parts, area: isOnArea ? aim.cells : undefined };
}
