// Fills a word's text from its data. The description prints the result, and the editor draws it.
import { listed } from "../../../basics/words";
import type { Mechanic } from "../../core/game";
import { type Item, isItem, itemsOf, pathOf, valueAt, withValueAt } from "../../forms/form-values";
import { ACTIVITY, EVENT_TEXTS, FEATURE, TRIGGER } from "./feature";
import { NESTING_STEPS, OPTION } from "./nesting-steps";
import { AURA_SLOTS, auraText, PASSIVES } from "./passives";
import { REQUIREMENTS } from "./requirements";
import { SHARED_SLOTS, WHEN_NAMED } from "./slots";
import { SIMPLE_STEPS } from "./steps";
import type { Choice, Choices, Context, Family, Slot, Word } from "./words";

type Entry = Omit<Word<never>, "blank"> & { blank: object };

const { damage, heal, push, disarm, "by-hand": byHand, ...otherSteps } = SIMPLE_STEPS;
const { condition, save, attack, check, zone, ...otherNesting } = NESTING_STEPS;
const COMMON_STEPS = { damage, condition, save, heal, push, disarm, attack, check, zone, "by-hand": byHand };

/** In the order of the editor's menus. A family without kinds has its one entry under "". */
const FAMILIES: Record<Family, Record<string, Entry | undefined>> = {
  feature: { "": FEATURE },
  passive: PASSIVES,
  trigger: { "": TRIGGER },
  activity: { "": ACTIVITY },
  step: { ...COMMON_STEPS, ...otherSteps, ...otherNesting },
  requirement: REQUIREMENTS,
  option: { "": OPTION },
};

/** A slot with what the word holds there. */
export interface Filled {
  key: string;
  slot: Slot;
  value: unknown;
}

export interface Sentence {
  label: string;
  pieces: (string | Filled)[];
  /** The optional clauses, each by its first slot. */
  clauses: (Filled & { isSet: boolean })[];
}

const TOKENS = /(\{[\w.]+\}|\[|\])/;

function textOf(family: Family, entry: Entry, word: Item, context: Context): string {
  // The entry was picked by the word's own kind.
  const text = typeof entry.text === "string" ? entry.text : entry.text(word as never, context);
  if ((family !== "step" && family !== "passive") || text.includes("{when}")) return text;
  if (context.byHand) return text;
  const endOfFirstSentence = /\[(\{\w+\})?\n|\n|$/;
  return text.replace(endOfFirstSentence, "[ if {when}]$&") + (family === "passive" ? auraText(word) : "");
}

function isSet(value: unknown, { editing }: Context): boolean {
  if (Array.isArray(value)) return value.length > 0 || editing === true;
  return value !== undefined && value !== false && value !== "";
}

export function sentenceOf(family: Family, word: Item, context: Context): Sentence {
  const entry = FAMILIES[family][String(word.kind)] ?? FAMILIES[family][""];
  if (!entry) throw new Error(`There is no sentence for the ${family} “${word.kind}”.`);
  const sentence: Sentence = { label: entry.label, pieces: [], clauses: [] };
  const text = textOf(family, entry, word, context);
  let clause: Sentence["pieces"] | undefined;

  function fill(key: string): Filled {
    const shared = key === "when" && text.startsWith("{on}") ? WHEN_NAMED : SHARED_SLOTS[key];
    const slot = entry?.slots?.[key] ?? shared ?? AURA_SLOTS[key];
    if (!slot) throw new Error(`“${sentence.label}” has no slot called “${key}”.`);
    return { key, slot, value: slot.read ? slot.read(word, context) : valueAt(word, pathOf(key)) };
  }

  function close(pieces: Sentence["pieces"]): void {
    const first = pieces.find((piece) => typeof piece !== "string");
    if (!first) return;
    const { always } = first.slot;
    const isAlways = context.editing && (typeof always === "function" ? always(word, context) : always);
    if (isAlways || isSet(first.value, context)) sentence.pieces.push(...pieces);
    if (!isAlways) sentence.clauses.push({ ...first, isSet: isSet(first.value, context) });
  }

  for (const token of text.split(TOKENS)) {
    if (token === "[") clause = [];
    else if (token === "]") {
      close(clause ?? []);
      clause = undefined;
    } else if (token)
      (clause ?? sentence.pieces).push(token.startsWith("{") ? fill(token.slice(1, -1)) : token);
  }
  return { ...sentence, pieces: inAgreement(sentence.pieces, context) };
}

/** Joins neighbouring texts, and settles "a(n)" by what follows and "(s)" by the figure before it. */
function inAgreement(pieces: Sentence["pieces"], context: Context): Sentence["pieces"] {
  const joined: Sentence["pieces"] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (typeof piece === "string" && typeof last === "string") joined[joined.length - 1] = last + piece;
    else if (typeof piece === "string" || piece.slot.kind !== "flag") joined.push(piece);
  }
  const said = (piece?: string | Filled) => (typeof piece === "object" ? slotText(piece, context) : "");
  return joined.map((piece, index) => {
    if (typeof piece !== "string" || !piece.includes("(")) return piece;
    const next = (rest: string) => rest.trim() || said(joined[index + 1]);
    return piece
      .replace(/a\(n\)(?=(.*))/, (_, rest) => (/^[aeiou]/i.test(next(rest)) ? "an" : "a"))
      .replace("(s)", () => (said(joined[index - 1]) === "1" ? "" : "s"));
  });
}

