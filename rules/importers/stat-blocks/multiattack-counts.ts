// How many attacks a multiattack makes, and with what.
import type { Routine } from "../../games/classic/routine";
import type { Feature } from "../../records/features/feature";
import { patternOf } from "../prose/clause";
import { type Rewording, reworded } from "../prose/rewordings";
import { COUNT, countOf, named } from "../prose/wording";
import type { WeaponInput } from "./draft";

export interface Arsenal {
  weapons: WeaponInput[];
  features: Feature[];
}

export const whole = (source: string) => patternOf(source, "$");
const times = (count: string | undefined, names: string[]): Routine =>
  Array.from({ length: countOf(count) }, () => [...names]);

export function ofKind({ weapons }: Arsenal, kind = ""): string[] {
  const barred = { melee: "ranged", ranged: "melee" }[kind.trim()];
  return weapons
    .filter((each) => (each.kind ?? "melee") !== barred && !each.bonusAction)
    .map(({ name }) => name);
}

/** "its claws or spear", "(a) sleep breath or (b) spellcasting to cast command". Undefined if one is unknown. */
export function namesIn(words: string, arsenal: Arsenal): string[] | undefined {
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
  [/(?<!its )\b(?!attacks)([a-z]+)s (once|twice)\b(?<=(?:^@|^it|and|,) \w+ \w+)/g, "$2 with its $1"],
  [/\battacks with (its [a-z ]+) and (?=once|twice)/, "attacks once with $1 and "],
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
    /(?<=^(?:@|it) )attacks with its ([a-z]+) and (?!its|with|uses)([a-z]+(?: [a-z]+)?)$/,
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
export function routinesIn(words: string, arsenal: Arsenal): Routine[] | undefined {
  const routines = reworded(words, REWORDINGS)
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
