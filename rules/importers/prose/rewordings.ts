// Homebrew's other ways of saying a thing, each turned into the one that a clause knows. Both sides are in the short form.
export type Rewording = [RegExp, string];

export const reworded = (text: string, rewordings: Rewording[]): string =>
  rewordings.reduce((soFar, [from, to]) => soFar.replace(from, to), text);

const DAMAGE = String.raw`(?:an (?:extra|additional) )?\d+(?:d\d+(?:[+-]\d+)?)?(?: [a-z]+)? damage`;
const SAVE = String.raw`dc \d+ [a-z]+ save`;
const form = (source: string) => new RegExp(source, "g");

const WORDS: Rewording[] = [
  [/\bin stead\b/g, "instead"],
  [/\b(doesn|isn|aren|can)t\b/g, "$1't"],
  [/\bmuch(?= make a dc)/g, "must"],
  [/\b(must|can) each\b/g, "$1"],
  [/^it becomes visible (?=if|when)/, "the invisibility ends "],
  [/(?<=saves against )effects that would give it\b/g, "being"],
  [/,? along with any(?:thing| equipment) (?:it is wearing or carrying|it wears or carries|carried),?/g, ""],
  [/(within \d+ ft(?: of (?:@|it))?) (?:that )?(@ can see)\b/g, "$2 $1"],
  [/\bnonmagical ([a-z, ]+ damage)/g, "$1 from nonmagical attacks"],
  [/\batleast\b/g, "at least"],
  [/\buntill\b/g, "until"],
  [/\bwhilst\b/g, "while"],
  [/^@ (?=(?:dis)?advantage on)/, "@ has "],
  [/\brestrained (?:by|in) (?:the )?webs?\b/g, "restrained by webbing"],
  [/\bsuc+e+d(?=s?\b)/g, "succeed"],
  [/\bwith(?:ing| in)(?= \d)/g, "within"],
  [/\b(one|two|three)with\b/g, "$1 with"],
  [/\bis never surprised\b/g, "can't be surprised"],
  [/(\d+ ft) long and (\d+ ft) wide line/g, "$1 long, $2 wide line"],
  [/\bgrapple is (?:broken|ended|escaped)\b/g, "grapple ends"],
  [/\b(?:becomes?|is|be) infected with a disease\b/g, "is diseased"],
  [/\bsilvered and magical\b/g, "magical and silvered"],
  [/\bagainst petrification\b/g, "against being petrified"],
  [/\bagainst paralysis\b/g, "against being paralyzed"],
  [/\b(has|have|gains?) (?:an? )?((?:dis)?advantage)s?\b/g, "$1 $2"],
  [/(\d+) or (?:fewer|less) hp(?: remaining| left)?|(\d+) hp or less/g, "$1$2 hp or fewer"],
  [/\btakes any (?=[a-z]+ damage)/g, "takes "],
  [/\bwould (?:normally|otherwise) hit\b/g, "would hit"],
  [/\badds \+?(\d+) ac\b/g, "adds $1 to its ac"],
  [/\b(?:does|inflicts) (?=(?:an (?:extra|additional) )?\d)/g, "deals "],
  [/\binflicting (?=\d)/g, "dealing "],
  [/\bcause (?:the|that) attack to deal\b/g, "deal"],
  [/\bcan choose to (?=gain|push|grapple|knock|make|move)/g, "can "],
  [/\b(?:becomes?|is|be) afraid\b/g, "is frightened"],
  [/\bfalls? asleep\b/g, "falls unconscious"],
  [/\b(?:immune|immunity) to fear(?: [ae]ffects)?/g, "immune to frightened"],
  [/\b(?:and|or) unable to breathe\b/g, "and can't breathe"],
  [/\bwhile bleeding\b/g, "while wounded"],
  [/(?<=\b(?:while|when|if) (?:@|it) )has more than half(?: of)? its hp(?: maximum)?/g, "isn't bloodied"],
  [/^(?:moreover|furthermore|also|finally),? /, ""],
  [/\bare not\b/g, "aren't"],
  [/(?<=advantage )(?:on save against |against (?=spells|being))/g, "on saves against "],
  [/\b(deals?|takes?) (?=(?:extra|additional) \d)/g, "$1 an "],
  [/\bany (?:one|single) |(?<=\b(?:targets|chooses|touches|at) )any (?!number)/g, "one "],
  [/\b(?:and|@) (?:can knock|knocks) (?:it|T) prone/g, "and T is knocked prone"],
  [/(?<!damage, )@ (?:can grapple|grapples) (?:it|T)\b/g, "T is grappled"],
  [/(?<=as a bonus action) (?:when )?(?=in (?:dim|dark|shadow))/, " while "],
  [/\bany number of (?=creatures|targets)/g, "one or more "],
  [/,? (?:that |which )?(?:can be heard|(?:is )?audible) (?:[a-z]+ ){1,3}\d+ (?:ft|miles?)(?: away)?/g, ""],
  [/\b(until|at|before) (?=(?:start|end|beginning) of|grapple ends)/g, "$1 the "],
  [/\b(until the (?:start|end) of) (?=next turn)/g, "$1 its "],
  [/\b(?:the )?(grappled) and (restrained) (\(escape [^)]+\))/g, "$1 $3 and $2"],
  [/(?:^|,? )(?:and )?(knock|push|pull)ing (?:it|T) (?=prone|(?:back |up to )?\d+ ft)/g, ", and T is $1ed "],
  [/, ((?:re)?gain)ing (?=an? \+|\+|resistance|advantage|\d)/g, ", and $1s "],
  [/, (?:and )?making (?=(?:one|an?) [a-z ]*attack)/g, ", and makes "],
  [/, shedding (?=bright|dim)/g, ", and sheds "],
  [/\b(gains?|has) (\+\d) ac\b/g, "$1 $2 to ac"],
  [/\b(?:must subtract|subtracts) (\d\w*) from (?=its |all )/g, "has -$1 to "],
  [/\badds? (\d) to (?=its (?:attack|damage) rolls)/g, "has +$1 to "],
  [/\bcan add (?:an? |1)(d\d+) to(?= its (?:attack rolls|saves|ability checks))/g, "has +1$1 to"],
  [/\bcan only (bite|attack) /g, "can $1 only "],
  [/\b(?:T|it) then (?=must|makes|takes)/g, "T "],
  [/\ba line (?=\d+ ft long and)/g, "a line that is "],
  [/\bresistance (?:against|towards?|from) /g, "resistance to "],
  [/\bmagic effects\b/g, "magical effects"],
  [/(?<=\b(?:hits?|against|ft of|put|knocking|pushing|forcing) )them\b/g, "it"],
  [/\b(?:adjacent|next) to (?=@|it\b|its target|T)/g, "within 5 ft of "],
  [/(non-[a-z]+),(?= non-)/g, "$1"],
  [/, (?:except|excluding|other than) (?:@|itself),/g, ""],
  [/\b(?:thrown|shoved|flung|hurled)(?= back| away| (?:up to )?\d+ ft (?:away|back|and))/g, "pushed"],
  [/\blands? prone\b/g, "falls prone"],
  [/\b(?:is|be) (?:set|lit) (?:on fire|ablaze|alight)\b/g, "ignites"],
  [
    /(?<=next attack(?: roll)?(?: it makes)?) (?:during |on )?(?:this|the current) turn/g,
    " before the end of this turn",
  ],
  [/\bup to its half\b/g, "up to half its"],
  [/\bon each of its turn\b/g, "on each of its turns"],
  [/\bat the (start|end) of each (?:(?:of )?its turns?|turn(?=[,)]|$))/g, "at the $1 of each of its turns"],
];

