import { oneLine, type Span } from "./draft";
import { FRAME_END } from "./plain-text";

/** A trait or an action: "Bite. Melee Weapon Attack: …". */
export interface Entry extends Span {
  name: string;
  /** What stands in brackets after the name, such as "Recharge 5-6". */
  terms: string;
  /** "traits", "actions", "bonus actions", "reactions", "legendary actions" and the like. */
  section: string;
  body: string;
  /** Where the body starts. It has the text's own length, so places in it can be marked. */
  bodyFrom: number;
}

const SECTIONS = String.raw`(?:(?:Bonus|Legendary|Lair|Mythic|Villain)\s)?Actions|Reactions|(?:Special\s)?Traits`;
const INLINE_SECTIONS = `${SECTIONS}|${SECTIONS.toUpperCase().replaceAll("\\S", "\\s")}`;
const HEADING = new RegExp(
  `^(?:# )?(${SECTIONS}|(?<=# )(?:Bonus |Legendary |Re)?Action|Description|Regional Effects)(?: \\([^()\\n]{1,30}\\))?:?$`,
  "gim",
);
/** What follows one of these is about the creature, and no longer part of its actions. */
const ASIDE = new RegExp(
  [
    FRAME_END,
    String.raw`^(?:# )?(?:Variant|VARIANT)\b`,
    String.raw`^# (?!(?:\w+ )?(?:[Aa]ction|[Aa]ttack|Weapon|Trait|Abilitie|ATTACK)[sS]?(?: Options)?:?$)`,
    // A title in plain text stands between a blank line and a sentence.
    String.raw`(?<=\.\n)\n(?![^\n]{0,20}(?:[Aa]ctions?|Traits)\n)(?=(?:[A-Z][a-z']+ ?){1,5}\n{1,2}[A-Z][a-z]* [a-z][^.:\n]{15})`,
  ].join("|"),
  "gm",
);
const LONGEST_ENTRY = 5_000;
const INLINE_HEADING = new RegExp(
  String.raw`(?<![#,] |(?:Bonus|Legendary|Lair|Mythic|Special|\d|and|take|or)\s)\b(${INLINE_SECTIONS}):?(?=\s[A-Z])`,
  "g",
);

export const ATTACK_OPENING = String.raw`(?:(?:Melee|Ranged)(?:\sor\s(?:Melee|Ranged))?(?:\s(?:Weapon|Spell|Magical))?(?:\sAttack)?(?:\sRoll)?|(?:Weapon\s|Spell\s)?Attack(?:\sRoll)?)\s?[:.,]?\s?(?=[+-]\s?\d)|(?=[+-]\d+\s(?:bonus\s)?to\shit)`;
const OPENS_ATTACK = new RegExp(`^(?:${ATTACK_OPENING})`, "i");

const WORD = String.raw`[\p{L}\d][\p{L}\d'/-]{0,24}`;
const TITLE = new RegExp(
  String.raw`(?<![\p{L}\d'/(-])(?=(\p{Lu}[\p{L}'/-]{1,24}(?:,?\s(?:\+\d|${WORD})){0,6}?)(?:\s?\(([^()]{1,90})\))?\s?([.:!])\s)`,
  "gu",
);
const SMALL_WORD = /^(?:of|the|and|or|in|on|to|with|from|a|an|for|by|at|into)$/;
const NO_TITLE =
  /^(?:Hit|Miss|Hit or Miss|(?:\w+ )?Failures?(?: or Success| by .*)?|Success|Trigger|Response|At Will|Cantrips|DC.*|.*Saving Throw|Legendary Action Uses)$/i;
const SPELL_LIST_END = /(?:at will\)?|slots?\)|\/day(?: each)?):[^.]*$/i;

