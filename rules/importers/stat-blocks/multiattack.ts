import { type Routine, writeRoutines } from "../../games/classic/routine";
import type { Feature } from "../../records/features/feature";
import { patternOf } from "../prose/clause";
import { isIdle } from "../prose/idle";
import { HELD, involves } from "../prose/requirements";
import type { Rewording } from "../prose/rewordings";
import { shortForm } from "../prose/short-form";
import { COUNT, countOf, named, sentencesIn } from "../prose/wording";
import type { Draft, WeaponInput } from "./draft";

interface Arsenal {
  weapons: WeaponInput[];
  features: Feature[];
}

const whole = (source: string) => patternOf(source, "$");
const times = (count: string | undefined, names: string[]): Routine =>
  Array.from({ length: countOf(count) }, () => [...names]);

function ofKind({ weapons }: Arsenal, kind = ""): string[] {
  const barred = { melee: "ranged", ranged: "melee" }[kind.trim()];
  return weapons
    .filter((each) => (each.kind ?? "melee") !== barred && !each.bonusAction)
    .map(({ name }) => name);
}

/** "its claws or spear", "(a) sleep breath or (b) spellcasting to cast command". Undefined if one is unknown. */
function namesIn(words: string, arsenal: Arsenal): string[] | undefined {
  const { weapons, features } = arsenal;
  const usable = features.filter(({ activity }) => activity && !activity.cost);
  const lists = words
    .replace(
      /\((?:[a-z]|level \d version)\) ?|\b(?:either|(?:an?|one) use of|uses of) | (?:if available|if it can|if able|if possible|attacks?)\b| \(if available\)/g,
      "",
    )
    .split(/,? or |, /)
    .map((each) => {
      const word = each.trim().replace(/^(?:uses )?(?:spellcasting to cast )?/, "");
      if (/^(?:spellcasting|(?:one|a) spell)$/.test(word))
        return usable.filter(({ kind }) => kind === "spell").map(({ name }) => name);
      const kind = /^(?:(?:an?|its|any) )?(melee|ranged|weapon|other)(?: weapons?)?$/.exec(word)?.[1];
      if (kind) return ofKind(arsenal, kind);
      // "Its greataxe Songbringer" may be listed under either word.
      const thing = [word, ...(/^its \S+ \S+$/.test(word) ? word.split(" ").slice(1) : [])]
        .map((each) => named([...weapons, ...usable], each))
        .find(Boolean);
      return thing && [thing.name];
    });
  return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}

const PARTS: [RegExp, (found: string[], arsenal: Arsenal) => Routine | undefined][] = [
  [
    whole("{count}(?: (melee|ranged|weapon|other))?(?: weapon)? attacks?"),
    ([count, kind], arsenal) => {
      const names = ofKind(arsenal, kind);
      return names.length > 0 ? times(count, names) : undefined;
    },
  ],
  [
    whole(
      "{count}(?: melee| ranged)?(?: weapon)?(?: attacks?)? (?:with|to|using) (.+?)(?: in any combination)?",
    ),
    counted,
  ],
  [whole("{count} (.+?)(?: attacks?)?(?: in any combination)?"), counted],
  [
    whole("(?:can )?(?:uses?|casts) (.+?)(?: (once|twice))?"),
    ([words = "", count = "one"], arsenal) => counted([count, words], arsenal),
  ],
];

function counted([count, words = ""]: string[], arsenal: Arsenal): Routine | undefined {
  const names = namesIn(words, arsenal);
  return names && times(count, names);
}

const STARTS = `(?:(?:it|@) )?(?:then )?(?:(?:can )?(?:makes?|uses?|casts) |(?:${COUNT}) )`;