const SAVES: Rewording[] = [
  [form(`^plus (?=${DAMAGE},? or half)`), "T takes "],
  [
    / \((?:save ends|repeats? (?:the )?save at the end of each of its turns)\)/g,
    ", it can repeat the save at the end of each of its turns",
  ],
  [/\bcan (?:re-save|save again|repeat the [a-z]+ save)\b/g, "can repeat the save"],
  [
    form(`: (${DAMAGE}) \\((dc \\d+ [a-z]+) half\\)`),
    " must make a $2 save, taking $1, or half on a success",
  ],
  [form(`^((?:each|one|all|any) [^:]+): (?=${SAVE})`), "$1 must make a "],
  [form(`(^|[:;,] |\\band )(?:an? )?(?=${SAVE}(?: or |[,;] \\d|$))`), "$1T must make a "],
  [form(`\\bon a failed (${SAVE}),? `), "T must make a $1 or "],
  [/(?<=^if [^,:]+): /, ", "],
  [/(?<=(?<!each other), )(?:@|it) (?:can force|forces) (T|it) to (?=make a dc|succeed on)/, "T must "],
  [
    /^(?:either way|on a success or (?:a )?failure|regardless of the (?:save|result)),/,
    "failure or success:",
  ],
  [/\b(?:must|can) attempt (?=an? dc)/g, "must make "],
  [/, (?:which|who|and it) must (?=make|succeed)/, "; T must "],
  [
    /\bcan (?:(?:make|attempt) (?:another|a new)(?: [a-z]+)? save|(?:re-?attempt|re-?roll|retake|remake) (?:the|this) save|(?:make|attempt) (?:the|this) save again)(?= at the end|(?<=^at the end .*)(?:,|$))/g,
    "can repeat the save",
  ],
  [
    form(`\\btakes (${DAMAGE}) unless it (?:succeeds on|makes) an? (?:successful )?(${SAVE})`),
    "must succeed on a $2 or take $1",
  ],
  [
    form(
      `\\btakes? (${DAMAGE}),? or half(?: as much)?(?: [a-z]+)??(?: damage)? (?:(?:with|on) a successful|if it succeeds on a) (${SAVE})`,
    ),
    "must make a $2, taking $1 on a failed save, or half on a success",
  ],
  [
    /^(?:those|creatures|targets|any creature|each creature|a creature|T) (?:that|who) fails?(?: (?:the|this|its) save)? (?=(?:also )?(?:take|is |are |become|fall|suffer|ha(?:s|ve) ))/,
    "on a failed save, T ",
  ],
  [
    /^(?:those|creatures|targets) (?:that|who) (?:succeed|save)(?: on (?:the|this|its) save)? take /,
    "on a success, T takes ",
  ],
  [
    /^(?:on a failed save|on a failure),? (.*) on a (?:failed save|failure)(?=,? or half)/,
    "on a failed save, $1",
  ],
  [
    /^((?:T|it|a creature|each creature) (?:takes|is|becomes|falls) (?:(?!save).)*?) on a (?:failed save|failure|fail)(?=,? (?:or|and) (?:takes )?half|$)/,
    "on a failed save, $1",
  ],
  [/^(?:creatures|targets) take (?=\d)/, "T takes "],
  [/^(?:if|when) (?:the save fails|the save is failed)(?=,)/, "on a failed save"],
];

