// A sheet's attacks in one cell of a spreadsheet: "Longsword +5 1d8+3 slashing; Shortbow +4 1d6+2 piercing 80/320".
import { type ClassicWeapon, weaponSchema } from "./sheet";
import { DAMAGE_TYPES } from "./terms";
import { handlingOf, stockWeaponIn, usualWeapon } from "./weapon-names";

const LONGEST_ATTACK = 300;
const BONUS = String.raw`[+-]\d+(?![\dd])`;
/** A comma or a word parts two attacks only where a name and a bonus follow it. */
const BETWEEN = new RegExp(
  String.raw`[;\n]|(?:[,.] ?(?:and |or )?| (?:and|or|[/&|]) )(?<=[+-]\d[^;]{0,120})(?=(?:\+?\d ?[x×]? )?\p{L}[^,()\d]{1,60}\(?${BONUS})`,
  "iu",
);
const OPENING = new RegExp(String.raw`^(.*?\p{L}.*?)[:,]? ?[ (](${BONUS})(?![ (]+${BONUS})(.*)$`, "u");
const RANGE = /\b(?:ranged? )?(\d+)(?: ?ft\.?)? ?\/ ?(\d+)\b(?!d)|\brange (\d+)/i;
const REACH = /\breach (\d+)/i;
const DAMAGE = new RegExp(
  String.raw`(?:\d+ ?\((?=\d*d))?(\d*d\d+(?:${BONUS})?|\d+)\)? ?(${DAMAGE_TYPES.join("|")})?`,
  "gi",
);
const FILLER = /\b(?:to|hit|for|plus|and|damage|dmg|ft|feet|one|target|melee|thrown|ranged)\b|[^\p{L}\d]/giu;

function partsOf(cell: string): string[] {
  const tidy = cell
    .replace(/[^\S\n]+/g, " ")
    .replace(/[−–]/g, "-")
    .replace(/(?<=d\d{1,3}) ?(?:\+ ?(?=-))?([+-]) ?(?=\d)/gi, "$1");
  return tidy.split(BETWEEN).flatMap((part) => part.trim() || []);
}

/** What the line leaves out comes from the weapon already on the sheet, or else from the weapon's name. */
function readAttack(part: string, known: readonly ClassicWeapon[]) {
  const [, name, bonus, rest = ""] = (part.length <= LONGEST_ATTACK && OPENING.exec(part)) || [];
  if (!name) return undefined;
  const [, normal, long, only] = RANGE.exec(rest) ?? [];
  const reach = REACH.exec(rest)?.[1];
  const hit = rest.replace(RANGE, "").replace(REACH, "");
  const [main, ...others] = Array.from(hit.matchAll(DAMAGE), ([, dice = "", type]) => ({
    dice: dice.toLowerCase(),
    type: type?.toLowerCase(),
  }));
  const extraDamage = others.filter(({ type }) => type);
  const before = known.find((weapon) => weapon.name === name);
  const usual = before ?? { ...handlingOf(name), ...usualWeapon(name) };
  const range = (normal ?? only) && { normal: Number(normal ?? only), long: Number(long ?? only) };
  const atRange = usual.kind === "thrown" ? "thrown" : "ranged";
  const said = /\b(?:melee|thrown|ranged)\b/i.exec(rest)?.[0].toLowerCase();
  const weapon = weaponSchema.safeParse({
    ...usual,
    name,
    attackBonus: Number(bonus),
    damage: main?.dice ?? "",
    ...(main?.type && { damageTypes: [main.type, ...(before?.damageTypes.slice(1) ?? [])] }),
    ...(extraDamage.length > 0 && { extraDamage }),
    ...(reach && { reach: Number(reach) }),
    ...(range && { kind: atRange, range }),
    ...(said && { kind: said }),
  }).data;
  const hasRange =
    weapon?.kind === "melee" || range || (before ?? stockWeaponIn(name))?.kind === weapon?.kind;
  const hasType = main?.type ?? usual.damageTypes;
  const isAllRead =
    !hit.replace(DAMAGE, "").replace(FILLER, "") &&
    extraDamage.length === others.length &&
    !/^\d|[x×] ?\d/i.test(name);
  return weapon && { weapon, isPlain: Boolean(hasRange && hasType && isAllRead) };
}

/** It is plain if all of it was read, and no figure had to be guessed. */
export function readAttackLine(cell: string, known: readonly ClassicWeapon[]) {
  const attacks = partsOf(cell).map((part) => readAttack(part, known));
  return {
    weapons: attacks.flatMap((attack) => attack?.weapon ?? []),
    isPlain: attacks.every((attack) => attack?.isPlain),
  };
}

export function attackLineOf(weapons: readonly ClassicWeapon[]): string {
  const parts = weapons.map(({ name, attackBonus, damage, damageTypes: [type], kind, range }) => {
    const reach = kind === "melee" ? "" : ` ${range.normal}/${range.long}`;
    return `${name} ${attackBonus < 0 ? "" : "+"}${attackBonus} ${damage} ${type}${reach}`;
  });
  return parts.join("; ");
}
