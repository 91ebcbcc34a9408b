// Standing changes, whether a trait has them always or an effect brings them for a while.

import { DAMAGE_TYPES, QUICK_DEEDS } from "../../games/classic/terms";
import {
  GAITS,
  type Knack,
  type Passive,
  RESISTANCE_EFFECTS,
  type RollName,
} from "../../records/features/passives";
import { type Clause, clause, itemsIn, predicate } from "./clause";
import { isFlourish } from "./colour";
import type { Reading } from "./reading";
import { ABLE, inPlace, involves, is, not } from "./requirements";
import { named } from "./wording";

const gives = (source: string, ...passives: Passive[]) =>
  predicate(source, (reading) => reading.has(...structuredClone(passives)));
/** A way of moving is the creature's own, whatever the sentence before it said. */
const moves = (source: string, passive: Passive) =>
  predicate(source, (reading) =>
    reading.context.section === "traits" && reading.subject === "self" && reading.guard.length === 0
      ? reading.always({ ...passive })
      : reading.has({ ...passive }),
  );
const knack = (name: Knack): Passive => ({ kind: "has", knack: name });
const prevents = (...what: string[]): Passive => ({ kind: "prevents", what });
const ROLL_NAMED: Record<string, RollName> = {
  attack: "attack",
  saves: "save",
  damage: "damage",
  initiative: "initiative",
  "ability checks": "check",
};
const BONUS_TO = `(?:ac|${Object.keys(ROLL_NAMED).join("|")})(?: rolls?)?`;

/** "T's speed" and "@'s AC" say whom the sentence is about. */
function ofWhose(reading: Reading, whose = "its"): Reading {
  if (whose !== "its") reading.subject = whose === "@'s" ? "self" : "target";
  return reading;
}

const DEEDS = `((?:${QUICK_DEEDS.join("|")})(?:,? (?:or )?(?:${QUICK_DEEDS.join("|")}))*)`;

function quickDeeds(reading: Reading, found: string[]): boolean {
  // What is always on offer spends no use.
  if (reading.feature.uses || reading.trigger) return false;
  const when = [...reading.guard, ...(reading.activity.when ?? [])];
  reading.subject = "self";
  reading.always({
    kind: "bonus-action",
    actions: itemsIn(found.find(Boolean)),
    ...(when.length > 0 && { when }),
  });
  return true;
}

const BAD_GROUND =
  "difficult terrain (?:caused by|composed of|made of|created by|due to|from|in) ([a-z, ]{1,50}?)";

const sureFootedIn = (reading: Reading, [ground = ""]: string[]) =>
  isFlourish(ground) && reading.has({ ...knack("sure-footed"), when: [inPlace(`in ${ground}`)] });

const ONE_OR_THE_OTHER: Passive[] = [
  { kind: "figure", figure: "actions", times: 0, when: [is("self", "Bonus action used")] },
  {
    kind: "prevents",
    what: ["bonus"],
    when: [{ kind: "at-most", of: "self", figure: "actions taken", amount: "0", not: true }],
  },
];

