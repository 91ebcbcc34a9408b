// Brings the 2014 wording, the 2024 wording and homebrew's to one short form, so that a pattern need say a thing only once.
// In that form "@" is the creature, "T" is its target, and "7 (2d6 + 3)" is "2d6+3".
import { ABILITIES, CONDITION_NAMES, DAMAGE_TYPES, QUICK_DEEDS } from "../../games/classic/terms";
import { REWORDINGS, type Rewording, reworded } from "./rewordings";
import { withRightSpelling } from "./spelling";

const CONDITION = `(?:${CONDITION_NAMES.join("|")})`;
const TYPE = `(?:${DAMAGE_TYPES.join("|")})`;
const ABILITY = `(?:${ABILITIES.join("|")})`;
const MARKED = `${CONDITION}|swallowed|engulfed|cursed|diseased|wounded|bleeding|sleeping|affected|triggering|attacking`;
const QUICK = `(?:take |use )?(?:the )?(?:${QUICK_DEEDS.join("|")})`;
const all = (source: string) => new RegExp(source, "g");

const FIGURES: Rewording[] = [
  [/ (?=[.,;](?: |$))|\.(?=\.)/g, ""],
  [/ ?(?:—|--) ?/g, ", "],
  [/\d+ ?\((\d*d\d+)(?: ?([+-]) ?(\d+))?\)|\b(\d+d\d+) ?([+-]) ?(\d+)\b(?!d)/g, "$1$2$3$4$5$6"],
  [/(\dd\d+(?:[+-]\d+)?) \(\d+\)|(?<=tak(?:es?|ing) )\((\d+d\d+(?:[+-]\d+)?)\)/g, "$1$2"],
  [
    /(\d\+?)(?:-? ?(?:feet|foot|ft\b\.?)|'(?!s))(?:-(?=radius|long|wide|tall|high|cone|line|cube))?/g,
    "$1 ft ",
  ],
  [/ +(?=[ ,.;)]|$)/g, ""],
  [/(\d) points? of /g, "$1 "],
  [/\b(\d[\dd+-]*) (?:extra|additional) (?=(?:[a-z]+ )?damage)/g, "an extra $1 "],
  [all(`(\\d ${TYPE})\\b(?!,? (?:(?:or|and) )?${TYPE}|-| (?:or [a-z]+ )?damage)`), "$1 damage"],
  [/(\d) min\b\.?/g, "$1 minute"],
  [/(\d) hrs?\b/g, "$1 hours"],
];

const TERMS: Rewording[] = [
  [/saving[ -]?throw/g, "save"],
  [/hit[ -]?points?\b/g, "hp"],
  [/\bhp max\b|\bmax(?:imum)? hp\b/g, "hp maximum"],
  [/armor class/g, "ac"],
  [/\btemp\.? hp/g, "temporary hp"],
  [/\b(?:vs\b\.?|versus)/g, "against"],
  [/attacks of opportunity/g, "opportunity attacks"],
  ...ABILITIES.map(
    (ability): Rewording => [all(`\\b${ability.slice(0, 3)}\\.?(?= save| check| \\(| half\\))`), ability],
  ),
  [all(`(${ABILITY} save),? \\(?(dc \\d+)(?!\\d| ?\\+| plus)\\)?`), "$2 $1"],
  [/\bdc:? ?(?=\d)/g, "dc "],
  [all(`(${ABILITY}) (dc \\d+) save`), "$2 $1 save"],
  [/(advantage on (?:all |its )?(?:melee |ranged )?(?:weapon )?)attacks\b/g, "$1attack rolls"],
  [/\belectric(?:al|ity)?(?= damage)/g, "lightning"],
  [/\btakes any damage/g, "takes damage"],
  [/ magic(?:al)?ly\b|\bmagic(?:al)?ly /g, ""],
];

