import { type Action, choice, type Situation } from "../../../engine/core/action";
import { type Combatant, combatantsIn } from "../../../engine/core/combatant";
import type { Care } from "../../../engine/core/game";
import type { Degree } from "../../../engine/core/modifiers";
import { words } from "../../../engine/core/phrase";
import type { Play } from "../../../engine/core/play";
import { isOn } from "../../../engine/core/rules-on";
import type { State } from "../../../engine/core/state";
import { signed } from "../../../engine/dice/dice";
import { addCondition, removeCondition } from "../../../engine/fight/conditions";
import { fightOf } from "../../../engine/fight/fight";
import { areFoes } from "../../../geometry";
import type { Character } from "../../../records/character";
import { byDegree, describeOutcome, rollCheck } from "../core/checks";
import { bedsideObjection } from "../core/healing";
import { statBonus, statModifiers } from "../core/numbers";
import { attempt, skillCheck } from "../core/skill-check";
import { stackedTotal } from "../core/stacking";
import { type Injury, keyOf } from "../sheet/injury-record";
import { amendSheet, current, sheetOf } from "../sheet/sheet";
import { labelOf } from "../terms";
import { RULE } from "./forms";
import { nameOfInjury, stageOf } from "./words";

const TREATED = "injury-treated";

function treatmentOf({ conditions }: Character, injury: Injury) {
  return conditions.find(({ id, variant }) => id === TREATED && variant === keyOf(injury));
}

function checkRecovery(
  play: Play,
  patient: Character,
  injury: Injury,
  help: number,
  name = patient.name,
): void {
  const character = current(play, patient);
  const difficulty = stageOf(injury).prognosis;
  const bonus = statBonus(play.state, character, injury.save) + help;
  const modifiers = statModifiers(play.state, character, injury.save);
  const ailment = nameOfInjury(injury).toLowerCase();
  const what = `${labelOf(injury.save)} ${signed(bonus)} against DC ${difficulty}, for ${ailment}`;
  const outcome = rollCheck(play, { name, side: character.side }, what, { modifiers, bonus, difficulty });
  const stage = injury.stage - byDegree(outcome.degree, { critical: 2, success: 1, failure: 0, fumble: 0 });

  const eased = stage > 0 ? [{ ...injury, stage }] : [];
  const injuries = sheetOf(character).injuries.flatMap((each) => (each === injury ? eased : [each]));
  amendSheet(play, character, { injuries });
  const [left] = eased;
  const change = left ? `Now: ${nameOfInjury(left).toLowerCase()}.` : "It has healed.";
  const account = `${name} checks for ${ailment}: ${describeOutcome(outcome, difficulty)}.`;
  play.log({ text: stage === injury.stage ? account : `${account} ${change}` });
}

export function recoverOvernight(play: Play, character: Character): void {
  for (const injury of sheetOf(character).injuries) {
    checkRecovery(play, character, injury, treatmentOf(character, injury)?.value ?? 0);
  }
  removeCondition(play, { character }, TREATED);
}

/** Notes what a Medicine check of this degree gives the night's check, and says so. */
function recordTreatment(play: Play, character: Character, injury: Injury, degree: Degree): string {
  const value = byDegree(degree, { critical: 4, success: 2, failure: 0, fumble: -2 });
  const variant = keyOf(injury);
  addCondition(
    play,
    { character },
    { id: TREATED, rule: RULE, variant, value, label: "Treated", expires: "never" },
  );
  return `Tonight’s check for ${nameOfInjury(injury).toLowerCase()} has ${signed(value)}.`;
}

function tend(play: Play, carer: Character, patient: Character, injury: Injury): void {
  const modifiers = statModifiers(play.state, carer, "medicine");
  const [bonus, difficulty] = [stackedTotal(modifiers), stageOf(injury).prognosis];
  const what = `Medicine ${signed(bonus)} against DC ${difficulty}, for ${patient.name}’s ${nameOfInjury(injury).toLowerCase()}`;
  const outcome = rollCheck(play, carer, what, { modifiers, bonus, difficulty });
  const deed =
    carer.id === patient.id ? `${carer.name} tends their own injury` : `${carer.name} tends ${patient.name}`;
  const help = recordTreatment(play, patient, injury, outcome.degree);
  play.log({ text: `${deed}: Medicine ${describeOutcome(outcome, difficulty)}. ${help}` });
}

export const care: Care = {
  skill: "Medicine",
  bonusOf: (state, carer) => statBonus(state, carer, "medicine"),
  isNeededBy: (state, patient) => isOn(state, RULE) && sheetOf(patient).injuries.length > 0,
  give(play, carer, patient) {
    for (const injury of sheetOf(patient).injuries)
      if (!treatmentOf(patient, injury)) tend(play, carer, patient, injury);
  },
};

function anAllyIsInjured(state: State, actor: Combatant): boolean {
  return combatantsIn(state, actor.token.encounter).some(
    (other) => !areFoes(actor, other) && sheetOf(other.character).injuries.length > 0,
  );
}

function pickInjury(situation: Situation, whyClosed?: (injury: Injury) => string | undefined) {
  const { intent, target } = situation;
  const { injuries } = sheetOf(target.character);
  const options = injuries.map((injury, index) => ({
    value: String(index),
    label: nameOfInjury(injury),
    note: `DC ${stageOf(injury).prognosis}`,
    closed: whyClosed?.(injury),
  }));
  const picked = choice(intent, { id: "injury", label: "Injury", options });
  const injury = picked.value === "" ? undefined : injuries[Number(picked.value)];
  const lack = injuries.length === 0 ? "has no injury" : "has been treated today";
  const objection = injury ? bedsideObjection(situation) : `${target.name} ${lack}.`;
  return { injury, plan: { choices: injury ? [picked] : [], objection } };
}

export const treatInjury: Action = {
  id: "treat-injury",
  title: "Treat Injury",
  summary: "Medicine against the prognosis, once a day, to help the night’s recovery check.",
  icon: "arm-sling",
  key: "i",
  cost: 0,
  target: "ally",
  suits: (state, actor) => !fightOf(state, actor) && anAllyIsInjured(state, actor),
  plan(situation) {
    const { target } = situation;
    const { injury, plan } = pickInjury(
      situation,
      (each) => treatmentOf(target.character, each) && "Treated today",
    );
    if (!injury) return { ...plan, resolve() {} };
    const planned = skillCheck(situation, "medicine", stageOf(injury).prognosis);
    return {
      ...plan,
      check: planned.check,
      notes: ["Tonight’s check gets +4, +2, +0 or −2"],
      resolve(play) {
        const degree = attempt(play, situation, words`treat ${target}`, planned);
        play.log({ text: recordTreatment(play, target.character, injury, degree) });
      },
    };
  },
};

/** Restorative magic: an extra recovery check for one injury, at once. */
export function restoreInjury(play: Play, { character, name, id }: Combatant): void {
  const injuries = isOn(play.state, RULE) ? sheetOf(character).injuries : [];
  const options = injuries.map((each, index) => ({ value: String(index), label: nameOfInjury(each) }));
  const picked = play.pick(`Which of ${name}’s injuries?`, options, id);
  const injury = injuries[Number(picked)];
  if (injury) checkRecovery(play, character, injury, 0, name);
  else play.log({ text: `${name} has no injury to mend.`, tokens: [id] });
}