export const PASSIVES: Clause[] = [
  predicate(
    `(?:gains?|takes?|has|have|suffers?|adds?|gets?) (?:an? )?([+-]\\d+(?:d\\d+)?) (?:bonus |penalty )?(?:to|on) (?:its |all )?(melee (?:weapon )?)?(${BONUS_TO}(?:,? (?:and )?${BONUS_TO})*)`,
    (reading, [amount = "", melee, list]) => {
      const to = itemsIn(list).map((what) => ROLL_NAMED[what.replace(/ rolls?$/, "")] ?? "defense");
      if (melee && to.some((roll) => roll !== "attack" && roll !== "damage")) return false;
      return reading.has({
        kind: "bonus",
        to,
        amount: amount.replace("+", ""),
        ...(melee && { when: [involves("melee")] }),
      });
    },
  ),
  clause(
    "(its|T's|@'s) ac (increases|is increased|decreases|is reduced) by {n}",
    (reading, [whose, verb = "", amount]) =>
      ofWhose(reading, whose).has({
        kind: "bonus",
        to: ["defense"],
        amount: `${/increase/.test(verb) ? "" : "-"}${amount}`,
      }),
  ),
  clause(
    "(?:have |has )?(its|T's|@'s) (?:movement )?speed (?:is )?(?:(halved|reduced by half)|(reduced|drops|decrease[sd]|increase[sd]) by {n} ft|(?:reduced to |becomes |drops to )?0(?: ft)?)",
    (reading, [whose, halved, verb, feet]) => {
      const change = feet
        ? { add: verb?.startsWith("increase") ? feet : `-${feet}` }
        : { times: halved ? 0.5 : 0 };
      const isAlways = reading.isStanding && reading.guard.length === 0;
      return !isAlways && ofWhose(reading, whose).has({ kind: "figure", figure: "speed", ...change });
    },
  ),
  gives("can't (?:take|use|make) (?:any )?reactions", prevents("reaction")),
  gives(
    "can't (?:take|use) (?:a bonus action or (?:a )?reaction|bonus actions or reactions|reactions or bonus actions)",
    prevents("bonus", "reaction"),
  ),
  gives("can't (?:make|take) opportunity attacks", prevents("reaction-attack")),
  gives("(?:has )?a speed of 0(?: ft)?", { kind: "figure", figure: "speed", times: 0 }),
  gives("can't move(?= until| for|$)", prevents("movement")),
  gives("can't cast spells$|can't cast spells(?= until| for)", prevents("spell")),
  gives("can't regain hp(?! except)(?: or gain temporary hp)?", prevents("healing")),
  gives("can't make more than one attack on its turn", { kind: "figure", figure: "attacks", most: "1" }),
  gives(
    "can (?:use|take) either an action or a bonus action on its turn, (?:but )?not both",
    ...ONE_OR_THE_OTHER,
  ),
  predicate("(?:can't be|is immune to(?: being)?|has immunity to) {conditions}", (reading, [names]) =>
    reading.has({ kind: "immunity", conditions: itemsIn(names) }),
  ),
  predicate(
    "(?:(?:has|have|(?:can )?gains?|is|are|becomes?) )?(resistan|immun|vulnerab)[a-z]+ to (?:{types} |all |(?=damage that))damage(?: (?:except|but|that isn't) {types}(?: damage)?)?( from nonmagical (?:attacks|weapons))?",
    (reading, [stem = "", types, spared, nonmagical]) =>
      reading.has({
        kind: "resistance",
        effect: RESISTANCE_EFFECTS.find((effect) => effect.startsWith(stem)) ?? "resistant",
        ...(types && { types: itemsIn(types) }),
        ...(spared && { types: DAMAGE_TYPES.filter((type) => !spared.includes(type)) }),
        ...(nonmagical && { when: [involves("attack"), not(involves("magical"))] }),
      }),
  ),
  predicate("is immune to (?:all )?diseases?$", (reading) =>
    reading.has({ kind: "immunity", conditions: ["diseased"] }),
  ),
  clause(
    "magic can't put {self} to sleep|(?:(?:{self} )?can't be|or) put to sleep(?: by magic(?:al means)?)?",
    (reading) => reading.has({ kind: "immunity", conditions: ["unconscious"], when: [involves("magical")] }),
  ),
  clause(
    "(?:@'s|its) (?:(?:(?:natural )?weapon )?attacks|(?:natural )?weapons|{words}) (?:are(?: considered| treated as)?|count as) magic(?:al)?(?: and silvered)?(?: for the purposes? of (?:overcoming|bypassing) (?:damage )?resistances?(?: and immunit(?:y|ies))?(?: to nonmagical attacks(?: and damage)?)?)?",
    (reading, [words]) => {
      if (!words) return reading.has(knack("magic-weapons"));
      const weapon = named(reading.context.weapons, words)?.name.toLowerCase();
      return weapon !== undefined && reading.has({ ...knack("magic-weapons"), when: [involves(weapon)] });
    },
  ),
  gives("can see invisible (?:creatures|objects)(?: and (?:objects|creatures))?$", {
    kind: "figure",
    figure: "see-invisible",
    least: "120",
  }),
  clause(
    "magical darkness doesn't impede (?:@'s|its) (?:dark)?vision|@'s darkvision penetrates magical darkness|@ can see (?:normally )?(?:in|through) (?:magical darkness$|darkness, both magical and nonmagical,? (?:to a distance of|out to|up to) 120 ft)",
    (reading) => reading.has({ kind: "figure", figure: "devil-sight", least: "120" }),
  ),
  clause(
    "(?:(?:@'s (?:weapon )?attacks score|@ scores) a critical hit|@'s (?:weapon )?attacks crit) on (?:a )?(?:(?:d20 )?roll of )?{n}(?: or |-| to )20(?: on the d20)?",
    (reading, [from]) =>
      Number(from) >= 2 && Number(from) <= 20 && reading.has({ kind: "critical-range", from: Number(from) }),
  ),
  clause("any hit @ scores against a surprised creature is a critical hit", (reading) =>
    reading.has({ kind: "critical", to: ["attack"], when: [is("target", "surprised")] }),
  ),
  clause(
    "(?:if|when) @ (?:is subjected to an effect that allows it to make|makes) an? (?:{ability} )?save to take (?:only )?half damage, {self} (?:instead )?takes no damage (?:if it succeeds(?: on the save)?|on a success(?:ful save)?),? and (?:only )?half damage (?:if it fails|on a fail(?:ure|ed save))(, provided it isn't incapacitated)?",
    (reading, [ability, ifAble]) =>
      reading.has({
        ...knack("evasion"),
        when: [...(ability ? [involves(ability)] : []), ...(ifAble ? [ABLE] : [])],
      }),
  ),
  predicate(
    "can't be affected(?: or detected)? by spells of {n}[a-z]{2} level or lower unless it wishes to be",
    (reading, [amount = ""]) =>
      reading.has({
        ...knack("out-of-reach"),
        when: [involves("spell"), { kind: "at-most", of: "self", figure: "spell level", amount }],
      }),
  ),
  gives("deals (?:only )?half damage with weapon attacks that use strength", {
    kind: "deals",
    share: "half",
    when: [involves("melee"), involves("weapon"), not(involves("finesse"))],
  }),
  predicate("can't use its blindsight while deafened$", (reading) =>
    reading.has({ kind: "figure", figure: "blindsight", most: "0", when: [is("self", "deafened")] }),
  ),

  gives(
    "doesn't provoke (?:an )?opportunity attacks?(?: when it (?:flies|moves|(?:flies|moves) or [a-z]+s) out of (?:an enemy's|a creature's) reach|$)",
    knack("no-reaction-attacks"),
  ),
  clause(
    "@'s movement (?:doesn't|never) provokes? opportunity attacks$",
    (reading) => reading.isStanding && reading.has(knack("no-reaction-attacks")),
  ),
  clause(
    "difficult terrain doesn't (?:cost {self} (?:any )?extra movement|slow {self})$",
    (reading) => reading.isStanding && reading.has(knack("sure-footed")),
  ),
  moves(
    "can (?:move|squeeze) through (?:a space|spaces|gaps|any opening) as (?:narrow|small) as (?:(?:1|one) (?:square )?inch|\\d inches|1 ft)(?: wide)?(?: without (?:squeezing|penalty|expending extra movement to do so)|$)|can move through any opening large enough for a tiny [a-z]+",
    knack("squeezes-freely"),
  ),
  moves(
    "can enter (?:a hostile|a|an enemy's|another) (?:creature's )?space and stop there",
    knack("through-creatures"),
  ),
  moves("can occupy another creature's space and vice versa", knack("shares-space")),
  gives(
    "can (?:move|pass) through (?:other )?creatures and objects as (?:if they were )?difficult terrain",
    knack("through-walls"),
  ),
  gives(
    "(?:ignores|isn't (?:affected|slowed|hindered) by|is unaffected by|is immune to the effects of) (?:all )?difficult terrain(?=$|, and)",
    knack("sure-footed"),
  ),
  clause(
    "{self} (?:ignores nonmagical difficult terrain|can move through nonmagical difficult terrain without (?:expending|spending) extra movement)|moving through nonmagical difficult terrain costs {self} no extra movement",
    (reading) => reading.isStanding && reading.has(knack("sure-footed-in-nature")),
  ),
  clause("magical effects can't reduce its speed or cause it to be restrained", (reading) =>
    reading.has(knack("unslowed"), {
      kind: "immunity",
      conditions: ["restrained"],
      when: [involves("magical")],
    }),
  ),
  predicate(`(?:ignores|isn't (?:affected|slowed|hindered) by) ${BAD_GROUND}$`, sureFootedIn),
  clause(`${BAD_GROUND} doesn't cost {self} (?:any )?extra movement$`, sureFootedIn),
  gives(
    "can climb (?:(?:difficult|sheer|vertical) surfaces|any surface|walls)(?:(?:, including (?:upside down on |along )?| and )ceilings)?,? without (?:(?:needing|having) to make |making |needing )?(?:an? (?:ability )?check|(?:ability )?checks)",
    { kind: "figure", figure: "climb", least: "speed" },
  ),
  gives("ignores movement restrictions caused by web(?:bing|s)", {
    kind: "immunity",
    conditions: ["restrained"],
    when: [involves("web")],
  }),

  clause(
    `(?:on each of its turns, )?{self} (?:can|may) (?:(?:(?:take|use) the )?${DEEDS}(?: actions?)? as a bonus action(?: on each of its turns)?|use a bonus action(?: on each of its turns)? to (?:take the )?${DEEDS}(?: action)?)`,
    quickDeeds,
  ),
  clause(
    `@ (?:takes|can take) the ${DEEDS} action`,
    (reading, found) =>
      (reading.activity.cost === "bonus" || reading.context.section === "bonus actions") &&
      quickDeeds(reading, found),
  ),
  predicate(
    "rolls {dice} whenever it makes an ability check or attack roll and subtracts the number rolled from the d20 test",
    (reading, [amount]) => reading.has({ kind: "bonus", to: ["attack", "check"], amount: `-${amount}` }),
  ),
  clause(
    "while in an? {n} ft emanation originating from @, @ and its allies have advantage on attack rolls and saves, provided @ isn't incapacitated",
    (reading, [feet]) =>
      reading.has({
        kind: "advantage",
        to: ["attack", "save"],
        aura: { whom: "friends", feet: Number(feet) },
      }),
  ),
  clause(
    "@ and any ([a-z]+?)s within {n} ft of it have advantage on saves against effects that turn undead",
    (reading, [kin = "", feet]) => {
      const turned = involves("turn undead", "turned");
      const aura = { whom: "friends" as const, feet: Number(feet) };
      reading.has(
        { kind: "advantage", to: ["save"], when: [turned] },
        {
          kind: "advantage",
          to: ["save"],
          aura,
          when: [turned, { kind: "creature", of: "self", any: [kin] }],
        },
      );
    },
  ),
  gives(
    "needn't spend extra movement to move a creature it is grappling|(?:can move at (?:its )?full speed|isn't slowed) while (?:grappling|dragging|carrying) a (?:grappled )?creature",
    knack("drags-freely"),
  ),
  predicate("(?:gains?|has) an? (fly|swim|climb)(?:m?ing)? speed of {n} ft", (reading, [gait, least]) => {
    const figure = GAITS.find((each) => each === gait);
    return figure !== undefined && reading.has({ kind: "figure", figure, least });
  }),
];