/** Other ways of counting attacks, each turned into one that `PARTS` knows. */
const REWORDINGS: Rewording[] = [
  [
    / (?:per|each|every|in a|on its) (?:turn|(?:combat )?round)\b| before or after (?:making )?(?:these|its|the) attacks$/g,
    "",
  ],
  [
    /\b(?:makes? up to|has|gets|can (?:throw|fire|shoot|hurl)|throws|fires|shoots|hurls) (?=one|two|three|four|five|six|\d)/,
    "makes ",
  ],
  [/\bthe other (?=with|an? )/, "one "],
  [/\bmelee or ranged? (?=(?:weapon )?attack)/, ""],
  [/(?<=attacks[:,] .*)\ban? (?=[a-z]+(?: attack)?(?:$| and |, ))/g, "one "],
  [/(?<=with its [a-z]+), [a-z]+$(?<!, (?:one|two|three))/, ""],
  [/\bcan attack (?=once|twice|\w+ times|with)/, "attacks "],
  [/\b([a-z]+) ?[x×] ?(\d)\b/g, "$2 $1"],
  [/(?:with|using|in) any combination of (.+?) (?:and|or) (.+)/, "with $1 or $2"],
  [/(?<=\ba [a-z]+ and )(?=[a-z]+ attack$)/, "a "],
  [/(?<=attacks) - (?=\w+ with)/, ": "],
  [/\b(two|2) (?:melee )?attacks[:,] one with each (?:of its )?/, "$1 with its "],
  [/(?<!its )\b(bite|claw|sting|slam|gore)s (once|twice)\b/g, "$2 with its $1"],
  [/\battacks (three|four|five|six) times\b/g, "makes $1"],
  [/\battacks (once|twice)$/, "makes $1 attacks"],
  [/\battacks (?=once|twice)/g, "makes "],
  [
    /(?<=^(?:@|it) )attacks with (?:both )?(its [a-z ]+) and (?:with )?(its [a-z ]+)$/,
    "makes one with $1 and one with $2",
  ],
  [/(?: other)? attacks, (?:using|choosing from)/g, " attacks using"],
  [/(?<=attacks) in any combination$/, ""],
  [
    /(?<=^(?:@|it) )attacks with its ([a-z]+) and (?!its|with|uses)([a-z]+)$/,
    "makes one with its $1 and one with its $2",
  ],
  [/ and (?=[a-z ]+ in any combination)(?!\w+ attacks)/, " or "],
  [/(\w+) attacks, (?:either )?with its (\w+) or its (\w+)/, "$1 with its $2 or $1 with its $3"],
  [
    /\beither |, if it can,|\w+ (?:melee |weapon )?attacks[:,;] (?=(?:one|two|three|four|five|six|[1-6]) )/g,
    "",
  ],
];

/** "one with its bite and two with its claws or three with its spikes". */
function routinesIn(words: string, arsenal: Arsenal): Routine[] | undefined {
  const routines = REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), words)
    .split(new RegExp(`,? or (?=${STARTS})`))
    .map((choice) => {
      const parts = choice.split(new RegExp(`(?:,? and|,) (?=${STARTS})`)).map((part) => {
        const bare = part.replace(/^(?:(?:it|@) )?(?:then )?(?:can )?(?:also )?(?:makes? )?/, "");
        const readings = PARTS.map(([pattern, read]) => {
          const found = pattern.exec(bare);
          return found ? read(found.slice(1), arsenal) : undefined;
        });
        return readings.find((each) => each !== undefined);
      });
      return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
    });
  return routines.every((routine) => routine !== undefined) ? routines : undefined;
}

/** Lets these stand in so many of the places that hold one of those. */
function replacing(
  routines: Routine[],
  arsenal: Arsenal,
  count = "one",
  old = "",
  fresh = "",
): Routine[] | undefined {
  const [replaced, added] = [old ? namesIn(old, arsenal) : ofKind(arsenal), namesIn(fresh, arsenal)];
  if (!replaced || !added) return undefined;
  return routines.flatMap((routine) => {
    const open = routine.filter((place) => place.some((name) => replaced.includes(name)));
    const widened = (places: Routine) =>
      routine.map((place) => (places.includes(place) ? [...place, ...added] : place));
    if (/any|each/.test(count)) return [widened(open)];
    // "Two attacks with a use of its breath" is one breath for both.
    if (countOf(count) > 1 && /^(?:an?|one) /.test(fresh)) {
      const given = open.slice(0, countOf(count));
      return [routine, [...routine.filter((place) => !given.includes(place)), added]];
    }
    if (countOf(count) > 1 || open.length === 0) return [widened(open.slice(0, countOf(count)))];
    const unlike = open.filter(
      (place, index) => open.findIndex((each) => each.join() === place.join()) === index,
    );
    return unlike.map((place) => widened([place]));
  });
}

