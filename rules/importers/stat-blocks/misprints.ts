// What PDFs, scanners and typists do to the words and figures that the reader looks for.
import { capitalised } from "../../basics/words";
import { ABILITIES, CONDITION_NAMES, DAMAGE_TYPES } from "../../games/classic/terms";

const TERMS = [...DAMAGE_TYPES, ...ABILITIES, ...CONDITION_NAMES, "damage", "nonmagical", "saving"].filter(
  // "In visible light" is no misprint.
  (term) => term !== "invisible",
);
const TERM = `(?:${TERMS.join("|")})`;
const SHORT_WORDS = ["melee", "ranged", "weapon", "attack", "reach", "range", "cone", "half", "radius"];
const SPLIT_TERM = new RegExp(
  String.raw`\b(?:${[...TERMS, ...SHORT_WORDS].map((term) => [...term].join(String.raw`-?\s?`)).join("|")})\b`,
  "gi",
);
const GLUED_TERM = new RegExp(
  String.raw`(?:\b(?:and|or|from)|[\d),])(?=${TERM})|${TERM}(?=${TERM}|(?:and|from|plus|throw|attacks|weapons)(?![a-z]))|\b(?:to(?=hit\b)|(?:reach|range|DC)(?=\d))|plus(?=\d)|\d(?=to ?hit\b)`,
  "gi",
);

function withWholeWords(text: string): string {
  return text
    .replace(/(?<=[a-z]{2})-\n(?=[a-z]{2})(?!foot)/g, "")
    .replace(GLUED_TERM, "$& ")
    .replace(SPLIT_TERM, (term) => term.replace(/[\s-]/g, ""));
}

/** Words that are often misspelt, each where nothing else could be meant. */
const MISSPELT: [RegExp, string][] = [
  [/\bp(?:ysch|sych|syc|hys|hsyc|sh?yc)ic(?= damage)/gi, "psychic"],
  [/\blight(?:en)?ing(?= damage)/gi, "lightning"],
  [/\bblud?ge?o?n?ing(?= damage)/gi, "bludgeoning"],
  [/\bpeircing(?= damage)/gi, "piercing"],
  [/(?<=DC \d+ )con[sc][a-z]+on(?= sav)/gi, "Constitution"],
  [/(?<=DC \d+ )dex[a-z]+y(?= sav)/gi, "Dexterity"],
  [/(?<=DC \d+ )stre[a-z]+(?= sav)/gi, "Strength"],
  [/(?<=DC \d+ )intel[a-z]+(?= sav)/gi, "Intelligence"],
  [/(?<=\d-)foor\b/g, "foot"],
  [/\bdam(?:ge|gae|amge)\b/g, "damage"],
  [/\bit's(?= (?:turns?|next|own|speed)\b)|(?<=\b(?:with|of|using) )it's/g, "its"],
  [/\ba(?= (?:extra|additional) \d)/g, "an"],
  [/(?<=[a-z] )&(?= [a-z\d])/g, "and"],
  [/\bparalysed\b/g, "paralyzed"],
];

/** A web form's labels and hints, which its user left standing. */
function withoutBlanks(text: string): string {
  return text
    .replace(/^.*(?:Enter (?:the|a|a general) description|\[(?:monster|spell) name\]).*\n?/gm, "")
    .replace(/^Action (?:Melee|Ranged) Attack\. (?:(?=[\w ]{1,20}(?<!Attack): )|())/gm, (_, nameless) =>
      nameless === "" ? "Strike. " : "",
    )
    .replace(new RegExp(`\\[(${TERM})\\]`, "gi"), "$1");
}

const withRightSpelling = (text: string) =>
  MISSPELT.reduce(
    (mended, [wrong, right]) =>
      mended.replace(wrong, (word) => (word.toLowerCase() === right.toLowerCase() ? word : right)),
    text,
  );

const GLUED_LABEL =
  /(?<=[a-z\d).—])(?=(?:Armou?r Class|Hit Points|Speed|Saving Throws|Skills|Senses|Languages|Challenge|Proficiency Bonus|(?:Damage|Condition) (?:Imm|Res|Vul)|Immunities|Resistances|Vulnerabilities|Initiative|Gear|Traits|(?:Bonus |Legendary )?Actions|Reactions|(?:Tiny|Small|Medium|Large|Huge|Gargantuan) |(?:AC|HP|CR) \d|STR|MOD))/g;

