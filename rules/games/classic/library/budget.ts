/** The SRD's XP budget for one hero of each level from 1 to 20. */
const BUDGETS = {
  low: [
    50, 100, 150, 250, 500, 600, 750, 1_000, 1_300, 1_600, 1_900, 2_200, 2_600, 2_900, 3_300, 3_800, 4_500,
    5_000, 5_500, 6_400,
  ],
  moderate: [
    75, 150, 225, 375, 750, 1_000, 1_300, 1_700, 2_000, 2_300, 2_900, 3_700, 4_200, 4_900, 5_400, 6_100,
    7_200, 8_700, 10_700, 13_200,
  ],
  high: [
    100, 200, 400, 500, 1_100, 1_400, 1_700, 2_100, 2_600, 3_100, 4_100, 4_700, 5_400, 6_200, 7_800, 9_800,
    11_700, 14_200, 17_200, 22_000,
  ],
};

export function budgetFor(levels: readonly number[]): { label: string; experience: number }[] {
  return Object.entries(BUDGETS).map(([label, byLevel]) => ({
    label,
    experience: levels.reduce(
      (total, level) => total + (byLevel[Math.min(20, Math.max(1, level)) - 1] ?? 0),
      0,
    ),
  }));
}