type Amendment = (routines: Routine[], found: string[], arsenal: Arsenal) => Routine[] | undefined;

const AMENDMENTS: [RegExp, Amendment][] = [
  [
    whole(
      "{self} can replace (?:up to )?(one|any|two|the|its|each)(?: of (?:those|the|these|its))?(?: (.+?))?? attacks? with (.+)",
    ),
    (all, [count, old, fresh], arsenal) => replacing(all, arsenal, count, old, fresh),
  ],
  [
    whole("each of which it can replace with (.+)"),
    (all, [fresh], arsenal) => replacing(all, arsenal, "each", "", fresh),
  ],
  [
    whole("one of which (?:can be replaced|it can replace) (?:with|by) (.+)"),
    (all, [fresh], arsenal) => replacing(all, arsenal, "one", "", fresh),
  ],
  [
    whole("it can make one (.+) attack in place of its two (.+) attacks"),
    (all, [fresh = "", old = ""], arsenal) => {
      const [added, [replaced = ""] = []] = [namesIn(fresh, arsenal), namesIn(old, arsenal)];
      return (
        added && [
          ...all,
          ...all.map((routine) => [...routine.filter((place) => !place.includes(replaced)), added]),
        ]
      );
    },
  ],
  [
    whole(
      "(?:while flying, |when its [a-z ]+ is available, )?{self} can (?:use|make) (.+?) (?:in place|instead) of (one|any|its|the|a)(?: of (?:its|these|those))?(?: (?!attacks?$)(.+)| attacks?)",
    ),
    (all, [fresh, count, old], arsenal) => replacing(all, arsenal, count, old, fresh),
  ],
  [
    whole("(?:only|no more than) one of which can be (?:with )?(.+)"),
    ([routine = []], [words = ""], arsenal) => {
      const [scarce] = namesIn(words, arsenal) ?? [];
      return scarce
        ? [routine.map((place, index) => place.filter((name) => index === 0 || name !== scarce))]
        : undefined;
    },
  ],
  [
    whole("one of which must be (?:with )?(.+)"),
    ([routine = []], [words = ""], arsenal) => {
      const others = routine.slice(1);
      const needed = namesIn(words, arsenal);
      return needed && others.length > 0 ? [[needed, ...others]] : undefined;
    },
  ],
  [
    whole("each one with a different weapon"),
    ([[names = [], ...others] = []]) =>
      others.length === 1
        ? names.slice(0, -1).map((name, index) => [[name], names.slice(index + 1)])
        : undefined,
  ],
  [
    whole("(?:or,?|alternatively,?) (.+)"),
    (all, [words = ""], arsenal) => {
      const more = routinesIn(words, arsenal);
      return more && [...all, ...more];
    },
  ],
  [
    whole(
      `(?:if it has a [a-z]+ drawn, |if @ is grappling a creature, )?(?:then,? )?((?:(?:it|@) |(?:${COUNT}) ).+)`,
    ),
    (all, [words = ""], arsenal) =>
      routinesIn(words, arsenal)?.flatMap((more) => all.map((routine) => [...routine, ...more])),
  ],
];

/** In "makes two attacks. Two with its claws…" the second sentence spells out the first, and adds nothing to it. */
const COUNT_THEN_ITS_PARTS = new RegExp(`(?<=makes \\w+ (?:\\w+ )?attacks)\\.(?= (?:${COUNT}) )`, "i");