const HITS: Rewording[] = [
  [/^on hit[,:]? /, "on a hit, "],
  [
    /^(?:(?:an?|any) )?(?:creature|target)s? (?:that is )?hit(?: by (?:this attack|the [a-z]+))?(?= must| takes| is)/,
    "T",
  ],
  [
    /(?<=^|^and )(?:an? |the )([a-z]+ or smaller|non-[a-z]+(?: non-[a-z]+)*|living) (?:target|creature) (?=is|must|can't|takes)/,
    "if T is $1, T ",
  ],
  [/^if this (?:damage|attack) reduces T to 0 hp,/, "if T is reduced to 0 hp by this attack,"],
  [
    /^(?:on a critical hit|if (?:@|it|this attack|the attack) scores a critical hit(?! with)),?/,
    "if it is a critical hit,",
  ],
];

const MOMENTS: Rewording[] = [
  [/^creatures that (hit|strike) (.+?) (take|must)\b/, "any creature that $1s $2 $3"],
  [
    /(?<=creature(?: within \d+ ft of @)? that )(?:makes a successful|succeeds on a) (melee )?attack against (?:@|it)/,
    "hits @ with a $1attack",
  ],
  [/(?<=^(?:when|whenever|if) )(an? [^,]+?) damages @,/, "@ takes damage from $1,"],
  [/(?<=^(?:when|whenever|if) @ )is damaged by (?=an? (?:creature|enemy))/, "takes damage from "],
  [/(?<=^(?:when|whenever|if) @ )would be hit\b/, "is hit"],
  [/(?<=^(?:when|whenever|if) @ )is attacked(?=, [^,]* ac against)/, "is hit by an attack"],
  [
    /(?<=^@ (?:regains|regenerates|heals) \S+ hp )(?:each|every|per) (?:round|turn)/,
    "at the start of its turn",
  ],
  [/^(?:in response to|as a reaction to|after|upon|when) being (hit|missed|reduced)\b/, "when @ is $1"],
  [/^(?:any|each|every) time (?=@|it|an? )/, "whenever "],
  [/^(when|if) (?:it is )?(?=(?:hit|missed|damaged|reduced|killed|slain|destroyed)\b)/, "$1 @ is "],
  [/^(?:upon|on) (?:its )?death,?/, "when @ dies,"],
  [/^when(?:ever)? @ is hit(?: in combat)?,/, "when @ is hit by an attack,"],
  [/(?<=hits (?:it|@)) in melee\b/, " with a melee attack"],
  [
    /^((?:when|whenever|if) [^,]+? (?:damage|attack|0 hp|dies|of it)) (?=(?:@|it) (?:can|makes|explodes) )/,
    "$1, ",
  ],
  [/^(?:in response to|as a reaction to|after|upon) taking (?=(?:[a-z]+ )?damage)/, "when @ takes "],
  [/^(?:all )?(creature|enem)(?:ie)?s (?=[^,]*(?:that|who) (?:start|begin|end) its turn)/, "any $1 "],
  [/^any enem /, "any enemy "],
  [/\b(?:that|who|which) (?:starts?|begins?) its turns?\b/g, "that starts its turn"],
  [/\b(?:that|who|which) ends? its turns?\b/g, "that ends its turn"],
  [
    /^when (an? (?:melee |ranged )?attack) would hit @, (?:it|@) (.+ (?:to its ac|its ac by \d+))$/,
    "@ $2 against $1 that would hit it",
  ],
  [
    /(?:would take|takes|is hit by) ([a-z]+ damage), (?:it|@) (?:instead (?:heals|regains)(?: for)? that (?:many hp|amount)|(?:heals|regains) that many hp instead)$/,
    "is subjected to $1, it takes no damage and regains hp equal to the $1",
  ],
  [/\bwould take (?=[a-z]+ damage, (?:it|@) takes no)/, "is subjected to "],
  [
    /(?<=\b(?:when|whenever|if) @ hits [^,]*, )it (?=regains|heals|gains \d|can make (?!a dc)|deals|can deal)/,
    "@ ",
  ],
  [
    /(?<=, (?:@|it) )(?:takes half damage(?: instead| from the attack)|can reduce the damage by half)$/,
    "halves the damage",
  ],
  [/^(@ takes [^,]+? damage) ((?:if|when) )it ((?:start|end)s its turn [^,]+)$/, "$2@ $3, $1"],
  [/^when it dies, @ /, "when @ dies, it "],
  [/(?<!(?:action|reaction|able|choose|ability)) to teleport(?: itself)?(?= (?:up )?to )/, " and teleports"],
  [
    /^(?:when|if) (@|it) (?:has|drops to|is reduced to) (?=half its hp or fewer, [^,]*(?:has|gains|can make) (?:(?:dis)?advantage|vulnerab|resistan))/,
    "while $1 has ",
  ],
  [/^once (?:per|each|a) turn,? (?=when|if|@)/, "once per turn, "],
  [
    /^the first time (@ hits [^,]+?) (?:on|during) (?:its turn|each of its turns),/,
    "during its turn, once per turn, when $1,",
  ],
  [/(?<=^when [^,]+, )it(?= (?:makes|can make) [^,]+ attack against T)/, "@"],
  [/(?<=^when [^,]+ )attacks (@|it)(?=, [^,]* ac against)/, "hits $1 with an attack"],
  [/^once on each of its turns,? /, "during its turn, once per turn, "],
  [/^(?:if|when) ([^,]+), ((?:the|this) (?:effect|condition) ends)(?: early)?$/, "$2 if $1"],
  [/^as a bonus action on (?:its turn|each of its turns),/, "as a bonus action,"],
];

const EDGES: Rewording[] = [
  [/(?<=has (?:dis)?advantage )(?=against (?:any |an? )?(?:creature|target))/, "on attack rolls "],
  [/(?<=advantage on )all (?=[a-z() ]+ checks)/, ""],
  [/\bwisdom (?:ability )?checks(?= that rely on)/, "perception checks"],
  [/\battacks are made (?:at|with) ((?:dis)?advantage) against (@|it)\b/, "attacks against $2 have $1"],
  [
    /^(?:all |other )?creatures have (advantage|disadvantage) on (melee |ranged )?attack rolls (?:made )?against @/,
    "$2attack rolls against @ have $1",
  ],
  [/^(@'s speed [^,]+?) (while [^,]+)$/, "$2, $1"],
  [
    /^(@|it) makes ([a-z() ]+ (?:checks|saves|attack rolls)) (?:with|at) (advantage|disadvantage)$/,
    "$1 has $3 on $2",
  ],
  [
    /^(@ has disadvantage on .*?),? (?:while|when) (?:it is )?(in (?:direct )?sunlight|in bright light)$/,
    "while $2, $1",
  ],
];

export const REWORDINGS = [...WORDS, ...SAVES, ...HITS, ...MOMENTS, ...EDGES];