/** Some programs drop a line break and leave no space in its place. */
function withLineBreaks(text: string): string {
  return text
    .replace(GLUED_LABEL, "\n")
    .replace(/(?<=Actions|Reactions|Traits|XP\)|PB \+\d\))(?=[A-Z])/g, "\n")
    .replace(/(?<=[a-z)]\.)(?=[A-Z][a-z])/g, " ")
    .replace(/(STR|DEX|CON|INT|WIS|CHA)(?=STR|DEX|CON|INT|WIS|CHA|\d)/g, "$1 ")
    .replace(
      /(?<=[\d)]|SAVE)(?=(?:STR|DEX|CON|INT|WIS|CHA) )|(?<=\d|SAVE)(?=(?:Str|Dex|Con|Int|Wis|Cha) )/g,
      " ",
    );
}

const SCANNED_DICE = /(?<=\()[\dlIO]{1,2} ?d ?[\dlIO]{1,3}\b|\b[\dlIO]{1,2}d[\dlIO]{1,3}\b/g;
const SCANNED_NUMBER =
  /\b(?=[\dlIO]{1,3}\b)(?:(?<=\+ ?|\d ?[/-] ?|\(-|(?:Class|Points|Speed|Challenge|AC|HP|DC|reach|range|Hit):? )\w+|(?!I+\b)\w+(?= ?\([+-]| ?f(?:ee)?t\b))/g;
const asDigits = (figure: string) => figure.replace(/[lI]/g, "1").replaceAll("O", "0").replaceAll(" ", "");

function withPlainFigures(text: string): string {
  return text
    .replace(SCANNED_DICE, asDigits)
    .replace(SCANNED_NUMBER, asDigits)
    .replace(/\+ ?(?:([+-]) ?(?=\d)|\((-\d+)\))/g, "$1$2")
    .replace(/(?<=Attack: )(?=\d+ to hit)/g, "+");
}

const METRES = String.raw`\d{1,4}(?:[.,]\d{1,2})?`;
const METRIC = new RegExp(
  String.raw`(?<![\w.,])(?:(${METRES})(?: ?m\.?)? ?/ ?)?(${METRES})([ -]?)m(?:et(?:er|re)s?)?(?![\p{L}\d'])`,
  "gu",
);

/** Metric editions count 1.5 m to five feet. */
function inFeet(text: string): string {
  const feet = (metres: string) => {
    const exact = Number(metres.replace(",", ".")) / 0.3;
    return exact < 4 ? Math.round(exact) : Math.round(exact / 5) * 5;
  };
  return text.replace(
    METRIC,
    (_, near: string | undefined, far: string, gap: string) =>
      `${near ? `${feet(near)}/` : ""}${feet(far)}${gap === "-" ? "-foot" : " ft"}`,
  );
}

const STOPLESS_ATTACK =
  /^(?:# )?(?!(?:\w+ )?(?:Actions?|ACTIONS?)\b|Melee|Ranged)(\p{Lu}[\p{L}\d'+/ -]{1,40}?(?: \([^()\n]{1,60}\))?)(?: [—-]|,)?\s{1,2}(?=(?:Melee|Ranged)(?: or Ranged)?(?: Weapon| Spell)? Attack(?: Roll)?[:.] ?[+-])/gmu;

const NAMELESS_MULTIATTACK =
  /^((?:# )?Actions\n+)(?!Multi)(?=[A-Z][\w' -]{1,40} (?:makes|can make) (?:two|three|four|[2-4]) [\w ]{0,30}attacks)/gm;

/** The name of a trait or an action ends in a full stop, after its brackets. */
function withStops(text: string): string {
  return text
    .replace(/^([^\n.]{2,50})\. (\((?:Recharge|Costs|\d\/)[^()\n]{1,50}\))\.?/gim, "$1 $2.")
    .replace(
      /^([\p{L}' -]{2,30})(?:\.+|! -) +(?=(?:Melee|Ranged) [\w ]{0,12}Attack|[+-]\d+ to hit)/gmu,
      (_, name) => `${capitalised(name)}. `,
    )
    .replace(/(?<=[.)]\n+)(\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+){0,3}) - (?=The \p{L})/gu, "$1. ")
    .replace(STOPLESS_ATTACK, "$1. ")
    .replace(/\. ((?:Melee|Ranged) [\w ]{0,20}Attack):? (\([^()\n]{1,40} only\)):/gi, " $2. $1:")
    .replace(NAMELESS_MULTIATTACK, "$1Multiattack. ")
    .replace(
      /^(?:# )?(Multiattack|[^\n.]{2,40}\((?:Recharge|Costs|\d\/)[^()\n]{1,40}\))(?: [—-])?\s{1,2}(?=\p{Lu})/gmu,
      "$1. ",
    )
    .replace(/^(Armou?r Class|Hit Points|Speed|Saving Throws|Skills|Senses|Challenge) [—-] (?=\w)/gm, "$1 ");
}

export const withoutMisprints = (text: string) =>
  withStops(inFeet(withPlainFigures(withRightSpelling(withWholeWords(withLineBreaks(withoutBlanks(text)))))));
