// A sheet's attacks in one cell of a spreadsheet: "Longsword +5 1d8+3 slashing; Shortbow +4 1d6+2 piercing 80/320".
import { type ClassicWeapon, weaponSchema } from "./sheet";

const ATTACK =
  /^(?<name>\p{L}.{0,80}?):? (?<bonus>[+-]\d+),? \(?(?<damage>\d*d\d+(?:[+-]\d+)?|\d+)(?: (?<type>[a-z]+))?\)?(?:,? (?<normal>\d+)\/(?<long>\d+))?$/iu;

function partsOf(cell: string): string[] {
  const tidy = cell.replace(/[−–]/g, "-").replace(/(?<=d\d{1,3}) ([+-]) (?=\d)/g, "$1");
  return tidy.split(/[;\n]/).flatMap((part) => part.trim().replace(/\s+/g, " ") || []);
}

/** One that is already on the sheet keeps whatever the line does not say. */
function readAttack(part: string, known: readonly ClassicWeapon[] = []): ClassicWeapon | undefined {
  const { name, bonus, damage, type, normal, long } = ATTACK.exec(part)?.groups ?? {};
  const before = known.find((weapon) => weapon.name === name);
  const atRange = before?.kind === "thrown" ? "thrown" : "ranged";
  return weaponSchema.safeParse({
    ...before,
    name,
    attackBonus: Number(bonus),
    damage,
    ...(type && { damageTypes: [type.toLowerCase(), ...(before?.damageTypes.slice(1) ?? [])] }),
    ...(normal
      ? { kind: atRange, range: { normal: Number(normal), long: Number(long) } }
      : { kind: "melee" }),
  }).data;
}

export function isAttackLine(cell: string): boolean {
  return partsOf(cell).every((part) => readAttack(part));
}

export function readAttackLine(cell: string, known: readonly ClassicWeapon[]): ClassicWeapon[] {
  return partsOf(cell).flatMap((part) => readAttack(part, known) ?? []);
}

/** It holds only what would be read back. */
export function attackLineOf(weapons: readonly ClassicWeapon[]): string {
  const parts = weapons.map(({ name, attackBonus, damage, damageTypes: [type], kind, range }) => {
    const reach = kind === "melee" ? "" : ` ${range.normal}/${range.long}`;
    return `${name} ${attackBonus < 0 ? "" : "+"}${attackBonus} ${damage} ${type}${reach}`;
  });
  return parts.filter(isAttackLine).join("; ");
}
