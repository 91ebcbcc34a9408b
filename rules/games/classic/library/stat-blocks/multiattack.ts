import { oneLine, type WeaponInput } from "./draft";

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const COUNT = String.raw`\b(${NUMBERS.join("|")}|twice|\d{1,2}(?!\d| ?f[eo]|d))\b`;
const countOf = (word = "") => (word === "twice" ? 2 : NUMBERS.indexOf(word) + 1 || Number(word));
const stemOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/[^a-z ]/g, "")
    .replace(/(?:ves|f|s)$/, "")
    .trim();

function timesNamed(text: string, { name }: WeaponInput): number | undefined {
  const stem = stemOf(name);
  const counted = new RegExp(
    `${COUNT}(?: melee| ranged)?(?: attacks?)?(?: of which can be| with| using| to)?(?: its| his| her| their| an?| with its)? ${stem}`,
    "g",
  );
  const counts = Array.from(text.matchAll(counted), ([, word]) => countOf(word));
  if (counts.length > 0) return Math.max(...counts);
  const standsIn = new RegExp(
    `replace one[^.]{0,50}${stem}|${stem}[^.]{0,20} in place of (?:one|its)|also (?:make|use) (?:an?|its) ${stem}`,
  );
  return standsIn.test(text) ? 1 : undefined;
}

/** Gives the number of attacks in one action, and limits each weapon to its share of them. */
export function readMultiattack(body: string, weapons: WeaponInput[]): number | undefined {
  const text = oneLine(body).toLowerCase();
  const sentence = text.split(". ").find((each) => new RegExp(COUNT).test(each)) ?? "";
  const [firstChoice = ""] = sentence.split(
    /:|--|—|, only|, each|,? or (?=(?:it )?(?:makes |uses )?(?:one|two|three|four))/,
  );
  const counts = Array.from(
    firstChoice.matchAll(new RegExp(`${COUNT}(?=[^,]{0,40}attack| with| times|(?<=twice))`, "g")),
    ([, word]) => countOf(word),
  );
  const added = /also make an? |can make one \w+ attack against/.test(text) ? 1 : 0;
  const total = counts.reduce((sum, count) => sum + count, added);
  if (total < 2) return undefined;
  const isNamed = ({ name }: WeaponInput) => text.includes(stemOf(name));
  const namesWeapons =
    weapons.some(isNamed) && !/only one of which|(?:makes \w+ attacks|melee attacks)\./.test(text);
  for (const weapon of weapons) {
    const isBarred = namesWeapons
      ? !isNamed(weapon)
      : weapon.kind === "ranged" && /melee/.test(text) && !/ranged/.test(text);
    const times = isBarred
      ? 0
      : (timesNamed(text, weapon) ?? (/different weapon/.test(text) ? 1 : undefined));
    if (times !== undefined && times < total) weapon.timesInAction = times;
  }
  return total;
}
