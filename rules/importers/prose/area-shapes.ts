// A sentence that says only where an action falls, and how that looks. Its figures may come in any order.
import type { Activity } from "../../records/features/feature";
import { AREA_SIZE } from "../../records/features/terms";
import { type Clause, clause } from "./clause";
import { isFlourish } from "./colour";
import type { Reading } from "./reading";
import { widthOf } from "./wording";

export const sized = (feet = 5) => Math.max(AREA_SIZE.min, Math.min(feet, AREA_SIZE.max));

const SEEN = "(?: (?:that )?(?:@|it) can see)?";
const POINT = `an? (?:point|spot|location)(?: on the ground| of its choice)?${SEEN}`;
const WIDTH = /(?:,| by| and)? (\d+) ft wide/;
const HEIGHT = /,? (\d+) ft[- ](?:high|tall)/;
const RANGE = new RegExp(
  `(?:${POINT}|(?<=cube|sphere)) within (\\d+) ft(?: of (?:itself|it|@))?${SEEN}|(?<=(?:throws|hurls|lobs|tosses) an? [a-z ]+)up to (\\d+) ft`,
);
const SIZE =
  /(\d+) ft(?= long| (?:line|cone|cube|radius|emanation)\b)|(?<=radius of |line [a-z ]*out to |(?:ground|terrain|earth|air|area) within )(\d+) ft/;

/** An area with no place of its own lies round its maker, unless something is sent there. */
const SENT =
  /\b(?:throw|hurl|lob|launch|shoot|fire|spit|fling|toss|conjur|creat)(?:e?s|ing)\b|\b(?:point|spot|anywhere)\b/;
const ROUND_ITSELF = /\b(?:around|centered on|(?:originating|out) from|in front of) (?:itself|it|@)/;
/** These pick victims, or tell of more areas than one, or of one that stays. */
const SAYS_MORE =
  /creature|enem|\b(?:all(?:y|ies)|target|anyone|each|every|two|three|four|several|or|then|for|when|lasts|remains|lingers)\b/;

function areaIn(sentence: string, isAtPoint: boolean): Partial<Activity> | undefined {
  let looks = sentence;
  const [width, , range, feet] = [WIDTH, HEIGHT, RANGE, SIZE].map((pattern) => {
    const figure = pattern.exec(looks)?.slice(1).find(Boolean);
    looks = looks.replace(pattern, "");
    return figure ? Number(figure) : undefined;
  });
  if (!isFlourish(looks) || SAYS_MORE.test(looks)) return undefined;
  if (!feet) return range && !width ? { aim: "burst", range } : undefined;
  const size = sized(feet);
  if (/\bline\b/.test(looks)) return range ? undefined : { aim: "line", size, ...widthOf(width ?? 5) };
  if (/\bcone\b/.test(looks)) return range ? undefined : { aim: "cone", size };
  if (width || looks.includes(" long")) return undefined;
  const isOwn = ROUND_ITSELF.test(looks);
  if (/\bcube\b/.test(looks))
    return range || (isOwn && !/around|centered/.test(looks)) ? { aim: "cube", size, range } : undefined;
  if (range || isAtPoint) return isOwn ? undefined : { aim: "burst", size, ...(range && { range }) };
  return isOwn || (sentence.includes("@") && !SENT.test(looks)) ? { aim: "aura", size } : undefined;
}

function fallsOn(reading: Reading, [sentence = ""]: string[]): boolean {
  const { activity, trigger } = reading;
  const isAtPoint = activity.aim === "burst" && !activity.size;
  // After "when it dies", the one who explodes is not named again.
  const area = areaIn(trigger ? sentence.replace(/^it /, "@ ") : sentence, isAtPoint);
  if (!area || !reading.isOpening || (activity.aim && !isAtPoint)) return false;
  if (!trigger) Object.assign(activity, area);
  else if (area.aim === "aura" && area.size) reading.aura = { feet: area.size, when: [] };
  else return false;
  reading.subject = "target";
  return true;
}

export const PLACES: Clause[] = [
  clause(
    "([^;:]*?\\d ft[^;:]*?)(?=$|[;:]|(?:,|,? and) (?:each|all|every|any|T) |,? (?:dealing|if|while|provided) )",
    fallsOn,
  ),
];
