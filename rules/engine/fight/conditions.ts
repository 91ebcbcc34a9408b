import type { Character } from "../../records/character";
import type { Condition } from "../../records/condition";
import type { Play } from "../core/play";
import { isOn } from "../core/rules-on";
import type { State } from "../core/state";

/** A combatant can be passed wherever one of these is wanted. */
interface Bearer {
  character: Character;
}

export function conditionOn({ character }: Bearer, id: string): Condition | undefined {
  for (const condition of character.conditions) if (condition.id === id) return condition;
  return undefined;
}

export const isHeldFast = ({ character }: Bearer) =>
  character.conditions.some(({ moveLimit }) => moveLimit === 0);

/** `holder` is a token's id. */
export const isHeldBy = ({ character }: Bearer, holder: string) =>
  character.conditions.some(({ hold, about }) => hold && about === holder);

export const outlastsFight = ({ expires }: Condition) => ["short-rest", "rest", "never"].includes(expires);

/** A quick first test, for rules that look at everyone after each command. */
export function anyoneBears({ characters }: State, isIt: (condition: Condition) => unknown): boolean {
  for (const { conditions } of characters.values()) {
    for (const condition of conditions) if (isIt(condition)) return true;
  }
  return false;
}

export function isNamed({ id, label }: Condition, name: string): boolean {
  const wanted = name.toLowerCase();
  return id === wanted || label.toLowerCase() === wanted;
}

/** Whether its rule is still on, and the tokens that it depends on are still there. */
export function causeRemains(state: State, { rule, about, clock }: Condition): boolean {
  const { tokens } = state;
  return (!rule || isOn(state, rule)) && (!about || tokens.has(about)) && (!clock || tokens.has(clock));
}

/** Replaces any with the same id, variant and subject. To put one on someone else, use `inflict`. */
export function addCondition(play: Play, { character }: Bearer, condition: Condition): void {
  const isSame = ({ id, variant, about }: Condition) =>
    id === condition.id && variant === condition.variant && about === condition.about;
  const current = play.state.characters.get(character.id);
  if (!current) return;
  const conditions = [...current.conditions.filter((each) => !isSame(each)), condition];
  play.put("characters", [{ ...current, conditions }]);
}

/** Removes those with this id, or those that pass this test. */
export function removeCondition(
  play: Play,
  { character }: Bearer,
  which: string | ((each: Condition) => boolean),
): void {
  const goes = typeof which === "string" ? ({ id }: Condition) => id === which : which;
  const current = play.state.characters.get(character.id);
  if (!current?.conditions.some(goes)) return;
  play.put("characters", [{ ...current, conditions: current.conditions.filter((each) => !goes(each)) }]);
}

/** Rewrites everyone's conditions at once; `revise` returns undefined to remove one. */
export function reviseConditions(
  play: Play,
  revise: (condition: Condition, bearer: Character) => Condition | undefined,
): void {
  const revised: Character[] = [];
  for (const character of play.state.characters.values()) {
    if (character.conditions.length === 0) continue;
    const conditions: Condition[] = [];
    let isChanged = false;
    for (const condition of character.conditions) {
      const after = revise(condition, character);
      if (after) conditions.push(after);
      isChanged ||= after !== condition;
    }
    if (isChanged) revised.push({ ...character, conditions });
  }
  play.put("characters", revised);
}
