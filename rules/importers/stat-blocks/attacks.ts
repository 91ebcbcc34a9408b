import { DAMAGE_TYPES } from "../../games/classic/terms";
import { handlingOf, usualWeapon } from "../../games/classic/weapon-names";
import { DICE, numberIn, oneLine, tidyDice, type WeaponInput } from "./draft";
import { ATTACK_OPENING, type Entry } from "./entries";

/** "7 (2d4 + 2) slashing damage", with or without the average, the dice, the type or a bracket. */
const DAMAGE = String.raw`(?:(?:\d{1,3} {0,2}\(? ?)??\(?(${DICE}) ?(?:\)|\(\d{1,3}\))?|(\d{1,3})(?: \(\d\))?) {0,2}(?:magical )?(?:(${DAMAGE_TYPES.join("|")})(?: damage)?|damage)`;
const MAIN_DAMAGE = new RegExp(
  String.raw`^[ ,]*(?:(?:the target|it) takes )?(?:${DAMAGE}|(?:\d{1,3} ?\()?(${DICE})\)?)`,
  "i",
);
const EXTRA_DAMAGE = new RegExp(
  `^,? *(?:plus|and|\\+) ${DAMAGE}(?! *(?:damage)? +(?:if|when|while|against|on a|at the|to (?!the target))| *(?:damage)?,? or half)`,
  "i",
);
/** ", or 8 (1d10 + 3) slashing damage if used with two hands". */
const OTHER_DICE = new RegExp(
  `^(?: in melee)?(?:,? or|—or|,) (?:${DAMAGE}|\\d{1,3} ?\\((${DICE})\\))(?: plus [^,.]+? damage(?= if used with))? ((?:if|when|while|with|in|at|against) [^.,—]{1,120}?)(?:[,—](?= ?plus )|(?=,|\\.| plus |$))`,
  "i",
);
const TWO_HANDS = /(?:two|both) hands|two-handed/;
/** A description may come first, if "Hit:" or dice show that an attack follows. */
const OPENING = new RegExp(
  `^(.{0,40}?|.{41,500}?(?=.{0,200}(?:Hit:|\\dd\\d)))(${ATTACK_OPENING})([+-] ?\\d+)(?! to hit with)`,
  "i",
);
/** More damage with no condition attached, left over after all that could be read. */
const UNREAD_DAMAGE = /^(?:plus |\+ ?)?\d(?![^.]*\b(?:if|when|while|against|on a|at the)\b)/i;
const UNREAD_DISTANCE = /\b(?:reach|range):? (?:(?!of )[a-z]|[\d/]+(?:[a-eg-z]| ?(?:sq|hex|y[ad])))/i;

type DamageType = (typeof DAMAGE_TYPES)[number];

export interface Damage {
  dice: string;
  type?: DamageType;
}

function damageOf([, dice, flat, type, bareDice]: RegExpMatchArray): Damage {
  return {
    dice: tidyDice(dice ?? flat ?? bareDice ?? "0"),
    type: DAMAGE_TYPES.find((each) => each === type?.toLowerCase()),
  };
}

