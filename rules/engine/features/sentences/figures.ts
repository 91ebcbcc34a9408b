import type { Character } from "../../../records/character";
import type { Step } from "../../../records/features/feature";
import type { Passive } from "../../../records/features/passives";
import { borneBy } from "../../core/borne";
import { totalOf } from "../../core/modifiers";
import type { State } from "../../core/state";
import { parseAmount } from "../../dice/amount";
import { describeFormula } from "../../dice/formula";

/** A step or a passive with one character's own numbers in it: "1d8+3" for "1d8+spellcasting", and the difficulty of its save. */
export function withFiguresOf<Word extends Step | Passive>(
  state: State,
  character: Character,
  step: Word,
): Word {
  const { checks, figureOf } = state.game;
  const settled = (amount: string) => {
    const formula = parseAmount(amount, (name) => figureOf(character, name));
    return formula ? describeFormula(formula) : amount;
  };
  if ("amount" in step && step.amount) return { ...step, amount: settled(step.amount) };
  if (step.kind !== "save") return step;
  if (step.difficulty) return { ...step, difficulty: settled(step.difficulty) };
  // What may change the difficulty depends on the moment, and only the card knows that.
  const mayChange = borneBy(state, character).passives.some(
    ({ passive }) => passive.kind === "bonus" && passive.to.includes("difficulty"),
  );
  if (mayChange) return step;
  const difficulty =
    totalOf(checks.opposition(state, { character }, step.stat || checks.usualStat)) + (step.bonus ?? 0);
  return { ...step, difficulty: String(difficulty), stat: undefined, bonus: undefined };
}
