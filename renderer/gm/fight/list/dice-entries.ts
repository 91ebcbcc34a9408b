import { describeFormula, readFormula, readingOf } from "../../../../rules/engine/dice/formula";
import { send } from "../../store";
import { type Entry, warn } from "../../ui";

const COMMON_DICE = ["1d6", "2d6", "1d20", "1d100"];
const DICE = { group: "Dice", icon: "rolling-dices" };

function rollEntry(formula: string, secret: boolean): Entry {
  const title = `Roll ${formula}${secret ? " in secret" : ""}`;
  return { ...DICE, title, run: () => void send({ type: "roll", formula, secret }) };
}

export function diceEntries(typed: string): Entry[] {
  const text = typed.replaceAll(/\b(roll|in secret|secret)\b/gi, "").trim();
  const looksLikeDice = /^[\d\s+-]*d\s*[\d%]/i.test(text);
  if (!looksLikeDice) return COMMON_DICE.map((formula) => rollEntry(formula, false));
  const read = readFormula(text);
  if ("problem" in read)
    return [
      {
        ...DICE,
        title: "Cannot roll that",
        barred: read.problem,
        shorthand: true,
        run: () => warn(read.problem),
      },
    ];
  return (/secret/i.test(typed) ? [true] : [false, true]).map((secret) => ({
    ...rollEntry(describeFormula(read), secret),
    note: secret ? "Not on the TV" : readingOf(read),
    shorthand: true,
  }));
}
