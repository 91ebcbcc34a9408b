// Sentences that change nothing in a fight. Each is matched from its start to its end.
import { CONDITION, patternOf } from "./reading";

const ANY = ".*";
const GEAR = "(?:any equipment|anything|equipment)";

const IDLE = [
  // Body and senses.
  `(?:while out of water, )?{self} can (?:breathe|hold its breath) ${ANY}`,
  `(?:while {self} remains motion ?less${ANY}, it is|{self} is) indistinguishable from ${ANY}`,
  `(?:@'s (?:long jump|jump distance)|with a \\d+ ft running start, {self} can long jump) ${ANY}`,
  `{self} (?:can (?:mimic|communicate|pinpoint,?|perfectly recall|transmit|command any shark|see \\d+ ft into the ethereal)|senses magic|knows) ${ANY}`,
  `while in contact with a web, ${ANY}`,
  `(?:a creature that hears the sounds|a hearer) can (?:tell|discern) ${ANY}`,
  `{self} can (?:move across and climb icy surfaces|burrow through|eat through) ${ANY}`,
  `additionally, difficult terrain composed of ice or snow ${ANY}`,
  "{self} (?:is considered to be|counts as) [a-z ]+ carrying capacity",
  // A map's walls have no inside.
  "{self} takes {damage} if it ends its turn inside an object",
  "{self} deals double damage to objects and structures",
  `{self} is immune to (?:scrying|any effect that would sense its emotions|any spell or effect that would alter its form)${ANY}`,
  "{self} can't shape-shift",
  `(?:while doing so, @ doesn't disturb|this trait otherwise works like the detect magic spell|being underwater doesn't grant resistance) ${ANY}`,
  `(?:{self} (?:can (?:control|command) |ignores the range )${ANY}telepath|if a creature communicates telepathically|@ and T can communicate telepathically)${ANY}`,
  `@ has proficiency in one skill of the gm's choice ${ANY}`,
  "@ can't wear or carry anything",
  `if @ sees (?:its reflection|itself reflected) ${ANY}`,
  `(?:T regards @ as a trusted friend|although T isn't under @'s control,) ${ANY}`,
  "@ makes a wisdom \\(perception\\) check",
  "wisdom \\(insight\\) checks made to [a-z@' ]+ have disadvantage",
  // Figures that are already in its attacks.
  `(?!@'s weapon attacks are magical)${ANY}\\(included in (?:the attacks?|its ac|ac)\\)`,
  // What happens long after the fight.
  `(?:if (?:it|@) dies(?: outside [a-z ]+)?|if it has a [a-z ]+|if destroyed), (?:a destroyed [a-z]+|{self}|its body) (?:returns to life|gains a new body|reforms|disintegrates|dissolves)${ANY}`,
  `if ${ANY} dies${ANY} (?:gains a new body|returns to life|comes back to life|revives)${ANY}`,
  `(?:its|T's) hp maximum (?:doesn't return to normal when finishing a long rest, and its hp maximum )?decreases by {dice} (?:for )?every 24 hours(?: that elapse)?`,
  `(?:a destroyed [a-z ]+ gains a new body|the new body appears|only a wish spell can prevent) ${ANY}`,
  `(?:a humanoid slain|if a (?:non-evil )?humanoid (?:dies|is slain)) ${ANY} (?:hours later|following night)${ANY}`,
  `@ can have no more than [a-z]+ [a-z]+ under its control ${ANY}`,
  `every 24 hours that elapse, ${ANY}`,
  `(?:T dies if the disease|this reduction (?:to T's hp maximum )?lasts until the disease|the disease is cured on a success|if the curse reduces T's hp maximum|if T's hp maximum drops to 0 as a result of this disease)${ANY}`,
  // Things, and looks.
  `(?:the explosion ignites )?flammable objects ${ANY}`,
  "if T is a flammable object that isn't being worn or carried, it also (?:catches fire|starts burning)",
  `${GEAR} (?:{self} (?:is )?(?:wear|carr)|worn or carried)${ANY}`,
  `(?:the [a-z]+|it) spreads? around corners`,
  `hit or miss: the [a-z ]+ returns to @'s hand ${ANY}`,
  `{self} (?:can use its action to polymorph|polymorphs|shape-shifts) (?:into|to resemble) (?!${ANY}(?:challenge|speed))${ANY}(?:true|humanoid) form${ANY}`,
  "(?:other than its size, )?its (?:game )?statistics(?:, other than its size,)? are the same in each form",
  "{self} reverts to its true form if it dies",
].map((source) => patternOf(source, "$"));

/** The open end of a pattern must not swallow a rule that is joined on. */
const JOINED_RULE =
  /\b(?:and|but|or) (?:@ |it |T )?(?:has (?:dis)?advantage|takes|deals|gains an?\s[+-]|is immune|can't be|makes|must)/;

export const isIdle = (sentence: string): boolean =>
  IDLE.some((pattern) => pattern.test(sentence)) &&
  (!JOINED_RULE.test(sentence) || /proficiency|included|24 hours/.test(sentence));

const RULES = new RegExp(
  `\\d|\\b(?:${CONDITION}|damage|attacks?|saves?|hp|ac|speed|turns?|round|actions?|reactions?|(?:dis)?advantage|spells?|casts?|immun\\w+|resist\\w*|vulnerab\\w+|mov\\w+|teleports?|dies?|kill\\w*|hits?|rolls?|checks?|cover|hid\\w+|space|reach|heal\\w*|regain\\w*|summon\\w*|fl(?:y|ies)|surprise\\w*|initiative|terrain|weapons?|exhaustion|see|can't|must|T)\\b`,
);

/** Whether it has none of the words that rules are made of. */
export const isColour = (sentence: string): boolean => !RULES.test(sentence);

const CORE_RULES = new RegExp(
  `\\d|\\b(?:${CONDITION}|damage|attacks?|saves?|hp|ac|speed|turns?|actions?|reactions?|(?:dis)?advantage|spells?|effect|trait|T)\\b`,
);
const FEWEST_IN_LORE = 3;

/** Whether these are a paragraph about the creature, which a plain text runs on from its last entry. */
export const isLore = (sentences: string[]): boolean =>
  sentences.length >= FEWEST_IN_LORE && !sentences.some((sentence) => CORE_RULES.test(sentence));
