// A change of form. The character's row takes on the new form, and a condition keeps the true one.

import { areFoes, nearestFreeCells } from "../../geometry";
import type { Character } from "../../records/character";
import type { Condition } from "../../records/condition";
import type { Feature, Step, StepOf } from "../../records/features/feature";
import { rowOf } from "../../records/lookup";
import { resized } from "../../records/sizes";
import { type Choice, choice, type Situation } from "../core/action";
import { type Combatant, combatantOf, combatantsIn } from "../core/combatant";
import { words } from "../core/phrase";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { tell } from "../core/tell";
import { sum } from "../dice/dice";
import type { Option } from "../dice/questions";
import { boardOf } from "../fight/board";
import { addCondition, conditionOn, removeCondition, reviseConditions } from "../fight/conditions";
import { preventedBy } from "../passives/passives";
import { type Run, rollOnce } from "./use";

const CHANGED = "changed-form";
const TRUE_FORM = "True form";
type Transform = StepOf<"transform">;

/** The likely one is first: the strongest, or for a foe the weakest. */
function formsFor({ game }: State, step: Transform, user: Combatant, bearer: Combatant): Option[] {
  const { creature, kinds = [], challenge = Infinity, without = [] } = step;
  const most = step.upToOwn ? (game.figureOf(bearer.character, "challenge") ?? 0) : challenge;
  if (creature) return [{ value: creature, label: creature }];
  return game.forms?.among(kinds, most, without, areFoes(user, bearer)) ?? [];
}

/** For the card, where the user may pick among several. */
export function formChoices({ state, intent, actor, target }: Situation, steps: readonly Step[]): Choice[] {
  const step = steps.find((each) => each.kind === "transform");
  if (!step || step.creature) return [];
  const options = formsFor(state, step, actor, target);
  return [choice(intent, { id: "form", label: "Form", options })];
}

export function whyKeptInForm(state: State, bearer: Combatant, steps: readonly Step[]): string | undefined {
  if (!steps.some(({ kind }) => kind === "transform")) return undefined;
  const cause = preventedBy({ state, self: bearer }, ["transform"]);
  return cause && `${cause}: ${bearer.name} cannot change form.`;
}

/** The jaws or the coils that held someone are gone with the form. */
function loosenHolds(play: Play, { id }: Character): void {
  const { tokens } = play.state;
  reviseConditions(play, (each) =>
    each.hold && each.origin && tokens.get(each.origin.token)?.character === id ? undefined : each,
  );
}

/** Puts back what the condition kept, once that has ended. */
export function restoreForm(play: Play, { id }: Character, { trueForm }: Condition): void {
  if (!trueForm) return;
  const now = rowOf(play.state, "characters", id);
  if (conditionOn({ character: now }, CHANGED) || !now.features.some(({ name }) => name === TRUE_FORM))
    return;
  const { formHp, ...kept } = trueForm;
  const sheet = play.state.game.forms?.backFrom(kept.sheet, now.sheet, formHp) ?? kept.sheet;
  const { small, darkvision, ...rest } = now;
  play.put("characters", [{ ...rest, ...kept, sheet }]);
  play.log({ text: `${now.name} is back in its true form.` });
  loosenHolds(play, now);
}

function revert(play: Play, { character }: Combatant, changed: Condition): void {
  removeCondition(play, { character }, CHANGED);
  restoreForm(play, character, changed);
}

/** For a blow that takes the last of a form's own HP: the bearer is itself again, and takes what is left. */
export function dropsOutOfForm(play: Play, victim: Combatant): boolean {
  const changed = conditionOn(victim, CHANGED);
  if (!changed?.trueForm?.formHp) return false;
  play.log({ text: words`${victim}’s form takes ${victim.status.hp} damage, which is all that it has.` });
  revert(play, victim, changed);
  return true;
}

function featuresKept({ features }: Character, { keeps }: Transform, cause: Feature): Feature[] {
  if (keeps === "spells") return features.filter(({ kind }) => kind !== "item");
  if (keeps === "features") return features.filter(({ kind }) => kind !== "spell" && kind !== "item");
  return keeps ? features.filter((each) => !each.activity || each.name === cause.name) : [];
}

