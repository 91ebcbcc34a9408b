// Sentences that change nothing in a fight. Each is matched from its start to its end.

import { PERCEPTION, QUIET_SKILL, RELYING } from "./advantage";
import { CONDITION, patternOf } from "./clause";
import { isIdleTrait, LOCATES } from "./colour";
import type { Context } from "./reading";

const RULE = String.raw`\b(?:${CONDITION}|(?:dis)?advantage|resistan|immune|temporary hp|cantrip|can cast|can't be|provok|(?:bonus |re)action|speed (?:of|equal)|next turn|gains an? [+-]|(?:and|but|or) (?:@ |it |T )?(?:takes|makes|must|regains \d))`;
/** The open end of a pattern, which must not swallow a rule that is joined on. */
const ANY = `(?:(?!${RULE}|damage).)*`;
const LONG_SPAN = String.raw`(?:\d+(?:d\d+)?|one|an?) (?:hour|day|week)s?`;
const GEAR = "(?:any equipment|anything|equipment)";

const IDLE = [
  // Body and senses.
  `(?:while out of water, )?{self} can (?:breathe(?= (?:only |both |in |normally )*(?:air|water|under|any|on land))|hold its breath) ${ANY}`,
  `(?:while {self} remains motion ?less${ANY}, it is|{self} is) indistinguishable from ${ANY}`,
  `(?:@'s (?:long jump|jump distance)|with a \\d+ ft running start, {self} can (?:long )?jump) ${ANY}`,
  `{self} (?:can (?:mimic|communicate|pinpoint,?|perfectly recall|transmit|command any shark|see \\d+ ft into the ethereal)|senses magic|knows) (?!.*${LOCATES})${ANY}`,
  `{self} (?:needs to|must) be (?:submerged|immersed) (?:in [a-z ]+ )?(?:at least )?once every ${ANY}`,
  "{self} can (?:long )?(?:jump|leap) (?:up to )?\\d+ ft[a-z\\d ,]* a running start",
  "{self} (?:leaves no tracks[a-z ]*? and )?can't be tracked (?:by non-? ?magical means|except by magic(?:al means)?)",
  "{self} (?:doesn't|don't) (?:require|need)(?: to)?(?:,? (?:or |and )?(?:air|food|drink|water|sleep|eat|breathe|rest))+(?:, and it gains no benefit from finishing a short or long rest)?",
  `{self} can (?:survive|live|remain|stay) (?:out of|outside of|under) ?water for ${ANY}`,
  `{self} (?:is (?:naturally )?(?:adapted|acclimated) to|(?:doesn't suffer|is unaffected by|ignores) the effects of extreme) ${ANY}`,
  `{self} can (?:sense|detect) the (?:presence|direction|emotions) (?!.*location)${ANY}`,
  "{self} is proficient (?:with|in) [a-z ,']+",
  "{self} adds (?:double|twice) its proficiency (?:bonus|modifier) (?:on|to) [a-z ,()]+ checks",
  "{self} ignores the loading (?:property|quality) (?:of|on) [a-z ]+",
  "{self} can't (?:speak|talk|read|write)(?: or (?:speak|read|write))?",
  "{self} (?:can understand|understands) [a-z ,]+ but can't speak(?: them)?",
  "{self} needs only \\d hours of (?:sleep|rest)[a-z ]*",
  "{self} has advantage on (?:strength \\(athletics\\)|athletics) checks (?:made )?to (?:climb|jump|swim)(?:,? (?:or |and )?(?:climb|jump|swim))*",
  `{self} ha(?:s|ve) (?:dis)?advantage on ${PERCEPTION}(?: and ${QUIET_SKILL})? checks ${RELYING} (?:its sense of )?(?:smell|scent|taste)(?: or (?:smell|taste))?`,
  "{self} (?:ignores|isn't (?:affected|slowed|hindered) by) difficult terrain (?:caused by|composed of|made of|created by|due to) (?:ice|snow)(?: (?:or|and) (?:ice|snow))?",
  "{self} burrows through [a-z, ]+",
  `while in contact with a web, ${ANY}`,
  `(?:a creature that hears the sounds|a hearer) can (?:tell|discern) ${ANY}`,
  `{self} can (?:move across (?:and climb )?icy surfaces|(?:burrow|tunnel|eat) through) ${ANY}`,
  `(?:additionally, )?difficult terrain composed of ice or snow ${ANY}`,
  "{self} (?:is considered to be|counts as) [a-z ]+ carrying capacity",
  // A map's walls have no inside.
  "{self} takes {damage} if it ends its turn inside an object",
  "{self} can't be targeted by (?:any )?divination (?:magic|spells)(?: or perceived through (?:magical )?scrying(?: sensors)?)?",
  "(?:{self} deals )?double damage (?:to|against) (?:objects|structures|buildings)(?:(?: and |/)(?:objects|structures|buildings))?",
  `{self} is immune to (?:scrying|any effect that would sense its emotions|any (?:spell or )?effect(?:, other than [a-z ]+,)? that would alter its form)${ANY}`,
  `(?:@'s thoughts can't be read|no magic can observe @ remotely) ${ANY}`,
  `{self} (?:takes no (?:falling damage|damage from fall(?:s|ing))|can't enter a residence [a-z ]+|has (?:these|the following) (?:weaknesses|flaws):)`,
  "{self} can't (?:shape-shift|be compelled to act in a manner contrary to its nature(?: or its instructions)?)",
  `if a creature hasn't observed @ move or act, T must succeed on a dc \\d+ ${QUIET_SKILL} check to discern that @ [a-z' ]+`,
  `(?:while doing so, {self} doesn't disturb|this trait otherwise works like the detect magic spell) ${ANY}`,
  "being underwater doesn't grant resistance to this damage",
  `(?:{self} (?:can (?:control|command) |ignores the range )${ANY}telepath|if a creature (?:@ can see )?communicates telepathically|@ and T can communicate telepathically)${ANY}(?:charmed)?`,
  `@ has proficiency in one skill of the gm's choice ${ANY}`,
  "@ can't wear (?:or carry anything|armor)",
  `if @ sees (?:its reflection|itself reflected) ${ANY}`,
  `(?:T regards @ as a trusted friend|although T isn't under @'s control,) ${ANY}`,
  `@ makes an? ${PERCEPTION}(?: check)?(?: or (?:an? )?${QUIET_SKILL})? check`,
  // Figures that are already in its attacks.
  `(?!@'s weapon attacks are magical)(?:(?!${RULE}).)*\\((?:already )?included(?: in (?:(?:the|its) )?(?:attacks?|ac|damage))?(?: below| above)?\\)`,
  `(?:while [a-z@' ]+(?:armor|shield), )?(?:(?:its|@'s) ac (?:includes|equals 10 \\+ its [a-z]+ modifier \\+) its [a-z]+ (?:modifier|bonus)|{self} adds its [a-z]+ (?:modifier|bonus) to its (?:ac|armor class))`,
  // What happens long after the fight.
  `(?:if|when) ${ANY} (?:dies|is destroyed)${ANY} (?:gains a new body|returns to life|comes back to life|revives)${ANY}`,
  `(?:if (?:it|@) dies(?: outside [a-z ]+)?|if {self} has a [a-z ]+|if (?:@ is )?destroyed), (?:a destroyed [a-z]+|{self}|its body) (?:returns to life|gains a new body|reforms|disintegrates|dissolves)${ANY}`,
  `(?:its|T's) hp maximum (?:doesn't return to normal when finishing a long rest, and its hp maximum )?decreases by {dice} (?:for )?every 24 hours(?: that elapse)?`,
  `(?:a destroyed [a-z ]+ gains a new body|the new body appears|only a wish spell can prevent) ${ANY}`,
  `@ can (?:have no more than [a-z]+ [a-z]+ under its control|control up to [a-z]+ undead) ${ANY}`,
  "(?:@|T) can be summoned as a familiar[a-z ]*",
  "the (?:magical )?curse takes effect whenever T takes a short or long rest, filling [a-zT' ]+",
  `if @ dies(?: from [a-z]+)?, its corpse ${ANY}`,
  `if @ isn't destroyed within 24 hours, ${ANY}`,
  `(?:after|every|at the end of (?:each|every)) ${LONG_SPAN}(?: that elapse| ha(?:s|ve) passed)?, .*`,
  "(?:(?:when|whenever|each time|after) {who} finishes an?|at the end of (?:each|every|a)) long rest, .*",
  `when @ finishes a long rest, ${ANY}`,
  `${ANY} can(?:'t| only)? be (?:restored|returned|brought back) to life ${ANY}`,
  "@ gains T's memories if T is a humanoid and is reduced to 0 hp by this action",
  "(?:until the curse ends, |while cursed, )?{who} gains no benefit from finishing (?:a )?(?:short or long|short|long) rests?(?:, and its hp maximum decreases by {dice} every 24 hours that elapse)?",
  "while T has any exhaustion levels, it appears [0-9d]+ years older",
  `(?:T dies if the disease|this reduction (?:to T's hp maximum )?lasts until the disease|the disease is cured on a success|if the curse reduces T's hp maximum|if T's hp maximum drops to 0 as a result of this disease)${ANY}`,
  `the heart is a tiny object ${ANY}`,
  // Things, and looks.
  `(?:the explosion ignites )?flammable objects (?!.*creature)${ANY}`,
  "(?:the [a-z]+|it) ignites (?:any )?flammable objects [a-z' ]+",
  "if T is a flammable object that isn't being worn or carried, it (?:also )?(?:catches fire|starts burning|ignites)",
  `${GEAR} (?:{self} (?:is )?(?:wear|carr)|worn or carried)${ANY}(?:invisible${ANY})?`,
  `(?:the [a-z]+|it) spreads? around corners`,
  `hit or miss: the [a-z ]+ returns to @'s hand ${ANY}`,
  "its body is then absorbed into @, leaving only equipment behind",
  "{self} reverts (?:to its true form )?(?:if it dies|on death)",
].map((source) => patternOf(source, "$"));

