import { DAMAGE_TYPES } from "../../terms";
import { DICE, numberIn, oneLine, tidyDice, type WeaponInput } from "./draft";
import { ATTACK_OPENING, type Entry } from "./entries";

/** "7 (2d4 + 2) slashing damage", with or without the average, the dice, the type or a bracket. */
const DAMAGE = String.raw`(?:(?:\d{1,3} {0,2}\(? ?)??\(?(${DICE}) ?\)?|(\d{1,3})(?: \(\d\))?) {0,2}(?:magical )?(?:(${DAMAGE_TYPES.join("|")})(?: damage)?|damage)`;
const ANY_DAMAGE = new RegExp(String.raw`(?<![\dd])${DAMAGE}`, "gi");
const MAIN_DAMAGE = new RegExp(
  String.raw`^ *(?:(?:the target|it) takes )?(?:${DAMAGE}|(?:\d{1,3} ?\()?(${DICE})\)?)`,
  "i",
);
const EXTRA_DAMAGE = new RegExp(
  `^,? *(?:plus|and|\\+) ${DAMAGE}(?! *(?:damage)? +(?:if|when|while|against|on a|at the))`,
  "i",
);
const OTHER_GRIP = new RegExp(`^,? or ${DAMAGE}[^.]{0,80}?(?=,? plus )`, "i");
const OPENING = new RegExp(`^.{0,40}?(${ATTACK_OPENING})([+-] ?\\d+)`, "i");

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

export const damagesIn = (text: string): Damage[] => Array.from(text.matchAll(ANY_DAMAGE), damageOf);

const NATURAL =
  /\b(?:bite|claw|slam|tail|tentacle|gore|hoo[fv]|beak|talon|sting|horn|ram|tusk|fist|pincer|pseudopod|touch|rend|constrict|unarmed|tendril|stomp|drain|beard|rake|fang|wing|peck|butt|hug|kick)/i;
const HANDLING: [RegExp, Partial<WeaponInput>][] = [
  [NATURAL, { natural: true }],
  [
    /dagger|knife|shortsword|short sword|handaxe|sickle|dart|sling|hand crossbow|light hammer/i,
    { weight: "light", short: true },
  ],
  [
    /great|maul|halberd|glaive|pike|two-handed|pole ?arm|heavy crossbow/i,
    { weight: "heavy", twoHanded: true },
  ],
  [/(?:long|short) ?bow|light crossbow/i, { twoHanded: true }],
  [/(?:heavy|light) crossbow/i, { braced: true }],
  [/spear|pike|halberd|glaive|lance|trident|pole ?arm/i, { longReach: true }],
];

/** What Martial Realism asks of a weapon, and no stat block prints. */
export function handlingOf(name: string): Partial<WeaponInput> {
  return Object.assign(
    {},
    ...HANDLING.filter(([pattern]) => pattern.test(name)).map(([, handling]) => handling),
  );
}

function aimOf(opening: string, aim: string): Partial<WeaponInput> {
  const reach = numberIn(aim, /reach:? (\d+)/i);
  const normal = numberIn(aim, /ranged?:? (\d+)/i);
  const long = numberIn(aim, /ranged?:? \d+(?: ?ft\.?)? ?\/ ?(\d+)/i) ?? normal;
  const isRanged = /ranged/i.test(opening) || normal !== undefined;
  const inMelee = /melee/i.test(opening);
  const atRange = inMelee ? "thrown" : "ranged";
  return {
    kind: isRanged ? atRange : "melee",
    ...(reach && { reach: Math.max(5, reach) }),
    ...(normal && long && { range: { normal, long } }),
  };
}

function readHit(hit: string) {
  const main = MAIN_DAMAGE.exec(hit);
  const extras: Damage[] = [];
  let length = main?.[0].length ?? 0;
  let skipped = OTHER_GRIP.exec(hit.slice(length))?.[0].length ?? 0;
  const hasGap = skipped > 0;
  while (main && extras.length < 5) {
    const extra = EXTRA_DAMAGE.exec(hit.slice(length + skipped));
    if (!extra) break;
    extras.push(damageOf(extra));
    if (hasGap) skipped += extra[0].length;
    else length += extra[0].length;
  }
  return { main: main ? damageOf(main) : undefined, extras, length };
}

export interface Attack {
  weapon: WeaponInput;
  /** It only grapples, ensnares or the like. */
  isHarmless: boolean;
  /** How much of the entry's body the figures take up. */
  length: number;
}

export function readAttack({ name, terms, body, section }: Entry): Attack | undefined {
  const opened = OPENING.exec(body);
  if (!opened) return undefined;
  const [head, opening = "", bonus] = opened;
  const rest = body.slice(head.length);
  const hitLabel = /(?<!to +)\bHit\b ?[:.]?|\bDamage:/.exec(rest) ?? /(?<!to +)\bhit:/i.exec(rest);
  const firstDice = rest.search(new RegExp(`(?:\\d+ ?\\()?${DICE}`));
  const hitAt = hitLabel ? hitLabel.index + hitLabel[0].length : Math.max(0, firstDice);
  const { main, extras, length } = readHit(rest.slice(hitAt));
  const rider = oneLine(rest.slice(hitAt + length)).replace(/^[.,; ]+(?:and )?/, "");
  const weapon: WeaponInput = {
    name,
    ...handlingOf(name),
    ...aimOf(opening, oneLine(rest.slice(0, hitAt || undefined))),
    attackBonus: numberIn(bonus),
    damage: main?.dice ?? "0",
    damageTypes: main?.type ? [main.type] : [],
    extraDamage: extras.map(({ dice, type }) => ({ dice, type: type ?? main?.type ?? "bludgeoning" })),
    magical: /spell/i.test(opening) || /\+\d/.test(name),
    bonusAction: section === "bonus actions",
    note: [terms && `${terms}.`, rider].filter(Boolean).join(" "),
  };
  return { weapon, isHarmless: !main, length: rider ? head.length + hitAt + length : body.length };
}