export const isInGame = ({ state }: Context, { needs }: { needs?: Mechanic }) =>
  !needs || state.game.terms.mechanics.includes(needs);

export const choicesOf = (options: Choices, context: Context) =>
  typeof options === "function" ? options(context) : options;

/** The option with this value or label, in any letter case. No value at all is the first. */
export function choiceFor(value: unknown, options: Choice[]): Choice {
  const wanted = String(value || "").toLowerCase();
  const found = options.find((each) =>
    [each.value || "", each.label].some((it) => String(it).toLowerCase() === wanted),
  );
  return (
    found ??
    (value === undefined ? options[0] : undefined) ?? {
      value: String(value ?? ""),
      label: String(value ?? ""),
    }
  );
}

/** What a slot says, unless it holds other words. */
export function slotText({ slot, value }: Filled, context: Context): string {
  if (slot.kind === "one") {
    const { says, label } = choiceFor(value, choicesOf(slot.options, context));
    return says ?? label;
  }
  if (value === undefined || (Array.isArray(value) && value.length === 0)) return slot.empty ?? "";
  if (slot.kind === "several" && Array.isArray(value)) {
    const options = choicesOf(slot.options, context);
    return listed(
      value.map((each) => choiceFor(each, options).label),
      slot.join,
    );
  }
  if (slot.kind === "numbers" && Array.isArray(value)) return value.join(", ");
  if (slot.kind !== "number" && slot.kind !== "amount") return String(value);
  const figure = String(value)
    .replaceAll("-", "−")
    .replace(/\bslot\b/, context.editing ? "slot" : "slot level");
  return slot.signed && !/^[+−]/.test(figure) ? `+${figure}` : figure;
}

/** The words that a slot holds, and the context in which they are read. */
export function nestedIn({ slot, value }: Filled, word: Item, context: Context) {
  const words = isItem(value) && !Array.isArray(value) ? [value] : itemsOf(value);
  return { words, context: { ...context, ...(slot.kind === "nested" && slot.within?.(word, context)) } };
}

/** A copy of a word with one slot changed. */
export function withSlot(word: Item, { key, slot }: Filled, value: unknown): Item {
  const changes = Object.entries(slot.write?.(value, word) ?? { [key]: value });
  const changed = changes.reduce<unknown>((whole, [at, next]) => withValueAt(whole, pathOf(at), next), word);
  return isItem(changed) ? changed : word;
}

/** The value that a clause starts with. */
export function startOf({ slot }: Filled, context: Context): unknown {
  if (slot.start !== undefined || !("options" in slot)) return slot.start;
  const first = choicesOf(slot.options, context)[0]?.value;
  return slot.kind === "several" ? [first] : first;
}

/** The words of a family that can be added at this place in this game. */
export function blanksOf(family: Family, context: Context): { label: string; blank: Item }[] {
  if (family === "trigger") {
    return Object.entries(EVENT_TEXTS).map(([event, text]) => ({
      label: `When it ${text}`,
      blank: { ...TRIGGER.blank, event },
    }));
  }
  return Object.entries(FAMILIES[family]).flatMap(([kind, entry]) =>
    entry && isInGame(context, entry) && (entry.fits?.(context) ?? true)
      ? [{ label: entry.label, blank: { ...(kind && { kind }), ...entry.blank } }]
      : [],
  );
}