const REMAINS = patternOf(
  "(?:when|if) @ (?:dies|is (?:destroyed|killed|slain)|(?:drops|is reduced) to 0 hp(?=, it disappears)), (?:{self}|its [a-z]+) (?:crumbles|melts|dissolves|disappears|disintegrates|evaporates|collapses|fades|turns (?:in)?to (?:dust|ash|stone))(.*)",
  "$",
);

/** With more sentences, the same words may open a burst that hurts. */
export function isOnlyItsRemains([first = "", ...more]: string[], { section }: Context): boolean {
  const how = REMAINS.exec(first)?.[1];
  return section === "traits" && more.length === 0 && how !== undefined && isIdleTrait(how);
}

const QUIET_CHECK = new RegExp(
  `(?:dc \\d+ )?\\b${QUIET_SKILL}(?:,? (?:and |or )?${QUIET_SKILL})*(?: checks?)?`,
  "g",
);

/** Its only rule is about skills that are not rolled in a fight. */
function isAboutQuietSkills(sentence: string): boolean {
  const rest = sentence.replace(QUIET_CHECK, "");
  const isRoll = rest !== sentence && /advantage|proficien|\bdc \d/.test(sentence);
  return (
    isRoll &&
    !/perception|stealth|athletics|acrobatics|\bmust\b.* or /.test(rest) &&
    isIdleTrait(rest.replace(/\b(?:gains? )?(?:dis)?advantage\b|\b(?:makes|must|to see)\b/g, ""))
  );
}

const DEATH = /\b(?:dies|destroyed|slain|killed|reduced to 0 hp)\b/;
const RETURN = /\b(?:rises|returns|re-?forms|becomes|rejuvenates|reanimates|reappears|is reborn)\b/;
const MUCH_LATER = new RegExp(
  `(?:in|after|within) ${LONG_SPAN}|${LONG_SPAN} later|(?:next|following) (?:dusk|dawn|night|midnight|sunset)`,
);

/** The dead come back, but not while the fight lasts. */
const isLateReturn = (sentence: string): boolean =>
  [DEATH, RETURN, MUCH_LATER].every((pattern) => pattern.test(sentence)) &&
  !/\b(?:save|turn)\b|\d/.test(sentence.replace(MUCH_LATER, "").replace(/\b[01] hp/g, ""));

export const isIdle = (sentence: string): boolean =>
  isAboutQuietSkills(sentence) || isLateReturn(sentence) || IDLE.some((pattern) => pattern.test(sentence));
