import { type Dice, rangeOf, signed } from "../dice/dice";
import type { Term } from "../dice/formula";
import { describeFormula } from "../dice/formula";
import type { Intent } from "./action";
import type { Combatant } from "./combatant";

/** A rung on the ladder: 0 succeeds and −1 fails. Each rung beyond those is a critical or a fumble. */
export type Degree = number;

type Roller = Pick<Combatant, "id" | "name" | "side">;

interface ExtraDie {
  label: string;
  term: Term;
  rolledBy?: Roller;
}

export interface Modifier {
  /** Unique on the card, and the key of the GM's override. A rule's own id, where it gives only one. */
  id: string;
  /** The rule that gives it. */
  source: string;
  label: string;
  value: number;
  applies: boolean;
  /** Why it applies or, for a near miss, why not: "Scout is flanked". */
  reason?: string;
  /** Part of the sheet, like a stat: the card sums these on one line, without a switch. */
  base?: boolean;
  /** A feature's that always holds, like a ring's. The sheet's total has it, though the card gives it a line. */
  onSheet?: boolean;
  /** For games in which like bonuses do not stack. */
  type?: string;
  /** Dice that are rolled and added, beside its `value`. */
  dice?: Term[];
  /** Who rolls those dice, in a contest where it is the opponent. */
  rolledBy?: Roller;
  /** What a feature calls it, to ignore it, where that is not its id: "cover". */
  ignoredAs?: string;
  /** It adds a spare die to the roll, and its `value` is 0. */
  edge?: "advantage" | "disadvantage";
  /** The roll fails whatever the dice show, and its `value` is 0. */
  fails?: boolean;
}

/** A roll against a number. The card shows this very object, and the action resolves with it. */
export interface Check {
  dice: Dice;
  modifiers: Modifier[];
  bonus: number;
  /** "Defense", "AC" or "DC". */
  against: string;
  defense: Modifier[];
  difficulty: number;
}

export function totalOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((total, { applies, value }) => (applies ? total + value : total), 0);
}

const isInSheetTotal = ({ base, onSheet }: Modifier) => Boolean(base || onSheet);

/** Whether a line changes the roll beyond what the sheet says, so that players are told of it. */
export const addsToSheet = (line: Modifier) =>
  line.applies && !isInSheetTotal(line) && (line.value !== 0 || line.edge !== undefined);

/** The part of a bonus that players add for themselves when they call a total. */
export function sheetBonusOf(modifiers: readonly Modifier[]): number {
  return totalOf(modifiers.filter(isInSheetTotal));
}

/** The dice that are added to a check's own. Those that raise the defense are taken off. */
export function extraDiceOf({ modifiers, defense }: Check): ExtraDie[] {
  const extras: ExtraDie[] = [];
  for (const line of [...modifiers, ...defense]) {
    if (!line.applies || !line.dice) continue;
    const isAgainst = defense.includes(line);
    for (const term of line.dice)
      extras.push({
        label: line.label,
        rolledBy: line.rolledBy,
        term: { ...term, sign: term.sign > 0 === isAgainst ? -1 : 1 },
      });
  }
  return extras;
}

/** "+2", "+1d4" or "advantage". */
export function describeModifier({ value, dice, edge, fails }: Modifier): string {
  if (edge || fails) return edge ?? "fails";
  if (!dice) return signed(value);
  return describeFormula({ terms: dice, bonus: value }).replace(/^(?=\d)/, "+");
}

export function isDoomed(modifiers: readonly Modifier[]): boolean {
  return modifiers.some(({ applies, fails }) => applies && fails);
}

/** What bore on a check besides the two sheets, for the log. */
export function reasonsFor({ modifiers, defense, against }: Check): string | undefined {
  const listUnder = (title: string, all: Modifier[]) => {
    const bearing = all
      .filter(({ applies, base }) => applies && !base)
      .map((line) => `${line.label} ${line.edge ? `(${line.edge})` : describeModifier(line)}`);
    return bearing.length > 0 ? [`${title}: ${bearing.join(", ")}`] : [];
  };
  return [...listUnder("Roll", modifiers), ...listUnder(against, defense)].join(" · ") || undefined;
}

export function baseModifier(label: string, value: number): Modifier {
  return { id: `base:${label}`, source: "sheet", label, value, applies: true, base: true };
}

/** However many there are of each, one advantage and one disadvantage cancel them all. */
export function withEdge(plain: Dice, modifiers: readonly Modifier[]): Dice {
  const has = (wanted: Modifier["edge"]) => modifiers.some(({ applies, edge }) => applies && edge === wanted);
  const hasAdvantage = has("advantage");
  if (hasAdvantage === has("disadvantage")) return plain;
  return { count: plain.count + 1, sides: plain.sides, keep: hasAdvantage ? "highest" : "lowest" };
}

function adHocOf({ adHoc, edge }: Intent): Modifier[] {
  const line = { source: "gm", applies: true };
  return [
    ...(adHoc === 0 ? [] : [{ ...line, id: "ad-hoc", label: "Ad hoc", value: adHoc }]),
    ...(edge ? [{ ...line, id: "ad-hoc-edge", label: "The GM’s call", value: 0, edge }] : []),
  ];
}

function overridden(modifiers: Modifier[], { switches }: Intent): Modifier[] {
  if (Object.keys(switches).length === 0) return modifiers;
  return modifiers.map((modifier) => {
    const applies = switches[modifier.id] ?? modifier.applies;
    return applies === modifier.applies ? modifier : { ...modifier, applies, reason: "the GM’s call" };
  });
}

/** Adds the GM's switches and ad hoc modifier, then lets the game's `stack` turn off those that lose. */
export function buildCheck(
  intent: Intent | undefined,
  parts: Pick<Check, "dice" | "modifiers" | "against" | "defense">,
  stack = (modifiers: Modifier[]) => modifiers,
): Check {
  const modifiers = stack(
    intent ? [...overridden(parts.modifiers, intent), ...adHocOf(intent)] : parts.modifiers,
  );
  const defense = stack(intent ? overridden(parts.defense, intent) : parts.defense);
  const dice = withEdge(parts.dice, [...modifiers, ...defense]);
  return { ...parts, dice, modifiers, bonus: totalOf(modifiers), defense, difficulty: totalOf(defense) };
}

/** What the dice must show, and never less than they can. */
export const leastNeeded = ({ difficulty, bonus, dice }: Check): number =>
  Math.max(difficulty - bonus, rangeOf(dice).least);
