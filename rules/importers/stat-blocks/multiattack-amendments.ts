// What each sentence of a multiattack does to the routines that have been read so far.
import type { Routine } from "../../games/classic/routine";
import { type Rewording, reworded } from "../prose/rewordings";
import { COUNT, countOf } from "../prose/wording";
import { type Arsenal, namesIn, ofKind, routinesIn, whole } from "./multiattack-counts";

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
    // "Two attacks with a use of its breath" is one breath for both, and a bare name may be one or two.
    if (countOf(count) > 1 && !/^(?:an?|one) |\b(?:attacks|uses)\b/.test(fresh)) return [];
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

const hasAttack = (routines: Routine[], { weapons }: Arsenal) =>
  weapons.some(({ name }) => routines.flat(2).includes(name));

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
      `(?:if it has a [a-z]+ drawn, |if @ is grappling a creature, )?(then,? )?((?:(?:it|@) |(?:${COUNT}) ).+)`,
    ),
    (all, [then, words = ""], arsenal) => {
      const more = routinesIn(words, arsenal);
      // With no word to say that they come on top, more attacks may be among those that were counted.
      const isOnTop = then || /\b(?:then|also)\b/.test(words);
      const isUnclear = [all, more ?? []].every((each) => hasAttack(each, arsenal)) && !isOnTop;
      return isUnclear ? undefined : more?.flatMap((each) => all.map((routine) => [...routine, ...each]));
    },
  ],
];

/** Other ways of amending, each turned into one that `AMENDMENTS` knows. */
const REWORDINGS: Rewording[] = [
  [/^T /, "@ "],
  [
    /can substitute (one|any)(?: of (?:them|these attacks|its attacks)| attack) (?:for|with) /,
    "can replace $1 attack with ",
  ],
  [/can (?:forgo|give up) (its|one) ([a-z]+)(?: attack)? to (?:use|make) /, "can replace $1 $2 attack with "],
  [/(?<=can replace (?:one|any|two|each)) of them\b/, " attack"],
  [/, replacing (one|any) of them with /, ". it can replace $1 attack with "],
  [/^(?=can |makes )/, "it "],
  [/,? (?:if|when) (?:it's |it is )?available$/, ""],
  [/^(?:when|if) (?:its )?([a-z' ]+) is available,? (@|it) can use (?:it|the [a-z]+) /, "$2 can use $1 "],
];

/** `sentence` is in the short form. Undefined if any part of it is not understood. */
export function amendedBy(sentence: string, routines: Routine[], arsenal: Arsenal): Routine[] | undefined {
  const parts = reworded(sentence, REWORDINGS).split(
    /\. |[,:] (?=(?:only |no more than )?one of which|each of which|each one with)/,
  );
  return parts.reduce<Routine[] | undefined>((all, part) => {
    const readings = AMENDMENTS.map(([pattern, amend]) => {
      const found = all && pattern.exec(part);
      return all && found ? amend(all, found.slice(1), arsenal) : undefined;
    });
    return readings.find((each) => each !== undefined && each.length > 0 && each.length <= 12);
  }, routines);
}