function headingsIn(body: string): (Span & { section: string })[] {
  const found = [...body.matchAll(HEADING), ...body.matchAll(INLINE_HEADING)];
  const firstAction = body.search(/^(?:# )?Actions|to hit,|Attack Roll:/im);
  const asides = [...body.matchAll(ASIDE)].filter(({ index }) => firstAction >= 0 && index > firstAction);
  return [...found, ...asides]
    .map(({ 0: whole, 1: title = "", index }) => ({
      from: index,
      to: index + whole.length,
      section: oneLine(title)
        .toLowerCase()
        .replace(/action$/, "actions"),
    }))
    .sort((a, b) => a.from - b.from)
    .filter(({ from }, index, all) => from >= (all[index - 1]?.to ?? 0));
}

/** Whether a few words and a full stop are a name, or only the end of a sentence. */
function startsEntry(before: string, name: string, mark: string, after: string): boolean {
  const isOpening = /(?:Attack|Roll|Melee|Ranged)$/i.test(name) && /^[+-](?!\d+d)/.test(after);
  if (isOpening || NO_TITLE.test(name)) return false;
  // What a die picks from a numbered list is no action of its own.
  if (/\n\d{1,2}\. $/.test(before) && !OPENS_ATTACK.test(after)) return false;
  const words = name.split(/,? /);
  const isTitle = words.every((word) => !/^\p{Ll}/u.test(word) || SMALL_WORD.test(word));
  const startsLine = /(?:^\s*|\n)$/.test(before);
  const followsSentence = /(?:^\s*|[.!?]["')]?\s+|\n\n)$/.test(before);
  if (OPENS_ATTACK.test(after)) return isTitle || (words.length <= 4 && (startsLine || followsSentence));
  if (
    !/^[\p{Lu}\d+]/u.test(after) &&
    !(startsLine && followsSentence && mark === "." && /^[a-z]/.test(after))
  )
    return false;
  if (/of the following [\w ]+:\s+$/.test(before) && / Breath$/.test(name)) return true;
  if (/:\n$/.test(before) && isTitle && mark === ".") return true;
  if (!followsSentence)
    return (
      isTitle &&
      startsLine &&
      (SPELL_LIST_END.test(before) || /^Multiattack/.test(name) || /(?:\)|\bdamage)\n$/.test(before))
    );
  if (startsLine)
    return isTitle || (words.length <= 3 && !/^(?:It|The|If|This|On|A|Each)$/.test(words[0] ?? ""));
  return isTitle && mark === ".";
}

/** A blank line ends an entry, unless it falls inside a sentence, or what follows has figures of its own. */
function lengthOfBody(body: string): number {
  const end = body.search(
    /(?<=[.!?])\n\n(?!Hit|Failure|Success|At Will|Cantrips|\d|[^\n]{0,400}(?:\bDC \d|\dd\d[^.\n]{0,40}damage))|\n# /i,
  );
  return end < 0 ? body.trimEnd().length : end;
}

/** An entry may say for itself what it takes, wherever it is listed. A charge is a trait. */
function sectionOf(listed: string, terms: string, body: string): string {
  const cost = /(?:^|[,;] )(?:as an? |1 )?((?:bonus |re)?action)(?:$|[,;])/i.exec(terms)?.[1];
  if (listed !== "actions" && listed !== "traits") return listed;
  if (cost) return `${cost.toLowerCase()}s`;
  if (/^As a reaction\b/.test(body) && listed === "actions") return "reactions";
  return /^If [^.,]+ (?:moves|dives) at least/.test(body) && !terms ? "traits" : listed;
}

function entriesIn(text: string, { from, to }: Span, section: string): Entry[] {
  const part = text.slice(from, to);
  const starts: { at: number; bodyAt: number; name: string; terms: string }[] = [];
  for (const { 1: title = "", 2: terms = "", 3: mark = "", index } of part.matchAll(TITLE)) {
    // The first sentence of an entry is no name, however short.
    if (index <= (starts.at(-1)?.bodyAt ?? -1) && part[index - 1] !== "\n") continue;
    const bodyAt = part.indexOf(mark, index + title.length + (terms ? terms.length + 2 : 0)) + 2;
    const [before, after] = [
      part.slice(Math.max(0, index - 200), index),
      part.slice(bodyAt, bodyAt + 60).trimStart(),
    ];
    if (startsEntry(before, oneLine(title), mark, after))
      starts.push({ at: index, bodyAt, name: oneLine(title), terms: oneLine(terms) });
  }
  return starts.map(({ at, bodyAt, name, terms }, index) => {
    const whole = part.slice(bodyAt, starts[index + 1]?.at).slice(0, LONGEST_ENTRY);
    const body = whole.slice(0, lengthOfBody(whole)).replace(/\s/g, " ");
    return {
      name,
      terms,
      section: sectionOf(section, terms, body),
      body,
      from: from + at,
      bodyFrom: from + bodyAt,
      to: from + bodyAt + body.length,
    };
  });
}

const SOUNDS_LIKE_RULE =
  /\dd\d[^.]{0,40}damage|saving throw|\b(?:dis)?advantage on\b|\bDC \d|\b(?:makes?|has) (?:two|three|four|[2-6]) (?:\w+ )?attacks/i;

/** The paragraphs of a section that belong to no entry, and yet read as rules. */
function namelessIn(text: string, section: Span, entries: Entry[]): Span[] {
  const inside = entries.filter(({ from }) => from >= section.from && from < section.to);
  return [section.from, ...inside.map(({ to }) => to)]
    .map((from, index) => ({ from, to: inside[index]?.from ?? section.to }))
    .filter(({ from, to }) => SOUNDS_LIKE_RULE.test(text.slice(from, to)));
}

interface Body {
  headings: Span[];
  entries: Entry[];
  nameless: Span[];
}

/** What follows a block's head, with or without its line breaks. */
export function findEntries(text: string, { from, to }: Span): Body {
  const headings = headingsIn(text.slice(from, to)).map((each) => ({
    ...each,
    from: from + each.from,
    to: from + each.to,
  }));
  const sections = [{ to: from, section: "traits" }, ...headings]
    .map((heading, index) => ({
      section: heading.section,
      from: heading.to,
      to: headings[index]?.from ?? to,
    }))
    .filter(({ section }) => /actions|traits/.test(section));
  const entries = sections.flatMap((each) => entriesIn(text, each, each.section));
  return {
    headings: headings.filter(({ section }) => /^(?:(?:bonus |re)?actions|traits)$/.test(section)),
    entries,
    nameless: sections.flatMap((each) => namelessIn(text, each, entries)),
  };
}