/** A distance that stands alone between commas, with no word to say what it is. */
const BARE_DISTANCE = /(?<=^|[,;] ?|to hit )(?=\d+(?: ?\/ ?\d+)? ?(?:ft|feet|['’])\.?(?:[,;]| ?Hit| one|$))/i;

function aimOf(opening: string, words: string): Partial<WeaponInput> {
  const told = /reach|range/i.test(words) ? words : words.replace(BARE_DISTANCE, "range ");
  // In a melee attack, a range with no long range is its reach.
  const isReach = /melee/i.test(opening) && !/ranged|or/i.test(opening) && !/reach|\//i.test(told);
  const aim = isReach ? told.replace(/range/i, "reach") : told;
  const reach = numberIn(aim, /reach(?::| of)? (\d+)|(\d+)[ -]?f\w+\.? reach/i);
  const normal = numberIn(aim, /ranged?:? \(?(\d+)|(\d+)(?: ?ft\.?)? ?\/ ?\d+ ?f/i);
  const long = numberIn(aim, /\d(?: ?ft\.?| feet)? ?\/ ?(\d+)/i) ?? normal;
  const isRanged = /ranged/i.test(opening) || normal !== undefined;
  const inMelee = /melee/i.test(opening) || (reach !== undefined && normal !== undefined);
  const atRange = inMelee ? "thrown" : "ranged";
  return {
    kind: isRanged ? atRange : "melee",
    ...(reach && { reach: Math.max(5, reach) }),
    ...((reach === 0 || /in the swarm.s space/i.test(aim)) && { reach: 0 }),
    ...(normal && long && { range: { normal, long } }),
    // "Ranged Weapon Attack: reach 60 ft." is a common slip.
    ...(isRanged && !inMelee && reach && { reach: 5, range: { normal: reach, long: long ?? reach } }),
  };
}

function readHit(hit: string) {
  const main = MAIN_DAMAGE.exec(hit);
  const extras: Damage[] = [];
  const others: { dice: string; words: string }[] = [];
  let length = main?.[0].length ?? 0;
  const usual = main ? damageOf(main) : undefined;
  let versatile = false;
  while (usual && extras.length + others.length < 5) {
    const other = OTHER_DICE.exec(hit.slice(length));
    const extra = other ?? EXTRA_DAMAGE.exec(hit.slice(length));
    if (!extra) break;
    const { dice, type = usual.type } = damageOf(extra);
    const words = other?.at(-1) ?? "";
    // Only one set of dice can stand in for the usual ones, and it is of their type.
    if (other && (type !== (usual.type ?? type) || others.length > 0)) break;
    if (!other) extras.push(damageOf(extra));
    else if (TWO_HANDS.test(words)) versatile = true;
    // "In melee, or at range" often gives the same dice twice.
    else if (dice !== usual.dice) others.push({ dice, words });
    length += extra[0].length;
  }
  return { main: usual, extras, other: others[0], versatile, length };
}

export interface Attack {
  weapon: WeaponInput;
  /** What it says of its reach and its target, what comes before that, and what follows its damage. */
  aimWords: string;
  description: string;
  rider: string;
  /** Dice that take the usual ones' place, and the words that say when. */
  other?: { dice: string; words: string };
  /** How much of the entry's body the figures take up. */
  length: number;
  remarks: string[];
}

export function readAttack({ name, body, section }: Entry): Attack | undefined {
  const opened = OPENING.exec(body);
  if (!opened) return undefined;
  const [head, lead = "", opening = "", bonus] = opened;
  const rest = body.slice(head.length);
  if (lead.length > 40 && section === "traits" && !rest.includes("Hit:")) return undefined;
  const hitLabel = /(?<!to +)\bHit\b(?! Points) ?[:.]?|\bDamage:/.exec(rest) ?? /(?<!to +)\bhit:/i.exec(rest);
  const firstDice = rest.search(new RegExp(`(?:\\d+ ?\\()?${DICE}`));
  const hitAt = hitLabel ? hitLabel.index + hitLabel[0].length : Math.max(0, firstDice);
  const { main, extras, other, versatile, length } = readHit(rest.slice(hitAt));
  const rider = oneLine(rest.slice(hitAt + length)).replace(/^(?:damage\b)?[.,; ]+(?:and )?/, "");
  const aimWords = oneLine(rest.slice(0, hitAt || undefined)).replace(/[,.]+$/, "");
  const aim = aimOf(opening, aimWords);
  const usual = usualWeapon(name);
  const description = /\p{L}{3}[.!,] *$/u.test(lead) ? oneLine(lead) : "";
  const weapon = {
    name,
    ...handlingOf(name),
    ...(aim.kind !== "melee" && { range: usual.range ?? { normal: 20, long: 60 } }),
    ...aim,
    attackBonus: numberIn(bonus),
    damage: main?.dice ?? "0",
    damageTypes: main?.type ? [main.type] : (usual.damageTypes ?? []),
    extraDamage: extras.map(({ dice, type }) => ({ dice, type: type ?? main?.type ?? "bludgeoning" })),
    magical: /spell/i.test(opening) || /\+\d/.test(name),
    bonusAction: section === "bonus actions",
    ...(versatile && { versatile }),
  } satisfies WeaponInput;
  const remarks: string[] = [];
  if (weapon.range && !aim.range)
    remarks.push(`No range was read for ${name}, so it is ${weapon.range.normal}/${weapon.range.long} ft.`);
  else if (
    UNREAD_DISTANCE.test(aimWords) ||
    ((!opening || /\d/.test(aimWords)) && aim.reach === undefined && !aim.range)
  )
    remarks.push(`The reach or range of ${name} was not read. Check it.`);
  if (!main && /^(?![^.]*\bDC\b)[^.]*\bdamage|^\d|^$/i.test(rider))
    remarks.push(`The damage of ${name} was not read.`);
  else if (main && (!main.type || extras.some(({ type }) => !type) || UNREAD_DAMAGE.test(rider)))
    remarks.push(`The damage of ${name} was not read in full. Check it.`);
  return { weapon, aimWords, description, rider, other, length: head.length + hitAt + length, remarks };
}
