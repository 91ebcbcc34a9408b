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
