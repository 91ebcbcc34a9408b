// Words that only paint the scene. They are told from rules by having none of the words that rules are made of.
import { type Clause, CONDITION, clause } from "./clause";

const anyOf = (...lists: string[]) => new RegExp(`\\b(?:${lists.join("|")})\\b`);

const CORE = `${CONDITION}|damage|attacks?|saves?|hp|ac|speed|turns?|actions?|reactions?|(?:dis)?advantage|spells?|effects?|trait|T|a success|half as much`;
const DEEDS = String.raw`round|casts?|cantrips?|uses(?! its [a-z ]*(?:legs|arms|wings|jaws|hands|mouth) to )|immun\w+|resist\w*|vulnerab\w+|mov\w+|teleports?|dies?|kill\w*|rolls?|checks?|cover|(?<!(?:its|@'s|thick|tough) )hid\w+|space|heal\w*|regain\w*|summon\w*|fl(?:y|ies)|surprise\w*|initiative|terrain|exhaustion|can't|must|conditions?|bloodied|bonus|penalty|provok\w+|concentrat\w+|swallow\w*|engulf\w*|obscur\w+|ignores?|dc|polymorph\w*|shape-shifts?|transform\w*|ethereal|vanish\w*|recharg\w+`;
const FIGURE = /\d|:$/;
/** At the head of an action these are a flourish, and anywhere else they may be a rule. */
const WEAPONS = "hits?|reach|weapons?|see|darkness|destroyed|targets?|targeted|all(?:y|ies)|foes";
/** In a trait these may be all that it does. */
const CHANGES = "makes|gains?|grows?|appears|disappears|explodes|jumps|leaps";
/** A rule that is told in everyday words. */
const LOOSE_RULES =
  "weak(?:ness)? to|unaffected|incorporeal|intangible|slow(?:s|ed)|flees?|(?:through|climb|on) walls|sticks?|stuck|reflects?|deflects?|grapples?|burns|wounds|bleeds?|hurts?|hard to (?:notice|spot|hit)|fights on|stuns|blinds|charms|paralyzes|frightens|poisons|knocks|pushes|shoves|trips|strikes|crit\\w*|silvered|magical(?=$|,| and| for)|invisib\\w+|\\w+sight|darkvision|tremorsense|double[sd]?|twice|halve[sd]|regenerat\\w+|absorbs?|reviv\\w+|splits|escapes?|dash|disengage|dodges?|flank\\w*|impervious|invulnerable|unharmed|harm(?:s|ed)?|injur\\w+|bypass\\w*|lethal|fatal|deadly|instantly|miss(?:es)?|(?:acts|goes) (?:first|last)|back up|is poison|(?:bright|dim) light|crumbles|melts|withers";
/** A flourish that takes it somewhere else is no mere flourish. */
const RUSHES =
  /@ (?:charges (?!up|its)|leaps|jumps|dashes|rushes|dives|swoops|burrows|runs|slides|glides|rolls|barrels|darts)/;
/** Words that set terms. Beside a rule they are part of it, whatever else they come with. */
export const LIMIT = "(?<!as )if|unless|only|except|provided|until|instead|while|not";
/** After a rule, these may take some of it back. */
const RETRACTS = String.raw`${LIMIT}|when|no|none|never|\w+n't|spare[sd]|exempt|works?|appl(?:y|ies)|affect\w*|protect\w*|prevent\w*|suppress\w*`;
/** After a rule, these may go on with it. */
const SEQUELS = "it|its|they|creatures?|lasts?|ends?|each|again";

/** To know where creatures are is to find those that hide. */
export const LOCATES = "locations? of [a-z ]*(?:creature|caster)s?(?!s? in contact)";

const LIMITS = anyOf(LIMIT);
const RETRACTIONS = anyOf(RETRACTS);
const RULES = anyOf(CORE, DEEDS);
const TRAIT_RULES = anyOf(CORE, DEEDS, WEAPONS, CHANGES, LOOSE_RULES, LOCATES);
const LATER_RULES = anyOf(CORE, DEEDS, WEAPONS, SEQUELS, RETRACTS, LOOSE_RULES);
const CORE_RULES = anyOf(CORE);

/** What an action looks like, before it is told what it does. */
export const isFlourish = (words: string): boolean =>
  !FIGURE.test(words) && !RULES.test(words) && !RUSHES.test(words) && !LIMITS.test(words);

/** A trait that reaches far or takes long, but only to learn or to tell something. */
const KNOWING = anyOf(
  String.raw`senses?|knows?|learns?|communicat\w+|speaks?|understands?|telepathic\w*|mimics?|imitates?|voice|detects?|perceives?|smells?|tracks?|identif\w+`,
);
const SPANS = /\d+(?:d\d+)? (?:ft|miles?|minutes?|hours?|days?)/g;

const LONG_SPANS = /\d+(?:d\d+)? (?:miles?|days?|weeks?|years?)|(?:24|48|72) (?:consecutive )?hours/g;

export function isIdleTrait(sentence: string): boolean {
  const words = sentence.replace(KNOWING.test(sentence) ? SPANS : LONG_SPANS, "");
  return !FIGURE.test(words) && !TRAIT_RULES.test(words);
}

/** A sentence that follows a standing rule or a weapon's damage, and leaves that as it is. */
export const isAside = (sentence: string): boolean => isIdleTrait(sentence) && !RETRACTIONS.test(sentence);

export const isAfterthought = (words: string): boolean =>
  !FIGURE.test(words) && !LATER_RULES.test(words) && !words.includes("@");

const FEWEST_IN_LORE = 3;

/** Whether these are a paragraph about the creature, which a plain text runs on from its last entry. */
export function isLore(sentences: string[]): boolean {
  const words = sentences.join(". ");
  const isOfItsKind = sentences.length > 1 && !/@|\b(?:it|this)\b/.test(words) && !TRAIT_RULES.test(words);
  return (
    (sentences.length >= FEWEST_IN_LORE || isOfItsKind) && !/\d|:/.test(words) && !CORE_RULES.test(words)
  );
}

/** The group is something that the creature does, if `isFlourish` finds no rule in it. */
export const FLOURISH = "((?:@|@'s|it|its) [a-z@', -]{1,100}?)";

/** These are tried only where no other clause fits. */
export const COLOUR: Clause[] = [
  clause(
    `${FLOURISH}(?=$|,? and (?:each|all|any|every) |,? dealing |;|,? and (?:(?:re)?gains|makes|sheds|teleports) )`,
    (reading, [looks = ""]) => {
      const { trigger, activity } = reading;
      const mayOpen = reading.isOpening || (reading.isStanding && reading.isEmpty && isIdleTrait(looks));
      if (!mayOpen || reading.guard.length > 0 || !isFlourish(looks)) return false;
      if (!trigger && !activity.aim) reading.subject = "self";
      return true;
    },
  ),
  clause("([a-z][a-z@' -]+)$", (reading, [looks = ""]) =>
    Boolean(reading.trigger && reading.isOpening && isFlourish(looks) && !/creature|enem/.test(looks)),
  ),
  clause(
    "(?:as(?! if| well| long| though)|at which point|due to|from (?=its |the )) ?(?:it (?=sees|hears|feels))?([a-z@' -]+)$",
    ({ last }, [words = ""]) => last !== undefined && isAfterthought(words.replace(/\bits\b|@/g, "")),
  ),
];