const SPREADS = whole("{self} can't (?:make|use) both attacks (?:against|on) the same (?:target|creature)");
const ATTACKED = "Attacked this turn";
const ONE_ATTACK_EACH: Feature = {
  name: "Two targets",
  passives: [{ kind: "prevents", what: ["attack"], when: [{ ...HELD, any: [ATTACKED] }] }],
  triggers: [
    {
      event: "has-rolled",
      when: [involves("attack"), { kind: "own-turn" }],
      steps: [{ kind: "condition", name: ATTACKED, quiet: true, ends: "turn-end", usersTurn: true }],
    },
  ],
};

/** Plain counts serve where they say it all, since they are the easier to edit. */
function putOnSheet({ sheet }: Draft, routines: Routine[]): void {
  const { weapons } = sheet;
  const isAttack = (place: string[]) => weapons.some(({ name }) => place.includes(name));
  sheet.multiattack = Math.min(
    20,
    Math.max(1, ...routines.map((routine) => routine.filter(isAttack).length)),
  );
  const [only = [], ...others] = routines;
  const areWeapons = only.flat().every((name) => isAttack([name]));
  const isPlain =
    only.every((place) => place.length === 1) || only.every((place) => place.join() === only[0]?.join());
  if (others.length > 0 || !areWeapons || !isPlain) {
    sheet.routine = writeRoutines(routines).slice(0, 1_000);
    return;
  }
  for (const weapon of weapons) {
    const share = only.filter((place) => place.includes(weapon.name)).length;
    if (share < only.length) weapon.timesInAction = share;
  }
}

/** Puts as much of it on the sheet as is understood, and gives the words that are not. */
export function readMultiattack(draft: Draft, body: string, self: RegExp): string {
  const arsenal = { weapons: draft.sheet.weapons, features: draft.features };
  let routines: Routine[] = [[]];
  const unread = sentencesIn(body.replace(COUNT_THEN_ITS_PARTS, ":")).filter(({ text }) => {
    if (isIdle(shortForm(text, self))) return false;
    if (SPREADS.test(shortForm(text, self))) {
      draft.features.push(structuredClone(ONE_ATTACK_EACH));
      return false;
    }
    const parts = shortForm(text, self)
      .replace(/^T /, "@ ")
      .replace(
        /can substitute (one|any)(?: of (?:them|these attacks|its attacks)| attack) (?:for|with) /,
        "can replace $1 attack with ",
      )
      .replace(
        /can (?:forgo|give up) (its|one) ([a-z]+)(?: attack)? to (?:use|make) /,
        "can replace $1 $2 attack with ",
      )
      .replace(/, replacing (one|any) of them with /, ". it can replace $1 attack with ")
      .replace(/^(?=can |makes )/, "it ")
      .replace(/,? (?:if|when) (?:it's |it is )?available$/, "")
      .replace(
        /^(?:when|if) (?:its )?([a-z' ]+) is available, (@|it) can use (?:it|the [a-z]+) /,
        "$2 can use $1 ",
      )
      .split(/\. |[,:] (?=(?:only |no more than )?one of which|each of which|each one with)/);
    const amended = parts.reduce<Routine[] | undefined>((all, part) => {
      const readings = AMENDMENTS.map(([pattern, amend]) => {
        const found = all && pattern.exec(part);
        return all && found ? amend(all, found.slice(1), arsenal) : undefined;
      });
      return readings.find((each) => each !== undefined && each.length <= 12);
    }, routines);
    routines = amended ?? routines;
    return !amended;
  });
  const total = new RegExp(`makes (${COUNT}) (?:[a-z]+ ){0,2}attacks`, "i").exec(body)?.[1];
  if (routines.some((routine) => routine.length > 1) || !total) putOnSheet(draft, routines);
  else draft.sheet.multiattack = Math.min(20, countOf(total.toLowerCase()));
  return unread.map(({ text }) => text).join(" ");
}
