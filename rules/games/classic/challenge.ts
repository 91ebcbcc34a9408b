const BELOW_ONE = ["1/8", "1/4", "1/2"];

/** "0.25", "1 / 4 (50 XP)" and "2.0" as they are printed. Undefined for what is no rating. */
export function challengeIn(text: string): string | undefined {
  const [, top, bottom = 1] =
    /^(?:CR ?)?(\d{0,2}[.,]\d{1,3}|\d{1,2})(?: ?\/ ?(\d))?(?:$|[ (;]|[.,](?!\d))/i.exec(text) ?? [];
  const rating = Number(top?.replace(",", ".")) / Number(bottom);
  if (Number.isInteger(rating)) return String(rating);
  // A spreadsheet shows an eighth as 0.13.
  return BELOW_ONE.find((fraction) => Math.abs(rating - 1 / Number(fraction.at(-1))) < 0.006);
}

/** "1/4" as 0.25, which no spreadsheet takes for a date. */
export function asDecimal(challenge: string): string {
  return BELOW_ONE.includes(challenge) ? String(1 / Number(challenge.at(-1))) : challenge;
}

/** The first, second, fourth and eighth, in the commoner languages. */
const MONTHS = [/^(?:jan|gen|ene)/i, /^f[eé][bv]/i, /^a[pbv]r/i, /^(?:aug|ago|ao[uû])/i];

/** The fraction that a spreadsheet made a date of. The 4th of January and the 1st of April were both 1/4. */
export function challengeInDate(date: string): string | undefined {
  const parts = (date.match(/\d+|\p{L}{3,}/gu) ?? []).filter((part) => !/^\d{4}$/.test(part));
  const isDate =
    /\d{4}|^\d+[-./ ]+\p{L}{3}|^\p{L}{3,}[-. ]+\d+(?:$|[-, ])|^\d+[./-]\d+[./-]|^0\d[./-]0\d|^[248]\/1$/u.test(
      date,
    );
  const [least, most] = parts
    .slice(0, 2)
    .map((part) => Number(part) || 2 ** MONTHS.findIndex((month) => month.test(part)))
    .sort((a, b) => a - b);
  return isDate ? BELOW_ONE.find((fraction) => fraction === `${least}/${most}`) : undefined;
}

/** "1/4" as 0.25. */
export function challengeValue(challenge: string): number {
  const [top = 0, bottom = 1] = challenge.split("/").map(Number);
  return top / bottom;
}
