export interface Dice {
  count: number;
  sides: number;
  /** One of the dice is spare, and the others count: the higher of 2d20, or the higher two of 3d6. */
  keep?: "highest" | "lowest";
}

export interface Roll {
  sides: number;
  /** Every die, a spare one too. Empty where the table called out a total that leaves them open. */
  faces: number[];
  total: number;
  keep?: Dice["keep"];
}

export function dice(count: number, sides: number): Dice {
  return { count, sides };
}

export const D20 = dice(1, 20);

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** "+2", "+0" or "−1", with a true minus sign. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function describeDice({ count, sides, keep }: Dice, bonus = 0): string {
  if (count === 0) return String(bonus);
  const plain = `${count}d${sides}${bonus === 0 ? "" : signed(bonus)}`;
  if (!keep) return plain;
  return `${plain} (${keep === "highest" ? "higher" : "lower"}${count > 2 ? ` ${count - 1}` : ""})`;
}

/** The least and the most that the dice can come to. */
export function rangeOf({ count, sides, keep }: Dice): { least: number; most: number } {
  const counted = keep ? count - 1 : count;
  return { least: counted, most: counted * sides };
}

export function totalFits(rolled: Dice, total: number): boolean {
  const { least, most } = rangeOf(rolled);
  return Number.isInteger(total) && total >= least && total <= most;
}

export function facesFit({ count, sides }: Dice, faces: readonly number[]): boolean {
  return (
    faces.length === count && faces.every((face) => Number.isInteger(face) && face >= 1 && face <= sides)
  );
}

/** The place among the faces of the die that does not count, or -1. */
export function spareDie({ faces, keep }: Pick<Roll, "faces" | "keep">): number {
  if (!keep) return -1;
  return faces.lastIndexOf(keep === "highest" ? Math.min(...faces) : Math.max(...faces));
}

export function rollOfFaces({ sides, keep }: Dice, faces: number[]): Roll {
  const total = sum(faces) - (faces[spareDie({ faces, keep })] ?? 0);
  return { sides, faces, total, ...(keep && { keep }) };
}

/** Faces as near to each other as can be, which come to this total when all of them count. */
export function evenFaces({ count }: Dice, total: number): number[] {
  return Array.from({ length: count }, (_, die) => Math.floor((total + die) / count));
}

/** A total that was called out, with its faces where there is only one way to roll it. */
export function rollOfTotal(rolled: Dice, total: number): Roll {
  const { count, sides, keep } = rolled;
  const { least, most } = rangeOf(rolled);
  const certain =
    !keep && totalFits(rolled, total) && (count === 1 || total <= least + 1 || total >= most - 1);
  return { sides, faces: certain ? evenFaces(rolled, total) : [], total, ...(keep && { keep }) };
}

/** Whether some die that counts shows its top face, or undefined where a bare total leaves that open. */
export function showsTopFace(rolled: Dice, roll: Roll): boolean | undefined {
  const { sides, faces, total } = roll;
  if (faces.length > 0) return faces.some((face, die) => face === sides && die !== spareDie(roll));
  const counted = rangeOf(rolled).least;
  if (total < sides + counted - 1) return false;
  return total > (sides - 1) * counted ? true : undefined;
}