/** The way back, which also marks a row as changed. One who was changed by another cannot take it. */
function wayBack({ feature, user }: Run, bearer: Combatant): Feature {
  if (user.id !== bearer.id) return { name: TRUE_FORM };
  const cost = feature.uses || feature.spends ? "bonus" : feature.activity?.cost;
  const steps: Step[] = [{ kind: "end", conditions: [CHANGED] }];
  return { name: TRUE_FORM, activity: { ...(cost && { cost }), aim: "self", steps } };
}

export function transform(run: Run, step: Transform, bearer: Combatant): void {
  const { play, feature, origin, picks } = run;
  const { game } = play.state;
  const names = formsFor(play.state, step, run.user, bearer).map(({ value }) => value);
  const name = names.find((each) => each === picks?.form) ?? names[0] ?? "another creature";
  const form = game.creatureNamed?.(name);
  if (!form || !game.forms) {
    play.log({ text: `${feature.name}, for you to run: ${bearer.name} becomes ${name}.` });
    return;
  }
  const before = conditionOn(bearer, CHANGED);
  if (before) revert(play, bearer, before);
  const own = rowOf(play.state, "characters", bearer.character.id);
  if (own.name === form.name) return;

  const { size, small, darkvision, portrait, sheet, features, ...rest } = own;
  const { formHp = false, keeps, rounds, hours, until } = step;
  const kept = featuresKept(own, step, feature);
  const gained = form.features.filter((each) => !kept.some(({ name }) => name === each.name));
  const formSheet = game.forms.into(sheet, form.sheet, formHp, keeps !== undefined);
  // What conditions have added to the HP maximum and the size is taken off again in whichever form they end.
  const raised = sum(own.conditions.map(({ maxHp = 0 }) => maxHp));
  const grown = sum(own.conditions.map(({ grows = 0 }) => grows));
  play.put("characters", [
    {
      ...rest,
      ...resized(form, grown),
      ...(form.darkvision && { darkvision: form.darkvision }),
      portrait: form.portrait,
      sheet: formHp ? game.forms.withMaxHp(formSheet, raised) : formSheet,
      features: [...gained, ...kept, wayBack(run, bearer)],
    },
  ]);
  addCondition(play, bearer, {
    id: CHANGED,
    label: `Form: ${form.name}`,
    icon: "sparkles",
    expires: rounds ? "fight-end" : "rest",
    ...(rounds && { rounds }),
    ...(hours && { hours: Math.max(1, rollOnce(run, { amount: hours }, "hours")) }),
    ...(until && { until }),
    origin,
    trueForm: {
      size,
      portrait,
      sheet,
      features,
      formHp,
      ...(small && { small }),
      ...(darkvision && { darkvision }),
    },
  });
  tell(play, bearer, "changes form", form.name);
  loosenHolds(play, own);
}

/** What changes the HP maximum or the size of a borrowed form changes the true one too. */
export function alterTrueForm(play: Play, { id }: Character, maxHp: number, grows: number): void {
  const character = rowOf(play.state, "characters", id);
  const changed = conditionOn({ character }, CHANGED);
  const { forms } = play.state.game;
  if (!changed?.trueForm || !forms) return;
  const { small, ...kept } = changed.trueForm;
  const trueForm = {
    ...kept,
    ...resized(changed.trueForm, grows),
    sheet: forms.withMaxHp(kept.sheet, maxHp),
  };
  addCondition(play, { character }, { ...changed, trueForm });
}

export function split({ play }: Run, { id, token, character, status }: Combatant): void {
  const smaller = resized(character, -1);
  play.put("characters", [{ ...character, ...smaller }]);
  play.state.game.combat.changeMaxHp?.(play, character, Math.floor(status.hp / 2) - status.maxHp);
  const [at] = nearestFreeCells(boardOf(play.state, token.encounter), smaller.size, token.at, 1);
  if (!at) return;
  const twin: Character = {
    ...rowOf(play.state, "characters", character.id),
    id: play.newId("character"),
    role: "extra",
  };
  const numbers = combatantsIn(play.state, token.encounter).map((each) =>
    each.character.name === twin.name ? (each.token.number ?? 1) : 0,
  );
  play.put("characters", [twin]);
  play.put("tokens", [
    { ...token, number: token.number ?? 1 },
    // The two halves are worth the experience of one.
    {
      ...token,
      id: play.newId("token"),
      character: twin.id,
      at,
      number: Math.max(...numbers) + 1,
      beaten: "settled",
    },
  ]);
  tell(play, combatantOf(play.state, id), "splits in two");
}
