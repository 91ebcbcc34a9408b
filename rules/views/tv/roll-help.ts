import { memoByIdentity } from "../../basics/memo-by-identity";
import { Refusal } from "../../basics/refusal";
import type { Pending } from "../../commands/history";
import { oddsOf } from "../../engine/actions/odds";
import { propose } from "../../engine/actions/offers";
import type { Intent } from "../../engine/core/action";
import type { Check } from "../../engine/core/modifiers";
import type { State } from "../../engine/core/state";
import { describeDice, rangeOf, signed } from "../../engine/dice/dice";
import type { Condition } from "../../records/condition";
import { rowOf, rowsIn } from "../../records/lookup";
import { applyChanges, type Change } from "../../records/tables";
import { tellsAnything } from "./news";
import type { PlayerKnowledge } from "./player-view";

/** For the player who is about to roll. */
export interface RollHelp {
  /** "2d6". */
  dice: string;
  /** The token that rolls, by the players' id. */
  roller?: string;
  /** Or the heroes who all roll at once. */
  group?: string[];
  /** The least that the dice must show. */
  needs?: number;
  /** "flanking +1", as each bears on the roller. */
  reasons?: string[];
  chance?: number;
}

/** The fight as it would be if the players knew all there is: nobody unseen in play, and no secret condition. */
function withoutSecrets({ state, encounter, cast }: PlayerKnowledge): State {
  const isOpen = ({ secret, about }: Condition) => !secret && (about === undefined || cast.has(about));
  const changes = rowsIn(state.tokens, encounter).flatMap((token): Change[] => {
    if (!cast.has(token.id))
      return [{ table: "tokens", id: token.id, after: { ...token, presence: "staged" } }];
    const character = rowOf(state, "characters", token.character);
    if (character.conditions.every(isOpen)) return [];
    const after = { ...character, conditions: character.conditions.filter(isOpen) };
    return [{ table: "characters", id: after.id, after }];
  });
  return applyChanges(state, changes);
}

function reasonsFor({ modifiers, defense }: Check): string[] {
  const hindrances = defense.map((modifier) => ({ ...modifier, value: -modifier.value }));
  return [...modifiers, ...hindrances]
    .filter(({ applies, base, value, edge }) => applies && !base && (value !== 0 || edge))
    .map(({ source, label, value, edge }) => {
      const name = source === "gm" ? "the GM’s call" : label;
      return edge ? `${name} (${edge})` : `${name} ${signed(value)}`;
    });
}

function workOut(knowledge: PlayerKnowledge, intent: Intent, withChance: boolean): RollHelp | undefined {
  const state = withoutSecrets(knowledge);
  const proposal = propose(state, intent);
  const { check, secret, isSave, actor, target } = proposal;
  const roller = knowledge.cast.get((isSave ? target : actor).id);
  if (!check || secret || roller?.side !== "party") return undefined;
  return {
    dice: describeDice(check.dice),
    roller: roller.id,
    needs: Math.max(check.difficulty - check.bonus, rangeOf(check.dice).least),
    reasons: reasonsFor(check),
    chance: withChance && !isSave ? oddsOf(state, proposal).hit : undefined,
  };
}

const cachedHelp = memoByIdentity<RollHelp | undefined>();

/** For the action on the GM's card. It is worked out without the secrets, so not even its number tells of one. */
export function helpWithCard(
  knowledge: PlayerKnowledge,
  intent: Intent,
  withChance: boolean,
): RollHelp | undefined {
  const { cast, state } = knowledge;
  if (!cast.has(intent.actor) || !cast.has(intent.target ?? intent.actor)) return undefined;
  return cachedHelp(state, [JSON.stringify(intent), withChance], () => {
    try {
      return workOut(knowledge, intent, withChance);
    } catch (error) {
      // The card may be a step behind the records.
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  });
}

/** For the next of the party's dice in a story that the players are being told. */
export function helpWithQuestion(
  knowledge: PlayerKnowledge,
  { question, events }: Pending,
): RollHelp | undefined {
  if (question.kind !== "roll" || !tellsAnything(knowledge, events)) return undefined;
  if (!question.group) return question.side === "party" ? { dice: describeDice(question) } : undefined;
  const theirs = question.group.rolls.flatMap(({ side, token = "", dice }) => {
    const hero = side === "party" && knowledge.cast.get(token);
    return hero ? [{ id: hero.id, dice: describeDice(dice) }] : [];
  });
  const dice = [...new Set(theirs.map((roll) => roll.dice))].join(" or ");
  return dice ? { dice, group: theirs.map(({ id }) => id) } : undefined;
}