const VERBS: Rewording[] = [
  [/\bcannot\b|\bcan not\b|\b(?:(?:is|are|be) |(?<=save or ))unable to\b/g, "can't"],
  [/\b(does|is|has) not\b/g, "$1n't"],
  [/\b(?:has|have|needs?) to (?=make|succeed)/g, "must "],
  [
    /\bmay (?=be|hide|make|attack|push|dash|grapple|add|deal|also|then|immediately|take|use|repeat|choose|move|replace|attempt|re-?roll|teleport|cast|reduce|halve|gain)/g,
    "can ",
  ],
  [/^(?:@|it) (?:can force|forces) ([^,]+?) to (?=make an? dc|succeed on)/, "$1 must "],
  [/,? forcing ([^,]+?) to (?=make an? dc|succeed on)/g, ", and $1 must "],
  [/\b(must (?:make|succeed(?: on)?)|makes) (?=dc )/g, "$1 a "],
  [/\bmust (?:succeed(?: at| in)?|pass|roll) (?=an? dc)/g, "must succeed on "],
];

const PRONOUNS: Rewording[] = [
  [/\b(?:she|he)\b/g, "it"],
  [/\b(?:herself|himself|themselves)\b/g, "itself"],
  [/\b(?:him|her(?=[,.]|$| (?:must|that|and|or|takes?|with|is|can|makes?|ha(?:s|ve))\b))\b/g, "it"],
  [/\b(?:his|her|your|their)\b/g, "its"],
  [/\byou (regain|take|gain|make|deal|die|fail|move|add)\b/g, "@ $1s"],
  [/\bit's (?=an? |within|in )/g, "it is "],
  [/\byou have\b/g, "@ has"],
  [/\byou are\b/g, "@ is"],
  [/\byou\b/g, "@"],
  [/\bthey (take|fail|regain|become|fall|succeed|gain|make|deal)\b/g, "it $1s"],
  [/\bthey finish\b/g, "it finishes"],
  [/\bthey have\b/g, "it has"],
  [/\bthey are\b/g, "it is"],
  [/\bthey (?=can|must)/g, "it "],
];

const CONDITIONS_AND_TARGETS: Rewording[] = [
  [
    all(
      `^(?:the|an?) (${CONDITION}|cursed|engulfed|swallowed|bleeding) (?:target|creature) (?=can't|has|takes|is)`,
    ),
    "while $1, T ",
  ],
  [all(`\\bdoesn't have the (${CONDITION}) condition`), "isn't $1"],
  [all(`\\b(?:has|have|gains) the (${CONDITION}(?:,? (?:and |or )?${CONDITION})*) conditions?`), "is $1"],
  [all(`\\bthe (${CONDITION}(?:,? (?:and |or )?${CONDITION})*) conditions?`), "$1"],
  [
    all(
      `\\b(?:the|that|this) (?:(?:${MARKED}) )?(?:target creature|target|creature|victim)\\b|(?<=^|, |: |; |if |unless |until )(?:a target|the attacker|an? (?:${MARKED}) (?:target|creature))\\b|(?<=^if |^|, |\\band |: )target\\b`,
    ),
    "T",
  ],
  [/(?<=, )a creature's\b/g, "T's"],
  [/[.!]+$/, ""],
];

/** What it costs comes first. */
const COSTS: Rewording[] = [
  [
    all(
      `^(?:on each of its turns, )?(@|it) can (?:use|take) (?:an?|its) (bonus )?action(?: on each of its turns)? to (?!${QUICK})`,
    ),
    "as a $2action, $1 can ",
  ],
  [/^using (an?|its) (bonus )?action,/, "as a $2action,"],
  [/^as a action/, "as an action"],
  [
    all(`^((?:@|it) (?:can|turns|becomes) (?!${QUICK}|then )[^,]*?) as a bonus action(?=$| until)`),
    "as a bonus action, $1",
  ],
  [/^((?:when|if) [^,]+, (?:@|it)) (?:can use|uses) (?:its|a) reaction to /, "as a reaction, $1 can "],
  [/^((?:when|if) [^,]+,) as a reaction,? /, "as a reaction, $1 "],
  [/^((?:when|if|@ adds) .*?),? as a reaction$/, "as a reaction, $1"],
];

const SHORTENINGS = [
  ...FIGURES,
  ...TERMS,
  ...VERBS,
  ...PRONOUNS,
  ...CONDITIONS_AND_TARGETS,
  ...REWORDINGS,
  ...COSTS,
];

export const withCostFirst = (short: string): string => reworded(short, COSTS);

export function shortForm(sentence: string, self: RegExp): string {
  const named = sentence.toLowerCase().replace(/\s+/g, " ").replaceAll("’", "'").replace(self, "@");
  return reworded(withRightSpelling(named).replace(/@'(?= )/g, "@'s"), SHORTENINGS);
}
