// What the SRD's tables make of experience: a foe's worth, a hero's level and a party's budget.
import data from "../../../assets/classic/library/experience.json" with { type: "json" };
import { sum } from "../../engine/dice/dice";

const BY_CHALLENGE = new Map(Object.entries(data.byChallenge));

export const experienceFor = (challenge: string): number => BY_CHALLENGE.get(challenge) ?? 0;

export const levelAt = (experience: number) =>
  1 + data.fromLevel2.filter((needed) => needed <= experience).length;

export const experienceAt = (level: number): number => data.fromLevel2[level - 2] ?? 0;

export function budgetFor(levels: readonly number[]): { label: string; experience: number }[] {
  return Object.entries(data.budgetsByLevel).map(([label, byLevel]) => ({
    label,
    experience: sum(levels.map((level) => byLevel[Math.min(20, Math.max(1, level)) - 1] ?? 0)),
  }));
}
