// What follows when conditions come and go, in whatever way: HP maximums and sizes move, "ends" is answered, and the summoned leave.

import { makeRoomFor } from "../../editing/placing";
import { removeTokens } from "../../editing/tokens";
import { combatantOf, isOut } from "../../engine/core/combatant";
import type { Play } from "../../engine/core/play";
import type { State } from "../../engine/core/state";
import { tell } from "../../engine/core/tell";
import { sum } from "../../engine/dice/dice";
import { cure } from "../../engine/features/conditions";
import { alterTrueForm, restoreForm } from "../../engine/features/forms";
import { isLiftedBy } from "../../engine/features/holds";
import { playUse } from "../../engine/features/steps";
import { SUMMONED } from "../../engine/features/summoning";
import { useOf } from "../../engine/features/use";
import { fall } from "../../engine/fight/falling";
import { fightOf } from "../../engine/fight/fight";
import { stepAside } from "../../engine/fight/movement";
import { conditionsIn } from "../../engine/fight/shifts";
import { canAct, isConscious, meets } from "../../engine/passives/requirements";
import type { Character } from "../../records/character";
import type { Condition } from "../../records/condition";
import type { Token } from "../../records/encounter";
import { campaignOf, rowOf, rowsIn } from "../../records/lookup";
import { resized } from "../../records/sizes";

const hasEnding = ({ id, triggers }: Condition) =>
  id === SUMMONED || triggers?.some(({ event }) => event === "ends");

function tokenOf(state: State, { id }: Character): Token | undefined {
  const onTheOpenMapFirst = [...rowsIn(state.tokens, campaignOf(state).encounter), ...state.tokens.values()];
  return onTheOpenMapFirst.find(({ character }) => character === id);
}

function moveMaxHp(play: Play, was: Character, now: readonly Condition[]): void {
  const { game } = play.state;
  const added = (conditions: readonly Condition[]) => conditions.map(({ maxHp = 0 }) => maxHp);
  const raised = (conditions: readonly Condition[]) => sum(added(conditions).filter((each) => each > 0));
  const by = sum(added(now)) - sum(added(was.conditions));
  if (by === 0) return;
  game.combat.changeMaxHp?.(play, was, by);
  alterTrueForm(play, was, by, 0);
  const gained = raised(now) - raised(was.conditions);
  const token = tokenOf(play.state, was);
  if (token && gained > 0)
    game.heal(play, combatantOf(play.state, token.id), gained, game.combat.spellHealing);
}

function resize(play: Play, was: Character, now: readonly Condition[]): void {
  const grown = (conditions: readonly Condition[]) => sum(conditions.map(({ grows = 0 }) => grows));
  const by = grown(now) - grown(was.conditions);
  if (by === 0) return;
  alterTrueForm(play, was, 0, by);
  const { small, ...character } = rowOf(play.state, "characters", was.id);
  play.put("characters", [{ ...character, ...resized({ size: character.size, small }, by) }]);
}

function dropFromHold(play: Play, was: Character): void {
  const token = tokenOf(play.state, was);
  if (token && !combatantOf(play.state, token.id).status.flies) fall(play, token.id);
}

const sendsAway = ({ passives }: Condition) =>
  passives?.some((each) => each.kind === "has" && each.knack === "absent");

/** Whoever comes back from another plane takes the nearest free space, if its own is taken. */
function comeBack(play: Play, was: Character): void {
  for (const { id, character } of play.state.tokens.values()) {
    if (character === was.id && !combatantOf(play.state, id).figure.mobility?.absent) stepAside(play, id);
  }
}

function playEnding(play: Play, token: Token, condition: Condition): void {
  const self = combatantOf(play.state, token.id);
  if (condition.id === SUMMONED && condition.details?.turns && fightOf(play.state, self) && !isOut(self)) {
    play.put("characters", [{ ...self.character, side: self.side === "party" ? "foes" : "party" }]);
    tell(play, self, "turns on its summoner");
    return;
  }
  if (condition.id === SUMMONED) {
    play.log({ text: `${self.name} vanishes.`, secret: token.presence !== "shown" });
    removeTokens(play, [token]);
    return;
  }
  const use = useOf({ name: condition.label, condition }, self);
  // The concentration that kept it up may be what has ended.
  const { concentration, ...origin } = use.origin;
  for (const { event, when, steps } of condition.triggers ?? []) {
    if (event === "ends" && meets(when, { state: play.state, self }, use))
      playUse(play, { ...use, origin }, steps, [self]);
  }
}

/** Ends what lasts only while its bearer is conscious, or able to act. */
function endWhatNeedsItsBearer(play: Play, character: Character): void {
  for (const { id, until } of character.conditions) {
    const token = until && tokenOf(play.state, character);
    if (!token) continue;
    const bearer = combatantOf(play.state, token.id);
    if (!(until === "unconscious" ? isConscious(bearer) : canAct(bearer))) cure(play, bearer, [id]);
  }
}

/** The conditions with an ending that have gone on a shared count, which is still under way. */
function endingsInWait({ fights }: State): { id: string; condition: Condition }[] {
  const waiting = [];
  for (const { shifts = [] } of fights.values()) {
    for (const shift of shifts) {
      const { before: condition, after } = conditionsIn(shift);
      if (condition && !after && hasEnding(condition)) waiting.push({ id: shift.id, condition });
    }
  }
  return waiting;
}

function playEndingIfDue(play: Play, id: string, condition: Condition): void {
  const character = play.state.characters.get(id);
  const isIt = (each: Condition) => each.id === condition.id && each.variant === condition.variant;
  if (!character || character.conditions.some(isIt)) return;
  if (endingsInWait(play.state).some((each) => each.id === id && isIt(each.condition))) return;
  const token = tokenOf(play.state, character);
  if (token) playEnding(play, token, condition);
}

/** One who is turning to stone saves again as its turn ends, and not when something cures it before then. */
function isFreedEarly(
  before: State,
  now: State,
  bearer: Character,
  { expires, triggers }: Condition,
): boolean {
  const savesAgain = triggers?.some(({ event, steps }) => event === "ends" && steps[0]?.kind === "save");
  const token = tokenOf(now, bearer);
  if (!token || !savesAgain || !expires.endsWith("turn-end")) return false;
  const [was, is] = [before, now].map(({ fights }) => fights.get(token.encounter));
  return was?.round === is?.round && was?.turns[token.id] === is?.turns[token.id];
}

export function playEndings(play: Play, before: State): void {
  for (const { id, condition } of endingsInWait(before)) playEndingIfDue(play, id, condition);
  const { characters } = play.state;
  if (characters === before.characters) return;
  for (const was of before.characters.values()) {
    const character = characters.get(was.id);
    if (!character || character === was) continue;
    endWhatNeedsItsBearer(play, character);
    const now = play.state.characters.get(was.id)?.conditions;
    if (!now || now === was.conditions) continue;
    for (const condition of was.conditions) restoreForm(play, was, condition);
    moveMaxHp(play, was, now);
    resize(play, was, now);
    const sized = rowOf(play.state, "characters", was.id);
    if (sized.size > was.size) makeRoomFor(play, sized);
    if (was.conditions.some(isLiftedBy) && !now.some(({ hold }) => hold)) dropFromHold(play, was);
    if (was.conditions.some(sendsAway)) comeBack(play, was);
    for (const condition of was.conditions.filter(hasEnding)) {
      if (!isFreedEarly(before, play.state, was, condition)) playEndingIfDue(play, was.id, condition);
    }
  }
}
