import type { Character } from "../../records/character";
import type { Condition } from "../../records/condition";
import type { Feature } from "../../records/features/feature";
import { amountOf, type Harm } from "../../records/harm";
import type { Holder } from "../core/borne";
import type { Combatant } from "../core/combatant";
import type { OpenRoll } from "../core/events";
import type { Status } from "../core/game";
import type { State } from "../core/state";
import type { FigureReader } from "../dice/amount";

/** A combatant, or a character away from any map, for whom no test of position holds. */
export type Bearer = Combatant | { character: Character; status: Status };

export const isOnMap = (bearer: Bearer): bearer is Combatant => "figure" in bearer;

/** All that a feature may ask about one moment, as its bearer sees it. */
export interface Circumstance {
  state: State;
  self: Bearer;
  target?: Combatant;
  /** In lower case. */
  tags?: readonly string[];
  /** The features of the weapon or the technique in use. */
  wielded?: readonly Feature[];
  harm?: Harm;
  /** By how much the target has just failed its save. */
  failedBy?: number;
  slot?: number;
  /** The level of the spell that is being answered. */
  spellLevel?: number;
  /** The roll that is being answered. */
  roll?: OpenRoll;
}

export function sourceOf(
  state: State,
  condition: Pick<Condition, "origin"> | undefined,
): Character | undefined {
  const token = condition?.origin && state.tokens.get(condition.origin.token);
  return token && state.characters.get(token.character);
}

export const tallyId = (name: string): string => `tally:${name.toLowerCase().slice(0, 90)}`;

function damageFigure({ portions }: Pick<Harm, "portions">, name: string): number {
  const type = name.slice(0, -"damage".length).trim();
  return amountOf({ portions: portions.filter((each) => !type || each.type === type) });
}

function spentOf({ used = {} }: Character, pool: string): number {
  return Object.entries(used).find(([id]) => id.toLowerCase() === pool)?.[1] ?? 0;
}

function usesLeftOf(character: Character, pool: string): number {
  const feature = character.features.find(({ name }) => name.toLowerCase() === pool);
  return feature?.uses ? feature.uses.count - spentOf(character, pool) : 0;
}

/** The figures that an amount may name. They are the bearer's, but for the casting modifier of a spell laid on it. */
export function figuresIn(
  circumstance: Circumstance,
  { condition, feature }: Pick<Holder, "condition" | "feature">,
): FigureReader {
  const { state, self, harm = { portions: [] }, slot } = circumstance;
  return (name) => {
    if (name === "grade") return condition?.value ?? 1;
    if (name === "slot") return slot ?? condition?.origin?.slot ?? 0;
    if (name === "spell level") return circumstance.spellLevel ?? slot ?? 0;
    if (name.endsWith(" count")) {
      const id = tallyId(name.slice(0, -" count".length));
      return self.character.conditions.find((each) => each.id === id)?.value ?? 0;
    }
    if (name === "natural" || name === "total" || name === "margin") return circumstance.roll?.[name] ?? 0;
    if (name === "shield" && self.status.prevented["raise-shield"]) return 0;
    if (name === "actions taken") return isOnMap(self) ? self.token.spent.actions : 0;
    if (name === "uses spent") return (feature && self.character.used?.[feature.name]) ?? 0;
    if (name.endsWith(" spent")) return spentOf(self.character, name.slice(0, -" spent".length));
    if (name.endsWith(" left")) return usesLeftOf(self.character, name.slice(0, -" left".length));
    if (name.endsWith("damage")) return damageFigure(harm, name);
    const owner = (name === "spellcasting" && sourceOf(state, condition)) || self.character;
    return state.game.figureOf(owner, name);
  };
}
