export interface Dice {
  count: number;
  sides: number;
}

export interface Roll {
  sides: number;
  faces: number[];
  total: number;
}

export interface DiceFormula extends Dice {
  bonus: number;
}

export function dice(count: number, sides: number): Dice {
  return { count, sides };
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** "+2", "+0" or "−1", with a true minus sign. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function describeDice({ count, sides }: Dice, bonus = 0): string {
  if (count === 0) return String(bonus);
  return `${count}d${sides}${bonus === 0 ? "" : signed(bonus)}`;
}

/** Reads "2d6", "D8 + 1" or a plain "4", up to 99 dice of 100 sides. */
export function parseDice(text: string): DiceFormula | undefined {
  const tidy = text.toLowerCase().replaceAll(/\s/g, "").replace("−", "-");
  if (/^\d{1,4}$/.test(tidy)) return { count: 0, sides: 6, bonus: Number(tidy) };
  const parts = /^(\d{0,2})d(100|[1-9]\d?)([+-]\d{1,4})?$/.exec(tidy);
  if (!parts) return undefined;
  return { count: Number(parts[1] || 1), sides: Number(parts[2]), bonus: Number(parts[3] ?? 0) };
}

export function facesFit({ count, sides }: Dice, faces: readonly number[]): boolean {
  return (
    faces.length === count && faces.every((face) => Number.isInteger(face) && face >= 1 && face <= sides)
  );
}
