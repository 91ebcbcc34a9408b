import { memoByIdentity } from "../../basics/memo-by-identity";
import type { Pending } from "../../commands/history";
import { chanceToHit } from "../../engine/actions/odds";
import type { Intent } from "../../engine/core/action";
import { calledBonus } from "../../engine/core/called-totals";
import { addsToSheet, leastNeeded, type Modifier, sheetBonusOf } from "../../engine/core/modifiers";
import type { State } from "../../engine/core/state";
import { describeDice, signed } from "../../engine/dice/dice";
import type { Condition } from "../../records/condition";
import { rowOf, rowsIn } from "../../records/lookup";
import { applyChanges, type Change } from "../../records/tables";
import { tellsAnything } from "./news";
import { isOpenToPlayers } from "./open-question";
import type { PlayerKnowledge } from "./player-view";
import type { Presentation } from "./presentation";
import { proposalFor } from "./proposal-for";

/** For the player who is about to roll. */
export interface RollHelp {
  /** "2d6". */
  dice: string;
  /** What the player adds from their own sheet, where players call totals. Riposte adds the rest. */
  bonus?: number;
  /** It is for an action that has yet to begin, and not the next roll of one that is being told. */
  isNewAction?: boolean;
  /** The token that rolls, by the players' id. */
  roller?: string;
  /** Or the heroes who all roll at once. */
  group?: string[];
  /** The least that the dice must show. */
  needs?: number;
  /** What else bears on the roll: "Flanking (+1)". */
  reasons?: string[];
  /** What bears on the target's defense: "Cover". These have their numbers only along with `needs`. */
  against?: string[];
  chance?: number;
}

/** What the GM has chosen to give away. */
export type Disclosures = Pick<Presentation, "needs" | "chances">;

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

function reasonsFor(modifiers: readonly Modifier[], withNumbers: boolean): string[] {
  return modifiers.filter(addsToSheet).map(({ source, label, value, edge }) => {
    const name = source === "gm" ? "The GM’s call" : label;
    if (edge) return `${name} (${edge})`;
    return withNumbers ? `${name} (${signed(value)})` : name;
  });
}

function workOut(knowledge: PlayerKnowledge, intent: Intent, disclosures: Disclosures): RollHelp | undefined {
  const state = withoutSecrets(knowledge);
  const proposal = proposalFor(state, intent);
  if (!proposal) return undefined;
  const { check, secret, isSave, actor, target } = proposal;
  const roller = knowledge.cast.get((isSave ? target : actor).id);
  if (!check || secret || roller?.side !== "party") return undefined;
  return {
    dice: describeDice(check.dice),
    bonus: calledBonus(state, { sheetBonus: sheetBonusOf(check.modifiers) }),
    isNewAction: true,
    roller: roller.id,
    needs: disclosures.needs ? leastNeeded(check) : undefined,
    reasons: reasonsFor(check.modifiers, true),
    against: reasonsFor(check.defense, disclosures.needs),
    chance: disclosures.chances && !isSave ? chanceToHit(state, proposal) : undefined,
  };
}

const cachedHelp = memoByIdentity<RollHelp | undefined>();

/** For the action on the GM's card. It is worked out without the secrets, so not even its number tells of one. */
export function helpWithCard(
  knowledge: PlayerKnowledge,
  intent: Intent,
  disclosures: Disclosures,
): RollHelp | undefined {
  const { cast, state } = knowledge;
  if (!cast.has(intent.actor) || !cast.has(intent.target ?? intent.actor)) return undefined;
  const keys = [JSON.stringify(intent), disclosures.needs, disclosures.chances];
  return cachedHelp(state, keys, () => workOut(knowledge, intent, disclosures));
}

/** For the next of the party's dice. */
export function helpWithQuestion(knowledge: PlayerKnowledge, pending: Pending): RollHelp | undefined {
  const { question, events } = pending;
  if (question.kind !== "roll" || !isOpenToPlayers(knowledge, pending)) return undefined;
  const isNewAction = !tellsAnything(knowledge, events) || undefined;
  if (!question.group) {
    const { side, token } = question;
    const bonus = calledBonus(knowledge.state, question);
    const roller = knowledge.cast.get(token ?? "")?.id;
    return side === "party" && (roller || !token)
      ? { dice: describeDice(question), bonus, roller, isNewAction }
      : undefined;
  }
  const theirs = question.group.rolls.flatMap(({ side, token = "", dice }) => {
    const hero = side === "party" && knowledge.cast.get(token);
    return hero ? [{ id: hero.id, dice: describeDice(dice) }] : [];
  });
  const dice = [...new Set(theirs.map((roll) => roll.dice))].join(" or ");
  return dice ? { dice, group: theirs.map(({ id }) => id) } : undefined;
}
